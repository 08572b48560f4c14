// Elements, and how numbers are spelled. A child that is a string is always text.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) => filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const section = (id, title, controls, ...body) => html("section", {id}, html("header", {}, html("h2", {}, title), controls), body);

const sides = (before, after) => html("div", {class: "sides"},
  html("div", {class: "before"}, html("h3", {}, "Before"), before),
  html("div", {class: "after"}, html("h3", {}, "After"), after));

const least = numbers => numbers.reduce((a, b) => Math.min(a, b), Infinity);
const most = numbers => numbers.reduce((a, b) => Math.max(a, b), -Infinity);
const mean = numbers => numbers.reduce((a, b) => a + b, 0) / numbers.length;

const spell = n => n.toLocaleString("en-US", {maximumFractionDigits: 2});

function spellBytes(n) {
  const power = Math.min(Math.floor(Math.log2(Math.max(n, 1)) / 10), 4);
  return `${+(n / 1024 ** power).toFixed(1)} ${["B", "KiB", "MiB", "GiB", "TiB"][power]}`;
}
