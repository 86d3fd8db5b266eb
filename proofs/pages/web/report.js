// Lays out whichever sections a report has.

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
 * @property {string} [game_title] For a game that is not the one which the verdict speaks of.
 * @property {Tour | null} [tour]
 * @property {Tiling} [tiling]
 */

/** @param {Document} source @returns {Page} */
function pageIn(source) {
  return JSON.parse(source.getElementById("data")?.textContent ?? "");
}

/** @param {Page} page @returns {HTMLElement} */
function headline({ verdict, summary, scope }) {
  return html("header", { class: "headline" }, html("h1", {}, verdict && html("span", { class: `verdict ${verdict}` }, verdict), ...withCode(summary)),
    html("p", { class: "soft" }, scope));
}

/** @param {Page} page @returns {HTMLElement[]} */
function reportSections(page) {
  const facts = page.lines.length > 0 ? [html("section", {}, html("dl", { class: "facts" }, ...definitions(page.lines)))] : [];
  const game = page.game ? [new GameViewer(page.game, page.game_title).element] : [];
  const obligations = page.obligations?.length ? [obligationsSection(page.obligations)] : [];
  // A game that is the verdict's own evidence comes first.
  const [evidence, aside] = page.game_title ? [[], game] : [game, []];
  return [headline(page), ...(page.play ? playSections(page.play) : []), ...evidence, ...(page.tour ? tourSections(page.tour, page.tiling) : []),
    ...(page.gap ? [gapSection(page.gap)] : []), ...facts, ...aside, ...obligations];
}
