// The ops of both programs: how they hang together, what is known of one, and tables of them.

const opKey = op => `${op.side}-${op.at}`;
const showOp = op => go({op: opKey(op)}, "graph");
const showStep = n => go({step: n + 1}, "proof");
const inFunction = ({function: name}) => name ? ` in @${name}` : "";
const wordsOf = op => [op.name, op.value, op.type, op.kind, op.fate, op.location, `@${op.function}`].join(" ");

// crossLink gives each op its side, its position and its users, and the change, the steps and the copy that it is part of.
function crossLink(explanation) {
  const {input, output, steps, changes, copies} = explanation;
  for (const side of ["input", "output"]) {
    const {ops, cost} = explanation[side];
    ops.forEach((op, at) => Object.assign(op, {side, at, users: [], steps: []}));
    for (const op of ops) {
      for (const {from, bytes} of op.operands) {
        ops[from].size = bytes;
        if (!op.auxiliary) ops[from].users.push(op);
      }
    }
    let dearer = 0, last; // equal costs get equal heat
    for (const op of ops.toSorted((a, b) => b.cost - a.cost)) {
      op.heat = op.cost === last?.cost ? last.heat : [0.5, 0.9, 0.99].filter(part => dearer < part * cost).length;
      [dearer, last] = [dearer + op.cost, op];
    }
  }
  steps.forEach((step, n) => input.ops[step.op].steps.push(n));
  changes.forEach(({before, after}, n) => {
    for (const op of [...before.ops.map(i => input.ops[i]), ...after.ops.map(i => output.ops[i])]) if (op.changed) op.change ??= n;
  });
  for (const copy of copies) for (const i of copy.ops) output.ops[i].copy = copy;
}

const whyLeft = ({reason, guard, definition}) => reason.replace(/\b\d{4,}\.\d\d\b/, separated) + (guard ? ` — ${definition}: ${guard}` : "");

function inspect(op) {
  const {input, output, changes, steps} = page.explanation, mostSteps = 8;
  const counterpart = (op.side === "input" ? output : input).ops[op.counterpart], own = op.side === "input" ? op : counterpart;
  const near = own?.steps.length ? own.steps : changes[op.change]?.before.ops.flatMap(i => input.ops[i].steps).sort((a, b) => a - b) ?? [];
  const fact = (label, ...value) => value[0] && [html("dt", {}, label), html("dd", {}, value)];
  return [
    html("pre", {}, op.text),
    html("dl", {class: "facts"},
      fact("at", `${op.side} line ${op.line}${inFunction(op)}`),
      fact("location", op.location),
      fact("price", op.kind && `cost ${spell(op.cost)} (${share(op.cost, page.explanation[op.side].cost)}), ${spellBytes(op.bytes)}, ${spellTime(op.time)}`),
      fact("fate", op.fate, counterpart && [": ", link(`${counterpart.name} at ${counterpart.side} line ${counterpart.line}`, () => showOp(counterpart))]),
      fact("change", op.change !== undefined && link("before and after", () => go({change: op.change + 1}, "changes"))),
      fact("left, as", op.copy && whyLeft(op.copy)),
      fact("steps", near.length > 0 && near.slice(0, mostSteps).map(n => [link(`${n + 1} ${steps[n].rule}`, () => showStep(n)), " "]),
        near.length > mostSteps && `and ${near.length - mostSteps} more`)),
  ];
}

const measures = [["cost", "cost", spell], ["bytes", "bytes", spellBytes], ["time", "time", spellTime]];
const measureColumns = measures.flatMap(([name]) => [`${name} before`, `${name} after`]);

// measureCells sums some ops of the input and of the output.
const measureCells = (before, after) => measures.flatMap(([, key, format]) =>
  [before, after].map(ops => ops.length ? numberCell(sum(ops.map(op => op[key])), format) : textCell()));

const lineCell = op => op ? numberCell(op.line, String, {click: () => showOp(op)}) : textCell();
const timeRemark = ({timed}) => timed ? "Costs are nanoseconds, by the cost table." : "Time is estimated by the built-in table for IREE, which did not steer this run.";

