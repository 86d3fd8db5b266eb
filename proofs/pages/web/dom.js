// Building elements. Text only ever enters as text nodes, so nothing that a user typed can become markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string} Content */

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Content[]} content @returns {E}
 */
function filled(element, attributes, content) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...content);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Content[]} content @returns {HTMLElementTagNameMap[Tag]}
 */
function html(tag, attributes = {}, ...content) {
  return filled(document.createElement(tag), attributes, content);
}

/** @param {string} tag @param {Attributes} attributes @param {Content[]} content @returns {SVGElement} */
function svg(tag, attributes = {}, ...content) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, content);
}

/** @param {number} value @returns {string} */
function grouped(value) {
  return value.toLocaleString("en-US", { maximumFractionDigits: 1 });
}

/** @param {number} value @param {number} least @param {number} most @returns {number} */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** @param {number} least @returns {number} The first of 1, 2, 5, 10, 20 and so on that is this large. */
function roundStep(least) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return unit * ([1, 2, 5].find((digit) => digit * unit >= least) ?? 10);
}

/** @param {string} text @returns {Content[]} With what stands between backquotes as code. */
function withCode(text) {
  return text.split(/`([^`]*)`/).map((part, i) => (i % 2 === 1 ? html("code", {}, part) : part));
}

/** @param {[string, string][]} pairs @returns {HTMLElement[]} */
function definitions(pairs) {
  return pairs.flatMap(([term, meaning]) => [html("dt", {}, term), html("dd", {}, ...withCode(meaning))]);
}

/** @param {string} text @returns {string} */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} words @returns {string} */
function sentence(words) {
  return `${capitalised(words)}.`;
}

/** @param {number} count @param {string} noun @returns {string} */
function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} label @param {() => void} action @param {Attributes} attributes @returns {HTMLButtonElement} */
function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {Content[][]} rows The first is the heading. @param {string} name @returns {HTMLElement} */
function table([heading, ...rows], name) {
  /** @param {"th" | "td"} tag @param {Content[]} cells */
  const row = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, ...(typeof cell === "string" ? withCode(cell) : [cell]))));
  return html("div", { class: "scroll", tabindex: 0, role: "region", "aria-label": name },
    html("table", {}, row("th", heading), ...rows.map((cells) => row("td", cells))));
}

/** @param {boolean | undefined} truth Undefined if it has none here. @param {Content[]} content @returns {HTMLElement} */
function tickedItem(truth, ...content) {
  const sign = { true: "✓", false: "✗", undefined: "–" }[`${truth}`];
  return html("li", { class: truth === undefined ? "soft" : String(truth) }, html("span", { class: "sign" }, sign), html("span", {}, ...content));
}
