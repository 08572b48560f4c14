// Charts: the cost along a proof, the spread over orders, and growth.

function roundTicks(low, high, whole) {
  const rough = (high - low) / 7, power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(whole ? 1 : 0, power * [1, 2, 5, 10].find(m => m * power >= rough)), first = Math.ceil(low / step);
  return Array.from({length: Math.floor(high / step) - first + 1}, (_, i) => (first + i) * step);
}

// An axis maps its range to 0..1.
function linear(title, low, high, whole) {
  if (high <= low) high = low + Math.max(1, low / 100);
  return {title, ticks: roundTicks(low, high, whole), share: n => (n - low) / (high - low)};
}

function logarithmic(title, low, high) {
  low /= 1.2;
  high *= 1.1;
  const ticks = Array.from({length: 10}, (_, power) => [1, 2, 5].map(m => m * 10 ** power)).flat().filter(n => low <= n && n <= high);
  return {title, ticks, share: n => Math.log(n / low) / Math.log(high / low)};
}

// chart draws two axes, and what draw makes with their mappings to the picture.
function chart(height, across, up, draw) {
  const width = 1200, left = 24 + 6.5 * most([3, ...up.ticks.map(n => spell(n).length)]), right = width - 40, top = 24, bottom = height - 36;
  const x = n => left + across.share(n) * (right - left), y = n => bottom - up.share(n) * (bottom - top);
  return svg("svg", {class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${up.title} by ${across.title}`},
    up.ticks.map(n => [
      svg("line", {class: "grid", x1: left, x2: right, y1: y(n), y2: y(n)}),
      svg("text", {x: left - 8, y: y(n) + 4, "text-anchor": "end"}, spell(n))]),
    across.ticks.map(n => svg("text", {x: x(n), y: bottom + 17, "text-anchor": "middle"}, spell(n))),
    svg("text", {x: (left + right) / 2, y: height - 3, "text-anchor": "middle"}, across.title),
    svg("text", {x: left - 8, y: 10, "text-anchor": "end"}, up.title),
    draw(x, y));
}

function stepper({start, steps}) {
  const costs = [start, ...steps.map(step => step.cost)];
  const cursor = svg("circle", {r: 6, style: "fill: none; stroke: var(--ink); stroke-width: 2"}), body = html("div");
  const slider = html("input", {type: "range", min: 0, max: steps.length - 1, value: 0, "aria-label": "Step", input: () => show(+slider.value)});
  const button = (text, target) => Object.assign(html("button", {click: () => show(target())}, text), {target});
  const buttons = [
    button("Previous", () => +slider.value - 1), button("Next", () => +slider.value + 1),
    button("Next uphill", () => steps.findIndex((step, i) => i > +slider.value && step.uphill)),
  ];
  let moveCursor;
  const picture = chart(190, linear("step", 0, steps.length, true), linear("cost", least(costs), most(costs)), (x, y) => {
    moveCursor = i => filled(cursor, {cx: x(i + 1), cy: y(costs[i + 1])}, []);
    return [
      svg("polyline", {points: costs.map((cost, i) => `${x(i)},${y(cost)}`).join(" ")}),
      steps.map((step, i) => (step.uphill || steps.length < 200) &&
        svg("circle", {class: step.uphill ? "uphill" : "", cx: x(i + 1), cy: y(step.cost), r: steps.length < 200 ? 4 : 2, click: () => show(i)}, svg("title", {}, step.rule))),
      cursor];
  });
  function show(i) {
    const step = steps[i], code = ops => (ops ?? []).map(text => html("pre", {}, text));
    slider.value = i;
    moveCursor(i);
    for (const b of buttons) b.disabled = !steps[b.target()];
    body.replaceChildren(
      html("p", {class: "step"}, `Step ${i + 1} of ${steps.length}: `, html("b", {}, step.rule), step.backward && " backward", " ",
        html("span", {class: step.uphill ? "uphill" : step.change < 0 ? "downhill" : ""}, `${step.change > 0 ? "+" : ""}${spell(step.change)}`, step.uphill && " uphill"),
        html("span", {class: "note"}, ` at line ${step.line} in @${step.function}`, step.definition && `, defined at ${step.definition}`)),
      sides(code(step.before), code(step.after)));
  }
  show(0);
  const key = (colour, mark, text) => html("small", {}, html("b", {style: `color: var(--${colour})`}, mark), " ", text);
  const legend = html("div", {class: "legend"}, key("accent", "\u25cf", "cost after a step"), key("uphill", "\u25cf", "uphill step"), key("ink", "\u25cb", "step shown below"));
  return section("proof", "Proof", [slider, buttons], picture, legend, body);
}

function histogram({costs, orders, marks}) {
  const all = [...costs, ...marks.map(mark => mark.cost)], bins = new Map();
  const low = least(all), span = most(all) - low || 1, step = span / 80;
  costs.forEach((cost, i) => {
    const bin = Math.round((cost - low) / step);
    bins.set(bin, (bins.get(bin) ?? 0) + orders[i]);
  });
  const highest = 1.45 * most([1, ...bins.values()]); // with room for the marks' labels
  return section("spread", "Costs that the orders reach", null,
    chart(280, linear("cost", low - 2 * step, low + span + 2 * step), linear("orders", 0, highest, true), (x, y) => [
      [...bins].map(([bin, n]) => svg("rect", {x: x(low + bin * step) - 6, width: 12, y: y(n), height: y(0) - y(n), rx: 2},
        svg("title", {}, `${n} near ${spell(low + bin * step)}`))),
      marks.map(({cost}) => svg("line", {class: "mark", x1: x(cost), x2: x(cost), y1: y(0), y2: y(highest)})),
      marks.map(({label, cost}, i) => {
        const side = cost - low > span / 2 ? -1 : 1;
        return svg("text", {class: "label", x: x(cost) + 6 * side, y: y(highest) + 12 + 16 * i, "text-anchor": side < 0 ? "end" : "start"}, `${label} ${spell(cost)}`);
      })]));
}

function growth(series) {
  const tones = ["#4269d0", "#e39a12", "#e5584a", "#3ca951", "#a463f2", "#2bb3b1", "#e377b0", "#9c6b4e"].map(colour => `--tone: ${colour}`);
  const sizes = series.flatMap(({nodes}) => nodes);
  return section("growth", "Growth of the largest e-graphs", null,
    chart(280, linear("iteration", 1, most(series.map(({nodes}) => nodes.length)), true), logarithmic("nodes", least(sizes), most(sizes)), (x, y) =>
      series.map(({label, nodes}, k) => svg("g", {style: tones[k]}, svg("title", {}, label),
        svg("polyline", {points: nodes.map((n, i) => `${x(i + 1)},${y(n)}`).join(" ")}),
        svg("circle", {cx: x(nodes.length), cy: y(nodes.at(-1)), r: 3.5})))),
    html("div", {class: "legend"}, series.map(({label}, k) => html("span", {style: tones[k]}, label))));
}
