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

function refill(node, ...children) {
  node.replaceChildren();
  return filled(node, {}, children);
}

// After Back, a browser would fill in a control's old value, and tell no script.
const control = (tag, label, attributes, ...children) => html(tag, {"aria-label": label, autocomplete: "off", ...attributes}, children);
const menu = (label, options, change) => control("select", label, {change}, options.map(text => html("option", {}, text)));
const button = (text, click, label) => html("button", {click, "aria-label": label}, text);
const link = (text, click) => html("button", {class: "link", click}, text);
const note = (...text) => html("p", {class: "note"}, text);

const section = (id, title, controls, ...body) => html("section", {id}, html("header", {}, html("h2", {}, title), controls), body);

const sides = (titles, before, after) => html("div", {class: "sides"},
  html("div", {class: "before"}, html("h3", {}, titles[0]), before),
  html("div", {class: "after"}, html("h3", {}, titles[1]), after));

// legend takes the classes of each key, and its meaning.
const legend = keys => html("div", {class: "legend"}, Object.entries(keys).map(([look, text]) => html("span", {class: look}, text)));

const least = numbers => numbers.reduce((a, b) => Math.min(a, b), Infinity);
const most = numbers => numbers.reduce((a, b) => Math.max(a, b), -Infinity);
const sum = numbers => numbers.reduce((a, b) => a + b, 0);
const mean = numbers => sum(numbers) / numbers.length;
const clamp = (n, low, high) => Math.min(Math.max(n, low), high);

const formats = {
  fine: new Intl.NumberFormat("en-US", {maximumFractionDigits: 2, roundingMode: "halfEven"}),
  whole: new Intl.NumberFormat("en-US", {maximumFractionDigits: 0}),
  rough: new Intl.NumberFormat("en-US", {maximumSignificantDigits: 3}),
};

const spell = n => formats[Math.abs(n) < 1e4 ? "fine" : "whole"].format(Math.abs(n) < 0.005 ? 0 : n);
const signed = n => (n > -0.005 ? "+" : "") + spell(n);
const share = (part, whole) => `${(whole ? 100 * part / whole : 0).toFixed(1)}%`;
const plural = (n, noun) => `${spell(n)} ${noun}${n === 1 ? "" : "s"}`;

function inUnits(n, base, units) {
  const power = clamp(Math.floor(Math.log(Math.max(n, 1)) / Math.log(base)), 0, units.length - 1);
  return `${formats.rough.format(n / base ** power)}${units[power]}`;
}

const spellBytes = n => inUnits(n, 1024, [" B", " KiB", " MiB", " GiB", " TiB"]);
const spellTime = nanoseconds => inUnits(nanoseconds, 1000, [" ns", " µs", " ms", " s"]);
const spellShort = n => inUnits(n, 1000, ["", "k", "M", "G", "T"]);

// separated groups the digits of a number that is spelled already.
const separated = text => text.replace(/^([*+-]?)(\d{4,})(?![\da-z])/, (_, sign, digits) => sign + formats.whole.format(BigInt(digits)));

// matcher returns a test for lower-case text that has all the words of a query.
function matcher(query) {
  const words = query.toLowerCase().split(/\s+/);
  return text => words.every(word => text.includes(word));
}
