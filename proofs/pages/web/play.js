// The results of many random games.

/** @typedef {{least: number, step: number, bars: number[], per_fruit: number[]}} Spread */
/** @typedef {{table: string[][], spreads: Spread[]}} Play The table's first row is its heading. */

/** @param {Play} play @returns {HTMLElement[]} */
function playSections({ table: [heading, ...rows], spreads }) {
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) => html("tr", {}, ...cells.map((text) => html(tag, {}, text)));
  return [
    html("section", { class: "scroll" }, html("table", { id: "results" }, row("th", heading), ...rows.map((cells) => row("td", cells)))),
    html("section", {}, html("h2", {}, "The spread of moves: games by their length"), html("div", { class: "row" },
      ...spreads.map(({ least, step, bars }, i) => html("figure", { style: "max-width: 30rem" }, html("figcaption", {}, rows[i][0]),
        barChart(bars, { low: least, step, across: "moves" }))))),
    html("section", {}, html("h2", {}, "Mean moves for each fruit, as the board fills"),
      lineChart(spreads.map(({ per_fruit }, i) => [rows[i][0], per_fruit]), "fruit eaten")),
  ];
}
