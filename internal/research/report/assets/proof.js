// The proof: the cost along it, one step in full, and tables of its steps and rules.

const changeLook = step => step.uphill ? "uphill" : step.change < 0 ? "downhill" : "";

// costChart returns the chart, and what moves its cursor. A click anywhere shows the nearest step.
function costChart(costs, steps, show) {
  const marked = 20, few = steps.length < 200, cursor = svg("circle", {class: "cursor", r: 7});
  const largest = [...steps.keys()].filter(n => steps[n].change < 0).sort((a, b) => steps[a].change - steps[b].change).slice(0, marked);
  let moveCursor;
  const picture = chart(200, linear("step", 0, steps.length, true), linear("cost", least(costs), most(costs)), (x, y) => {
    const dot = (n, look, r) => svg("circle", {class: look, cx: x(n + 1), cy: y(costs[n + 1]), r, click: () => show(n)},
      svg("title", {}, `step ${n + 1}: ${steps[n].rule} ${signed(steps[n].change)}`));
    const nearest = ({clientX, target}) => {
      const {left, width} = target.getBoundingClientRect();
      show(position((clientX - left) / width * steps.length, steps.length));
    };
    moveCursor = n => filled(cursor, {cx: x(n + 1), cy: y(costs[n + 1])}, []);
    return [
      svg("polyline", {points: costs.map((cost, n) => `${x(n)},${y(cost)}`).join(" ")}),
      svg("rect", {class: "target", x: x(0), width: x(steps.length) - x(0), height: "100%", click: nearest}),
      steps.map((step, n) => few && dot(n, step.uphill ? "uphill" : "", 3)),
      largest.map(n => dot(n, "downhill", 5)), cursor];
  });
  return [picture, moveCursor, {line: "cost after each step", "dot downhill": `the ${marked} largest savings`, ...few && {"dot uphill": "uphill"}, "dot cursor": "the step below"}];
}

function stepper({input, steps}) {
  const costs = [input.cost, ...steps.map(step => step.cost)], rules = [...new Set(steps.map(step => step.rule))].sort(), body = html("div");
  const show = n => go({step: n + 1}), [picture, moveCursor, keys] = costChart(costs, steps, show);
  let now = 0;

  const number = control("input", "Step", {type: "number", min: 1, max: steps.length, change: () => show(position(number.value, steps.length))});
  const rule = menu("Rule", rules, () => show(steps.findIndex(step => step.rule === rule.value)));
  const line = control("input", "Input line", {type: "number", min: 1, change() {
    const distances = steps.map(step => Math.abs(step.line - line.value));
    show(distances.indexOf(least(distances)));
  }});
  const later = test => () => steps.findIndex((step, n) => n > now && test(step));
  const moves = Object.entries({
    "Previous": () => now - 1, "Next": () => now + 1, "Next of this rule": later(step => step.rule === steps[now].rule), "Next uphill": later(step => step.uphill),
  }).map(([text, target]) => ({target, element: button(text, () => show(target()))}));

  watch("step", value => {
    const step = steps[now = position(value, steps.length)], code = ops => (ops ?? []).map(text => html("pre", {}, text));
    [number.value, rule.selectedIndex, line.value] = [now + 1, rules.indexOf(step.rule), step.line];
    moveCursor(now);
    for (const {element, target} of moves) element.disabled = !steps[target()];
    refill(body,
      html("p", {class: "step"}, `Step ${spell(now + 1)} of ${spell(steps.length)}: `, html("b", {}, step.rule), step.backward && " backward", " ",
        html("span", {class: changeLook(step)}, signed(step.change), step.uphill && " uphill"), `, to a cost of ${spell(step.cost)}, at `,
        link(`input line ${step.line}`, () => showOp(input.ops[step.op])),
        html("span", {class: "note"}, inFunction(step), step.definition && `, defined at ${step.definition}`)),
      sides(["Before", "After"], code(step.before), code(step.after)));
  });
  const labelled = (text, field) => html("label", {class: "note"}, text, " ", field);
  return section("proof", "Proof", [labelled("step", number), labelled("rule", rule), labelled("input line", line), moves.map(({element}) => element)],
    picture, legend(keys), body);
}

function stepTable({input, steps}) {
  const rows = steps.map((step, n) => ({step, cells: [
    numberCell(n + 1, String, {click: () => showStep(n)}), textCell(step.rule), numberCell(step.change, signed, {look: changeLook(step)}), numberCell(step.cost),
    lineCell(input.ops[step.op]), textCell(nameOf(input.ops[step.op])), textCell([step.uphill && "uphill", step.backward && "backward"].filter(Boolean).join(", ")),
  ]}));
  return table({
    id: "steps", title: "Steps", columns: ["step", "rule", "change in cost", "cost after", "input line", "op", "marks"],
    views: [{rows: () => rows}], order: {column: "change in cost", direction: 1},
  });
}

function ruleTable({steps, rules}) {
  const uses = Map.groupBy(steps.keys(), n => steps[n].rule);
  const others = [...uses.keys()].filter(name => !rules.some(rule => rule.name === name)).map(name => ({name})); // such as cse
  const rows = [...rules, ...others].map(({name, matches, equalities, definition}) => {
    const own = uses.get(name) ?? [], count = n => n === undefined ? textCell() : numberCell(n);
    return {used: own.length > 0, equalities, cells: [
      textCell(name, own.length > 0 && {click: () => showStep(own[0])}), numberCell(own.length), numberCell(sum(own.map(n => steps[n].change)), signed),
      count(matches), count(equalities), textCell(definition),
    ]};
  });
  const used = {label: "In the proof", has: row => row.used}, all = {label: "All"};
  return rows.length > 0 && table({
    id: "rules", title: "Rules", columns: ["rule", "uses", "change in cost", "matches", "equalities", "defined at"],
    views: [{rows: () => rows}], order: {column: "change in cost", direction: 1},
    subsets: [...steps.length ? [used, all] : [all], {label: "Fired, but not in the proof", has: row => row.equalities > 0 && !row.used}, {label: "Never fired", has: row => row.equalities === 0 && !row.used}],
  });
}
