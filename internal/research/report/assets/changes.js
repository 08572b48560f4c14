// Each kind of change, as the input computes it and as the output does.

function layOutSide(before, picture, ops) {
  const inputOps = page.explanation.input.ops, used = new Set([...picture.operands.flat(), ...picture.outputs]);
  const all = [...picture.inputs, ...picture.ops].map(i => ops[i]);
  // On both sides, a port has the name that the input gives its value.
  const name = n => inputOps[[...before.inputs, ...before.ops][n]].value;
  const layout = n => all[n].rearranged && picture !== before ? "in another layout" : "";
  const vertices = [
    ...picture.inputs.map((_, n) => ({...portVertex(all[n], "input", name(n), used.has(n) ? layout(n) : "not read", []), unused: !used.has(n)})),
    ...picture.ops.map((i, n) => opVertex(ops[i], picture.operands[n])),
    ...picture.outputs.map((n, k) => portVertex(all[n], "output", name(before.outputs[k]), layout(n), [n])),
  ];
  return vertices.length > 0 && layOut(vertices);
}

// drawChange draws both sides to one scale.
function drawChange({before, after}, {input, output}, select) {
  const flows = [layOutSide(before, before, input.ops), layOutSide(before, after, output.ops)], drawn = flows.filter(Boolean);
  const widest = most(drawn.map(flow => flow.width)), heaviest = most([1, ...drawn.flatMap(flow => flow.edges.map(edge => edge.bytes))]);
  return sides(["Input", "Output"], ...flows.map(flow => !flow ? note("Nothing.") : html("div", {class: "scroll"}, svg("svg", {
    class: "flow", viewBox: `0 0 ${flow.width} ${flow.height}`, style: `width: clamp(${0.62 * flow.width}px, ${100 * flow.width / widest}%, ${flow.width}px)`,
  }, drawFlow(flow, heaviest, select)))));
}

function changes({input, output, changes}, hunks) {
  const body = html("div"), detail = html("div", {class: "detail"}), gain = input.cost - output.cost;
  const saves = amount => `${amount < 0 ? "costs" : "saves"} ${spell(Math.abs(amount))}${amount < 0 ? " more" : ""}`;
  const firstOp = ({before, after}) => before.ops.length ? input.ops[before.ops.at(-1)] : output.ops[after.ops.at(-1)];
  const place = change => `${firstOp(change).side} line ${firstOp(change).line}`;
  const title = ({saving, places}, n) => `${n + 1} of ${hunks.length}: ${saves(saving)} (${share(saving, gain)} of the gain) in ${plural(places.length, "place")}`;
  const kinds = menu("Change", hunks.map(title), () => go({change: hunks[kinds.selectedIndex].places[0] + 1}));
  const places = menu("Place", [], () => go({change: hunks[kinds.selectedIndex].places[places.selectedIndex] + 1}));
  const turn = by => () => go({change: hunks[kinds.selectedIndex + by].places[0] + 1});
  const previous = button("Previous", turn(-1)), next = button("Next", turn(1));
  const select = op => refill(detail, inspect(op), link("Show in the graph", () => showOp(op)));

  watch("change", value => {
    const n = value ? position(value, changes.length) : hunks[0].places[0], change = changes[n];
    const kind = kinds.selectedIndex = hunks.findIndex(hunk => hunk.places.includes(n));
    refill(places, hunks[kind].places.map(i => html("option", {}, place(changes[i])))).selectedIndex = hunks[kind].places.indexOf(n);
    [previous.disabled, next.disabled] = [kind === 0, kind === hunks.length - 1];
    refill(detail);
    refill(body, html("p", {class: "summary"}, `At ${place(change)}${inFunction(firstOp(change))}, this ${saves(change.saving)}.`),
      drawChange(change, {input, output}, select));
  });
  return section("changes", "Changes", [kinds, places, previous, next], body,
    legend({...fateKeys, port: "an input or output of both sides, by its name in the input"}), detail);
}
