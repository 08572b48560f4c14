// Tables, and the page as a whole.

// Numbers sort by value and before text, and what is empty comes last either way.
function compareCells(a, b, direction) {
  const kind = cell => "number" in cell ? 0 : cell.text ? 1 : 2;
  return kind(a) - kind(b) || direction * (a.number - b.number || a.text.localeCompare(b.text));
}

function table({title, columns, rows}) {
  const limit = 500, body = html("tbody"), note = html("span", {class: "note"});
  const used = [...columns.keys()].filter(i => rows.some(row => row[i].text));
  const kinds = columns.map((_, i) => rows.some(row => "number" in row[i]) ? "number" : "");
  const filter = html("input", {type: "search", placeholder: "Filter", "aria-label": "Filter", input: show});
  function show() {
    const words = filter.value.split(" "), found = rows.filter(row => words.every(word => row.some(cell => cell.text.includes(word))));
    note.textContent = found.length > limit ? `The first ${limit} of ${spell(found.length)} rows. Sort or filter for the others.` : "";
    body.replaceChildren(...found.slice(0, limit).map(row =>
      html("tr", {}, used.map(i => html("td", {class: kinds[i] + (row[i].best ? " best" : "")}, row[i].text)))));
  }
  function sort(head, i) {
    const was = head.ariaSort, descending = was ? was === "ascending" : kinds[i] === "number";
    for (const other of heads) other.ariaSort = null;
    head.ariaSort = descending ? "descending" : "ascending";
    rows.sort((a, b) => compareCells(a[i], b[i], descending ? -1 : 1));
    show();
  }
  const heads = used.map((i, k) => html("th", {class: kinds[i], click: () => sort(heads[k], i)}, html("button", {}, columns[i])));
  show();
  return section(undefined, title, [note, rows.length > 12 && filter], html("div", {class: "scroll"}, html("table", {}, html("thead", {}, html("tr", {}, heads)), body)));
}

filled(document.body, {}, [
  html("h1", {}, `satin ${page.command} `, html("span", {}, page.subject)),
  html("dl", {class: "figures"}, page.figures.map(({label, value}) => html("div", {}, html("dt", {}, label), html("dd", {}, isNaN(value) ? value : spell(+value))))),
  page.spread && histogram(page.spread),
  page.dataflow && dataflow(page.dataflow),
  page.proof && stepper(page.proof),
  page.growth && growth(page.growth),
  page.tables.filter(({rows}) => rows).map(table),
]);
