// The whole graph. A network is a long thread, so it is cut into columns, which read like those of a newspaper.

const columnGap = 60, bandHeight = 8 * layerHeight, legibleScale = 0.3;

// readingOrder puts an argument, and what is made of constants alone, just before its first user.
function readingOrder(ops) {
  const fixed = [], slots = ops.map((_, i) => i), floats = op => fixed[op.at] || op.name === "argument";
  for (const op of ops) fixed[op.at] = op.kind && op.operands.every(({from}) => fixed[from] || ops[from].auxiliary);
  for (const op of ops.toReversed()) if (floats(op) && op.users.length) slots[op.at] = least(op.users.map(user => slots[user.at]));
  return ops.filter(op => !op.auxiliary).sort((a, b) => slots[a.at] - slots[b.at]);
}

// layOutColumn gives a value of an earlier column a port, and another one after each long stretch.
function layOutColumn(own, ops) {
  const stretch = 24, vertices = [], numbers = new Map();
  const number = op => {
    const n = numbers.get(op);
    if (n === undefined || vertices[n].look.startsWith("port") && vertices.length - n > stretch) {
      numbers.set(op, vertices.push(portVertex(op, "input", op.value, `from line ${op.line}`, [])) - 1);
    }
    return numbers.get(op);
  };
  for (const op of own) {
    const operands = op.operands.map(({from}) => ops[from]).filter(from => !from.auxiliary).map(number);
    numbers.set(op, vertices.push(opVertex(op, operands)) - 1);
  }
  return layOut(vertices);
}

function layOutProgram(ops) {
  const ordered = readingOrder(ops), length = Math.max(40, Math.round(Math.sqrt(18 * ordered.length))), boxes = new Map();
  let width = 0;
  const columns = Array.from({length: Math.ceil(ordered.length / length)}, (_, n) => {
    const own = ordered.slice(n * length, (n + 1) * length), column = {...layOutColumn(own, ops), left: width, bands: []};
    for (const box of column.boxes) if (!box.vertex.look.startsWith("port")) boxes.set(box.vertex.op, Object.assign(box, {column}));
    width += column.width + columnGap;
    return column;
  });
  return {ordered, columns, boxes, width, height: most([1, ...columns.map(column => column.height)]), heaviest: most([1, ...ops.map(op => op.size ?? 0)])};
}

// outline draws boxes as one path, which is fast at any number.
const outline = (boxes, offset = () => 0) =>
  boxes.map(box => `M${Math.round(offset(box) + box.x - box.width / 2)},${box.y - boxHeight / 2}h${Math.round(box.width)}v${boxHeight}h${-Math.round(box.width)}z`).join("");

const inColumn = (column, look, ...children) => svg("g", {class: look, transform: `translate(${column.left} 0)`}, children);

// drawFar returns a column as it is seen from afar.
const drawFar = column => column.far ??= inColumn(column, "far",
  svg("path", {class: "edge", d: column.edges.map(({from, to}) => `M${Math.round(from.x)},${from.y}L${Math.round(to.x)},${to.y}`).join("")}),
  [...Map.groupBy(column.boxes, box => box.vertex.look)].map(([look, boxes]) => svg("path", {class: `op ${look}`, d: outline(boxes)})));

// drawNear returns the bands of a column between two heights, in detail. Each is made when it first shows.
function drawNear(column, top, bottom, heaviest) {
  const bandOf = y => Math.floor(clamp(y, 0, column.height) / bandHeight), first = bandOf(top - 2 * layerHeight);
  return Array.from({length: bandOf(bottom) - first + 1}, (_, i) => first + i).map(band => column.bands[band] ??= inColumn(column, "near", drawFlow({
    boxes: column.boxes.filter(box => bandOf(box.y) === band), edges: column.edges.filter(({from}) => bandOf(from.y) === band),
  }, heaviest, op => go({op: opKey(op)}))));
}

