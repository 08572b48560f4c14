// Charts: their axes, the spread over orders, the measurements of a tuning, and growth.

const chartWidth = clamp(innerWidth - 60, 300, 1200), tickCount = chartWidth < 600 ? 4 : 7;

function roundTicks(low, high, whole) {
  const rough = (high - low) / tickCount, power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(whole ? 1 : 0, power * [1, 2, 5, 10].find(m => m * power >= rough)), first = Math.ceil(low / step);
  return Array.from({length: Math.floor(high / step) - first + 1}, (_, i) => (first + i) * step);
}

// An axis maps its range to 0..1.
function linear(title, low, high, whole) {
  if (high <= low) high = low + (whole ? 1 : Math.abs(low) / 100 || 1);
  return {title, ticks: roundTicks(low, high, whole), share: n => (n - low) / (high - low)};
}

function logarithmic(title, low, high) {
  low /= 1.2;
  high *= 1.1;
  const ticks = Array.from({length: 10}, (_, power) => [1, 2, 5].map(m => m * 10 ** power)).flat().filter(n => low <= n && n <= high);
  return {title, ticks, share: n => Math.log(n / low) / Math.log(high / low)};
}

// tickLabels are short, unless that would round one.
function tickLabels({ticks}) {
  const short = ticks.map(spellShort);
  return ticks.every(n => +n.toPrecision(3) === +n.toPrecision(12)) ? short : ticks.map(n => n.toLocaleString("en-US", {maximumSignificantDigits: 15}));
}

// chart draws two axes, and what draw makes with their mappings to the picture.
function chart(height, across, up, draw) {
  const labels = {across: tickLabels(across), up: tickLabels(up)};
  const width = chartWidth, left = 24 + 6.5 * most([3, ...labels.up.map(text => text.length)]), right = width - 24, top = 24, bottom = height - 36;
  const x = n => left + across.share(n) * (right - left), y = n => bottom - up.share(n) * (bottom - top);
  return svg("svg", {class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${up.title} by ${across.title}`},
    up.ticks.map((n, i) => [
      svg("line", {class: "grid", x1: left, x2: right, y1: y(n), y2: y(n)}),
      svg("text", {x: left - 8, y: y(n) + 4, "text-anchor": "end"}, labels.up[i])]),
    across.ticks.map((n, i) => svg("text", {x: x(n), y: bottom + 17, "text-anchor": "middle"}, labels.across[i])),
    svg("text", {x: (left + right) / 2, y: height - 3, "text-anchor": "middle"}, across.title),
    svg("text", {y: 10}, up.title),
    draw(x, y));
}

function histogram({costs, orders, marks}) {
  const all = [...costs, ...marks.map(mark => mark.cost)], bins = new Map();
  const low = least(all), span = most(all) - low || 1, step = span / Math.round(chartWidth / 15);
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
        return svg("text", {class: "label", x: x(cost) + 6 * side, y: y(highest) + 12 + 16 * i, "text-anchor": side < 0 ? "end" : "start"}, `${label}: ${spell(cost)}`);
      })]));
}

function measurementChart({unit, points}) {
  const values = points.map(point => point.value), low = least(values), high = most(values), margin = (high - low) / 20;
  return section("measurements", "Measurements", null,
    chart(260, linear("measurement", 0, points.length + 1, true), linear(unit || "measure", low - margin, high + margin), (x, y) =>
      points.map(({value, input, kept, label}, i) => svg("circle", {class: input ? "kept" : kept ? "downhill" : "", cx: x(i + 1), cy: y(value), r: 4}, svg("title", {}, `${label}: ${value}`)))),
    legend({"dot kept": "the input", "dot downhill": "a program that was kept", "dot": "another"}));
}

function growth(series) {
  const tones = ["#4269d0", "#e39a12", "#e5584a", "#3ca951", "#a463f2", "#2bb3b1", "#e377b0", "#9c6b4e"].map(colour => `--tone: ${colour}`);
  const sizes = series.flatMap(({nodes}) => nodes);
  return section("growth", "Growth of the largest e-graphs", null,
    chart(280, linear("iteration", 1, most(series.map(({nodes}) => nodes.length)), true), logarithmic("nodes", least(sizes), most(sizes)), (x, y) =>
      series.map(({label, nodes}, k) => svg("g", {style: tones[k]}, svg("title", {}, label),
        svg("polyline", {points: nodes.map((n, i) => `${x(i + 1)},${y(n)}`).join(" ")}),
        svg("circle", {cx: x(nodes.length), cy: y(nodes.at(-1)), r: 3.5})))),
    html("div", {class: "legend"}, series.map(({label}, k) => html("span", {class: "line", style: tones[k]}, label))));
}
