// Tables that sort and filter. A cell has its text, and may have a number, a title, a click and a look.

const textCell = (text, more) => ({text: text ?? "", ...more});
const numberCell = (number, format = spell, more) => ({text: format(number), number, ...more});

// Numbers sort by value and before text, and what is empty comes last either way.
function compareCells(a, b, direction) {
  const kind = cell => "number" in cell ? 0 : cell.text ? 1 : 2;
  return kind(a) - kind(b) || direction * ("number" in a ? a.number - b.number : a.text.localeCompare(b.text));
}

const rowsAtOnce = 200;

// table takes rows with cells, and perhaps more words to be found by. Each of its views has a label and gives
// rows. Each of its subsets has a label and tests a row. The order is a column's title and a direction.
function table({id, title, columns, views, subsets = [], order, footer, remark}) {
  const head = html("tr"), body = html("tbody"), foot = html("tfoot"), count = html("span", {class: "note count"});
  const view = menu("Rows", views.map(({label}) => label), load), subset = menu("Subset", subsets.map(({label}) => label), find);
  const filter = control("input", "Filter", {type: "search", placeholder: "Filter", input: find});
  const more = button("Show more", () => show(body.rows.length + 5 * rowsAtOnce));
  let rows, used, kinds, found;

  function load() {
    rows = views[view.selectedIndex].rows();
    used = [...columns.keys()].filter(i => rows.some(({cells}) => cells[i].text));
    kinds = columns.map((_, i) => rows.some(({cells}) => "number" in cells[i]) ? "number" : "");
    sort(order);
  }
  function sort(by) {
    const sorted = columns.indexOf((order = by)?.column);
    if (order) rows.sort((a, b) => compareCells(a.cells[sorted], b.cells[sorted], order.direction));
    refill(head, used.map(i => html("th", {
      class: kinds[i], "aria-sort": i === sorted ? order.direction > 0 ? "ascending" : "descending" : undefined,
      click: () => sort({column: columns[i], direction: i === sorted ? -order.direction : kinds[i] ? -1 : 1}),
    }, html("button", {}, columns[i]))));
    find();
  }
  function find() {
    const matches = matcher(filter.value), has = subsets[subset.selectedIndex]?.has ?? (() => true);
    const words = row => row.searched ??= [row.words ?? "", ...row.cells.map(({text}) => `${text} ${text.replaceAll(",", "")}`)].join(" ").toLowerCase();
    found = rows.filter(row => has(row) && (!filter.value || matches(words(row))));
    count.textContent = `${found.length < rows.length ? `${spell(found.length)} of ` : ""}${plural(rows.length, "row")}`;
    refill(foot, footer && drawRow({cells: footer(found)}));
    show(rowsAtOnce);
  }
  function show(limit) {
    refill(body, found.slice(0, limit).map(drawRow));
    more.hidden = found.length <= limit;
  }
  const drawRow = ({cells}) => html("tr", {}, used.map(i => {
    const {text, title, click, look = "", best} = cells[i];
    return html("td", {class: `${kinds[i]} ${look} ${best ? "best" : ""}`.trim(), title}, click ? link(text, click) : text);
  }));

  load();
  return section(id, title, [count, views.length > 1 && view, subsets.length > 0 && subset, (rows.length > 12 || views.length > 1) && filter],
    html("div", {class: "scroll"}, html("table", {}, html("thead", {}, head), body, foot), more), remark && note(remark));
}

// givenTable draws a table that was made in Go.
function givenTable({title, columns, rows, subsets, remark}, n) {
  const cell = given => ({...given, text: "number" in given ? separated(given.text) : given.text, look: given.flags ? "flags" : ""});
  const all = rows.map((cells, i) => ({cells: cells.map(cell), i}));
  return table({
    id: `table${n + 1}`, title, columns, remark, views: [{rows: () => all}],
    subsets: subsets && [{label: "All"}, ...subsets.map(({label, rows}) => ({label, has: ({i}) => rows?.includes(i)}))],
  });
}
