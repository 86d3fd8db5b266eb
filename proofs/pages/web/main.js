// Lays out whichever sections the data has.

/**
 * @typedef {object} Page
 * @property {string} verdict Empty for a report that has none.
 * @property {string} summary
 * @property {string} scope
 * @property {[string, string][]} lines
 * @property {Obligation[]} [obligations]
 * @property {Gap} [gap]
 * @property {Play} [play]
 * @property {Game} [game]
 * @property {Tour} [tour]
 * @property {Laboratory} [laboratory]
 */

/** @type {Page} */
const page = JSON.parse(document.getElementById("data")?.textContent ?? "");

document.title = `ouro: ${page.summary}`;
document.body.append(html("header", {},
  html("h1", {}, page.verdict && html("span", { class: `verdict ${page.verdict}` }, page.verdict), page.summary),
  html("p", { class: "soft" }, page.scope)));
const facts = page.lines.length > 0 ? [html("section", {}, html("dl", { id: "facts" }, ...definitions(page.lines)))] : [];
document.body.append(
  ...(page.play ? playSections(page.play) : []),
  ...(page.game ? [gameSection(page.game)] : []),
  ...(page.tour ? tourSections(page.tour, page.laboratory) : []),
  ...(page.gap ? [gapSection(page.gap)] : []),
  ...(page.obligations?.length ? [obligationsSection(page.obligations)] : []),
  ...facts);
