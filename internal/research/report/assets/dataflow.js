// Dataflow graphs, drawn in layers from top to bottom.

const boxHeight = 36, layerHeight = 68, boxGap = 16;

const clipped = text => text.length > 28 ? text.slice(0, 27) + "…" : text;
const nameOf = op => clipped(op.name === "argument" ? op.value ?? op.name : op.name);
const typeOf = op => clipped((op.type ?? "").replace(/^tensor<(.*)>$/, "$1"));

// layered puts each op just above its first user. An edge that crosses a layer has a bend in it.
function layered(ops) {
  const boxes = ops.map(op => ({op, width: 18 + Math.max(7.3 * nameOf(op).length, 6.4 * typeOf(op).length), up: [], down: [], depth: 0}));
  for (const box of boxes.toReversed()) {
    for (const {from} of box.op.operands) boxes[from].depth = Math.max(boxes[from].depth, box.depth + 1);
  }
  const layers = Array.from({length: most(boxes.map(box => box.depth)) + 1}, () => []), edges = [];
  for (const box of boxes) {
    layers[box.depth].push(box);
    for (const [from, bytes] of new Map(box.op.operands.map(edge => [edge.from, edge.bytes]))) {
      const route = [boxes[from]];
      for (let depth = boxes[from].depth - 1; depth >= box.depth; depth--) {
        const next = depth === box.depth ? box : {width: 0, up: [], down: []};
        if (next !== box) layers[depth].push(next);
        route.at(-1).down.push(next);
        next.up.push(route.at(-1));
        route.push(next);
      }
      edges.push({route, bytes});
    }
  }
  return {boxes, edges, layers: layers.reverse()};
}

// spread moves a layer's boxes as near to their wishes as it can without overlap,
// by pooling neighbours that would collide.
function spread(layer) {
  const pools = [];
  let edge = 0;
  for (const box of layer) {
    box.x = edge + box.width / 2;
    edge += box.width + boxGap;
    const shift = pool => mean(pool.map(member => member.wish - member.x));
    let pool = [box];
    while (pools.length && shift(pools.at(-1).pool) > shift(pool)) pool = pools.pop().pool.concat(pool);
    pools.push({pool, shift: shift(pool)});
  }
  for (const {pool, shift} of pools) for (const box of pool) box.x += shift;
}

// place draws each box towards its neighbours, in rounds up and down.
function place(layers) {
  layers.forEach((layer, i) => layer.forEach(box => Object.assign(box, {x: 0, y: 2 + i * layerHeight + boxHeight / 2})));
  for (let round = 0; round < 15; round++) {
    const upward = round % 2 === 0;
    for (const layer of upward ? layers.toReversed() : layers) {
      for (const box of layer) {
        const near = round > 8 ? [...box.up, ...box.down] : upward ? box.down : box.up;
        box.wish = near.length ? mean(near.map(other => other.x)) : box.x;
      }
      spread(layer.sort((a, b) => a.wish - b.wish));
    }
  }
}

// port spaces a box's edges along its side, in the order of their other ends.
function port(box, others, other) {
  const rank = others.toSorted((a, b) => a.x - b.x).indexOf(other);
  return box.x + box.width * ((rank + 1) / (others.length + 1) - 0.5);
}

function wire({route, bytes}, heaviest) {
  let path = "", label;
  route.slice(1).forEach((to, i) => {
    const from = route[i];
    const x1 = port(from, from.down, to), y1 = from.y + boxHeight / 2, x2 = port(to, to.up, from), y2 = to.y - boxHeight / 2;
    const y = (y1 + y2) / 2;
    path += `${i ? "L" : "M"}${x1},${y1}C${x1},${y} ${x2},${y} ${x2},${y2}`;
    // A value is labelled once, on the outer side of its rightmost edge, or of its only one.
    if (i === 0 && bytes && to.x === most(from.down.map(box => box.x))) {
      const side = x2 > x1 + 8 && from.down.length === 1 ? -1 : 1;
      label = svg("text", {class: "bytes", x: x1 + 6 * side, y: y1 + 13, "text-anchor": side < 0 ? "end" : "start"}, spellBytes(bytes));
    }
  });
  return [svg("path", {d: path, "stroke-width": 1 + 3.5 * Math.sqrt(bytes / heaviest)}), label];
}

function drawFlow(ops, sign, heaviest, inspect) {
  if (!ops.length) return html("p", {class: "note"}, "No ops.");
  const {boxes, edges, layers} = layered(ops);
  place(layers);
  const left = least(layers.flat().map(box => box.x - box.width / 2)) - 12;
  const width = most(layers.flat().map(box => box.x + box.width / 2)) + 36 - left, height = (layers.length - 1) * layerHeight + boxHeight + 4;
  const wires = edges.map(edge => wire(edge, heaviest));
  return svg("svg", {class: "flow", viewBox: `${left} 0 ${width} ${height}`, style: `max-width: ${width}px; min-width: ${0.62 * width}px`},
    wires.map(([path]) => path), wires.map(([, label]) => label),
    boxes.map(({op, x, y, width}) => svg("g", {
      class: op.context ? "op context" : op.changed ? "op changed" : "op", transform: `translate(${x} ${y})`, tabindex: 0, focus: () => inspect(op),
    },
      svg("title", {}, op.text),
      svg("rect", {x: -width / 2, y: -boxHeight / 2, width, height: boxHeight, rx: op.name === "argument" ? 18 : 6}),
      svg("text", {class: "name", y: op.type ? -2 : 4}, (op.changed && !op.context ? sign : "") + nameOf(op)),
      svg("text", {class: "type", y: 12}, typeOf(op)))));
}

function dataflow(hunks) {
  const body = html("div"), detail = html("pre", {class: "detail", hidden: ""});
  const inspect = op => Object.assign(detail, {hidden: false, textContent: `line ${op.line}:  ${op.text}`});
  const show = ({before, after}) => {
    const heaviest = most([1, ...[...before, ...after].flatMap(op => op.operands.map(edge => edge.bytes))]);
    detail.hidden = true;
    body.replaceChildren(sides(drawFlow(before, "−", heaviest, inspect), drawFlow(after, "+", heaviest, inspect)));
  };
  show(hunks[0]);
  const changed = ops => ops.filter(op => op.changed && !op.context).length;
  const title = (hunk, i) => `${i + 1} of ${hunks.length}: @${hunk.function}, line ${hunk.lines[0]}` +
    `${hunk.lines.length > 1 ? ` and ${hunk.lines.length - 1} more like it` : ""} (−${changed(hunk.before)} +${changed(hunk.after)})`;
  const menu = hunks[0].lines && html("select", {"aria-label": "Change", change: () => show(hunks[menu.selectedIndex])},
    hunks.map((hunk, i) => html("option", {}, title(hunk, i))));
  return section("dataflow", "Dataflow", [html("span", {class: "note"}, "Red is removed and green is new. Click an op for its text."), menu], body, detail);
}