function graph(explanation) {
  const layouts = {}, columns = svg("g"), marks = svg("path", {class: "found"}), cursor = svg("path", {class: "cursor"});
  const detail = html("div", {class: "detail"}), count = html("span", {class: "note count"}), keys = html("div");
  let side, layout, selected, found = [];

  const view = viewport(svg("g", {}, columns, marks, cursor), (scale, {left, top, right, bottom}) => {
    const shown = layout.columns.filter(column => column.left < right && column.left + column.width > left)
      .flatMap(column => scale < legibleScale ? drawFar(column) : drawNear(column, top, bottom, layout.heaviest));
    for (const drawn of [...columns.children]) if (!shown.includes(drawn)) drawn.remove();
    columns.append(...shown.filter(drawn => !drawn.parentNode));
  });
  view.element.addEventListener("dblclick", event => view.zoom(Math.max(2, 0.8 / view.scale()), event));
  const mark = (path, ops) => path.setAttribute("d", outline(ops.map(op => layout.boxes.get(op)).filter(Boolean), box => box.column.left));

  const search = control("input", "Search", {
    type: "search", placeholder: "Op, %value or line",
    input: () => find() && turn(0), keydown: event => event.key === "Enter" && found.length && turn(event.shiftKey ? -1 : 1),
  });
  function find() {
    const query = search.value.trim(), matches = matcher(query);
    const exact = layout.ordered.filter(op => op.value === query || String(op.line) === query);
    found = exact.length || !query ? exact : layout.ordered.filter(op => matches(op.searched ??= wordsOf(op).toLowerCase()));
    mark(marks, found);
    showCount();
    return found.length;
  }
  const showCount = () => count.textContent = !search.value.trim() ? plural(layout.ordered.length, "op") :
    found.includes(selected) ? `${spell(found.indexOf(selected) + 1)} of ${spell(found.length)} found` : `${spell(found.length)} found`;
  const turn = by => go({op: opKey(found.at((by && found.includes(selected) ? found.indexOf(selected) + by : 0) % found.length))});

  const programs = menu("Program", ["Output", "Input"], () => {
    const other = programs.value.toLowerCase(), counterpart = explanation[other].ops[selected?.counterpart];
    go({op: counterpart ? opKey(counterpart) : other});
  });
  const colours = menu("Colour", ["Colour by cost", "Colour by fate"], paint);
  function paint() {
    view.element.classList.toggle("by-cost", colours.selectedIndex === 0);
    refill(keys, legend({
      ...colours.selectedIndex ? fateKeys : {"heat3": "the ops that make half of the cost", "heat2": "90%", "heat1": "99%", "heat0": "the rest", free: fateKeys.free},
      port: "a value from an earlier column", found: "found",
    }));
  }
  paint();

  watch("op", (key = "") => {
    const [name, at] = key.split("-"), wanted = name === "input" ? name : "output";
    selected = explanation[wanted].ops[+at];
    if (side !== wanted) {
      layout = layouts[side = wanted] ??= layOutProgram(explanation[side].ops);
      programs.selectedIndex = +(side === "input");
      find();
      view.fit(layout);
    }
    const box = layout.boxes.get(selected);
    const isClear = box && view.scale() >= legibleScale && view.shows(box.column.left + box.x, box.y);
    if (box && !isClear) view.centre(box.column.left + box.x, box.y, Math.max(view.scale(), 0.8));
    mark(cursor, [selected]);
    showCount();
    refill(detail, selected ? inspect(selected) : note("Drag to pan. Pinch or double-click to zoom, or click and then scroll. Click an op for its text, its price and its steps."));
  });
  return section("graph", "Graph", [count, search, programs, colours,
    button("−", () => view.zoom(1 / 2), "Zoom out"), button("+", () => view.zoom(2), "Zoom in"), button("Fit", () => view.fit())],
  html("div", {class: "explorer"}, view.element, detail), keys);
}