function kindTable(explanation) {
  const {input, output} = explanation, priced = ({ops}) => ops.filter(op => op.cost || op.bytes || op.time);
  const cells = (kind, before, after) => [
    textCell(kind), numberCell(sum(after.map(op => op.time)), time => share(time, output.time)),
    numberCell(before.length), numberCell(after.length), ...measureCells(before, after),
  ];
  const rows = [...Map.groupBy([...priced(input), ...priced(output)], op => op.kind)]
    .map(([kind, ops]) => ({cells: cells(kind, ops.filter(op => op.side === "input"), ops.filter(op => op.side === "output"))}));
  return rows.length > 0 && table({
    id: "kinds", title: "Where the time goes", columns: ["kind", "of the time after", "ops before", "ops after", ...measureColumns],
    views: [{rows: () => rows}], order: {column: "of the time after", direction: -1}, remark: timeRemark(explanation),
  });
}

function copyTable({output, copies}) {
  const rows = copies.map(copy => ({cells: [
    textCell(nameOf(output.ops[copy.ops[0]])), textCell(shapeOf(copy)), numberCell(copy.ops.length), numberCell(copy.cost), numberCell(copy.cost, cost => share(cost, output.cost)),
    lineCell(output.ops[copy.ops[0]]), textCell(copy.outcome), textCell(whyLeft(copy), {look: "prose"}),
  ]}));
  return rows.length > 0 && table({
    id: "copies", title: "Copies that are left", columns: ["op", "type", "count", "cost", "share", "output line", "outcome", "why"],
    views: [{rows: () => rows}], order: {column: "cost", direction: -1},
  });
}

function opTable(explanation) {
  const {input, output} = explanation, isListed = op => op && (op.cost || op.time || !op.auxiliary && op.name !== "argument");
  const pairs = [...input.ops.map(op => [op, output.ops[op.counterpart]]), ...output.ops.filter(op => op.fate === "new").map(op => [undefined, op])]
    .filter(pair => pair.some(isListed));
  const both = (pair, text) => [...new Set(pair.filter(Boolean).map(text))].join(" → ");
  function row(like) {
    const [first] = like, [before, after] = [0, 1].map(side => like.map(pair => pair[side]).filter(Boolean)), op = first[1] ?? first[0];
    const copy = after.find(op => op.copy)?.copy;
    return {op, before, after, count: like.length, words: [...before, ...after].map(wordsOf).join(" "), cells: [
      textCell(both(first, nameOf), {look: "wraps", title: op.text}), textCell(both(first, shapeOf), {look: "wraps"}), textCell(op.fate, {look: `fate ${op.fate}`}),
      numberCell(like.length), ...measureCells(before, after), ...first.map(lineCell),
      textCell(copy?.outcome, copy && {title: whyLeft(copy), click: () => showOp(output.ops[copy.ops[0]])}), textCell(first[0]?.location ?? op.location),
    ]};
  }
  const look = pair => pair.map(op => op && [op.name, op.kind, op.type, op.fate, op.cost, op.bytes]).join("|");
  const columns = ["op", "type", "fate", "count", ...measureColumns, "input line", "output line", "why left", "location"];
  return pairs.length > 0 && table({
    id: "ops", title: "Ops", columns, order: {column: "cost after", direction: -1},
    views: [{label: "Fold repeats", rows: () => [...Map.groupBy(pairs, look).values()].map(row)}, {label: "Each op", rows: () => pairs.map(pair => row([pair]))}],
    subsets: [{label: "All"}, {label: "Copies", has: ({op}) => page.copyKinds.includes(op.kind)},
      ...["kept", "changed", "removed", "new"].map(fate => ({label: fate[0].toUpperCase() + fate.slice(1), has: ({op}) => op.fate === fate}))],
    footer: rows => [
      textCell("total"), textCell(), textCell(), numberCell(sum(rows.map(({count}) => count))),
      ...measureCells(rows.flatMap(({before}) => before), rows.flatMap(({after}) => after)), ...columns.slice(-4).map(() => textCell()),
    ],
    remark: "A folded row sums the ops of one name, type and price, and has the lines of the first. Click a line to see the op in the graph.",
  });
}
