// What the page shows is in its address, so that Back undoes a jump and a link can be shared.

const watchers = [];
const state = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

// watch calls show with the value of a key, when the page opens and whenever that changes.
const watch = (key, show) => watchers.push({key, show, shown: null});

function refresh() {
  const values = state();
  for (const watcher of watchers) {
    if (watcher.shown !== values[watcher.key]) watcher.show(watcher.shown = values[watcher.key]);
  }
}

// go sets some keys. A jump to a section is one more entry in the history.
function go(values, section) {
  history[section ? "pushState" : "replaceState"](null, "", "#" + new URLSearchParams({...state(), ...values, ...section && {at: section}}));
  refresh();
  if (section) reveal();
}

const reveal = () => document.getElementById(state().at)?.scrollIntoView();

// position reads a number from 1 to n as a position in a list, and anything else as the first.
const position = (text, n) => clamp(Math.round(+text) || 1, 1, n) - 1;

addEventListener("popstate", refresh);
