// What a test's script can do to a page: only what a reader could.

const $ = selector => document.querySelector(selector) ?? (() => { throw new Error(`nothing matches ${selector}`) })();
const $$ = selector => [...document.querySelectorAll(selector)];
const texts = selector => $$(selector).map(e => e.textContent);
const see = selector => texts(selector).join("|");
const click = target => (typeof target === "string" ? $(target) : target).dispatchEvent(new MouseEvent("click", {bubbles: true}));
const press = (within, text) => click($$(`${within} button`).find(e => e.textContent === text));

// enter types into a field, or picks from a menu.
function enter(within, label, value) {
  const field = $(`${within} [aria-label="${label}"]`);
  field.value = value;
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name));
}

// rowsOf returns the rows of a table's body or foot, each by the titles of its columns.
function rowsOf(within, part = "tbody") {
  while (!$(`${within} .scroll > button`).hidden) press(within, "Show more");
  const titles = texts(`${within} th`);
  return $$(`${within} ${part} tr`).map(row => Object.fromEntries([...row.cells].map((cell, i) => [titles[i], cell.textContent])));
}

const back = () => new Promise(resolve => {
  addEventListener("popstate", resolve, {once: true});
  history.back();
});

async function drive(script) {
  const errors = [];
  addEventListener("error", event => errors.push(event.message));
  try {
    const result = await script();
    if (errors.length) throw new Error(errors.join());
    if (document.getElementById("injected")) throw new Error("text became markup");
    if ($$("section, .figures").some(part => /NaN|undefined|\[object/.test(part.outerHTML))) throw new Error("a value is missing");
    document.body.textContent = "RESULT " + JSON.stringify(result);
  } catch (error) {
    document.body.textContent = "FAILURE " + JSON.stringify(error.stack);
  }
}
