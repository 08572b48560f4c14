// How ops and their edges look, in the pictures of changes and in the whole graph.

const clipped = text => text.length > 30 ? text.slice(0, 29) + "…" : text;
const shapeOf = op => (op.type ?? "").replace(/^tensor<(.*)>$/, "$1");
const nameOf = op => op.name === "linalg.generic" && op.kind ? `generic (${op.kind})` : op.name;
const isFree = op => op.kind && !op.bytes && op.cost < 1;

function vertex(op, look, lines, operands) {
  lines = lines.map(clipped);
  const width = 18 + Math.max(7.3 * lines[0].length, ...lines.slice(1).map(line => 6.4 * line.length));
  return {op, look, lines, operands, width, bytes: op.size ?? 0, round: look.startsWith("port") || op.name === "argument"};
}

function opVertex(op, operands) {
  const sign = {removed: "−", new: "+", changed: "~", kept: ""}[op.fate];
  const price = op.runs ? `runs a cost of ${spellShort(op.runs)}` : isFree(op) ? "free" : op.cost ? `cost ${spellShort(op.cost)}` : "";
  return vertex(op, `${op.fate} heat${op.heat}${isFree(op) ? " free" : ""}`, [sign + (op.name === "argument" ? op.value ?? op.name : nameOf(op)), shapeOf(op), price], operands);
}

// A port stands for a value that comes from outside a picture, or leaves it.
const portVertex = (op, role, name, remark, operands) => vertex(op, `port ${role}`, [name ?? op.name, shapeOf(op), remark], operands);

function drawBox({vertex: {op, look, lines, round}, x, y, width}, select) {
  const shown = lines.map((text, i) => [text, ["name", "type", "price"][i]]).filter(([text]) => text);
  return svg("g", {class: `op ${look}`, transform: `translate(${x} ${y})`, click: () => select(op)},
    svg("title", {}, `${op.side} line ${op.line}: ${op.text}`),
    svg("rect", {x: -width / 2, y: -boxHeight / 2, width, height: boxHeight, rx: round ? boxHeight / 2 : 6}),
    shown.map(([text, role], i) => svg("text", {class: role, y: 4 + 13 * (i - (shown.length - 1) / 2)}, text)));
}

// A value is labelled once, on the outer side of its rightmost edge, or of its only one.
function drawLabel({from, to, bytes, x1, y1, x2}) {
  if (!from.vertex || !bytes || to.x !== most(from.down.map(box => box.x))) return null;
  const side = x2 > x1 + 8 && from.down.length === 1 ? -1 : 1;
  return svg("text", {class: "bytes", x: x1 + 6 * side, y: y1 + 13, "text-anchor": side < 0 ? "end" : "start"}, spellBytes(bytes));
}

const drawFlow = ({boxes, edges}, heaviest, select) => [
  edges.map(({path, bytes}) => svg("path", {class: "edge", d: path, "stroke-width": 1 + 3.5 * Math.sqrt(bytes / heaviest)})),
  edges.map(drawLabel),
  boxes.map(box => drawBox(box, select)),
];

const fateKeys = {removed: "− removed", new: "+ new", changed: "~ changed", kept: "kept", free: "free: it moves no data"};
