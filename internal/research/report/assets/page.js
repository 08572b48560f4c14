// The page as a whole.

function explanationSections(explanation) {
  const changed = explanation.steps.length > 0;
  crossLink(explanation);
  return [
    kindTable(explanation), copyTable(explanation), opTable(explanation), page.hunks && changes(explanation, page.hunks), graph(explanation),
    changed && stepper(explanation), changed && stepTable(explanation), ruleTable(explanation),
  ];
}

function explanationFigures({input, output, steps, stop, timed}) {
  const compared = (label, key, format) => ({
    label, value: format(output[key]), remark: `${output[key] > input[key] ? "+" : ""}${share(output[key] - input[key], input[key])} from ${format(input[key])}`,
  });
  return [
    compared("cost", "cost", spell), compared("bytes moved", "bytes", spellBytes), compared(`estimated time${timed ? "" : " under IREE"}`, "time", spellTime),
    {label: "steps", value: spell(steps.length), remark: `${spell(steps.filter(step => step.uphill).length)} uphill`}, {label: "stopped", value: stop},
  ];
}

const sections = [
  page.spread && histogram(page.spread),
  page.measurements && measurementChart(page.measurements),
  page.growth && growth(page.growth),
  page.tables?.filter(({rows}) => rows).map(givenTable),
  page.explanation && explanationSections(page.explanation),
].flat().filter(Boolean);

filled(document.body, {}, [
  html("h1", {}, `satin ${page.command} `, html("span", {}, page.subject)),
  html("dl", {class: "figures"}, (page.figures ?? explanationFigures(page.explanation)).map(({label, value, remark}) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, separated(value)), remark && html("dd", {class: "note"}, remark)))),
  page.warnings?.map(text => html("pre", {class: "warning"}, text)),
  page.notes?.map(text => note(text)),
  html("nav", {}, sections.map(part => link(part.querySelector("h2").textContent, () => go({}, part.id)))),
  sections,
]);
refresh();
reveal();
