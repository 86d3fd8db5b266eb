// The results of many random games.

/**
 * @typedef {object} Spread
 * @property {string} player
 * @property {number} games
 * @property {number} stalls Games stopped at the limit on moves, which are in no bar.
 * @property {number[]} bars The games in each range of lengths.
 * @property {[number, number][]} per_fruit Mean moves, by the fruit's number.
 */
/**
 * @typedef {object} Play
 * @property {string[][]} table Its first row is its heading.
 * @property {number} least The bars of every player begin here,
 * @property {number} step and are this wide.
 * @property {number} max_moves
 * @property {Spread[]} spreads
 */

/** @param {Play} play @returns {HTMLElement[]} */
function spreadFigures({ least, step, max_moves, spreads }) {
  const shares = spreads.map(({ bars, games }) => bars.map((count) => 100 * count / games));
  const across = { low: least, high: least + step * spreads[0].bars.length, title: "moves in the game" };
  const up = { low: 0, high: Math.max(1, ...shares.flat()), title: "% of games" };
  return spreads.map(({ player, games, stalls }, i) => html("figure", {}, html("figcaption", {}, html("b", {}, ...withCode(player))),
    barChart(shares[i].map((share, k) => [least + k * step, least + (k + 1) * step, share]), across, up),
    stalls > 0 ? html("p", {}, `${grouped(stalls)} of ${counted(games, "game")} stalled at ${counted(max_moves, "move")}. No bar counts a stall.`) : ""));
}

/** @param {Play} play @returns {HTMLElement[]} */
function playSections(play) {
  const results = html("section", { class: "results" }, table(play.table, "Results"));
  if (play.spreads.length === 0) return [results];
  const series = play.spreads.map(({ player, per_fruit }) => ({ name: player, points: per_fruit }));
  return [results,
    html("section", {}, html("h2", {}, "How long the games were"), html("div", { class: "row" }, ...spreadFigures(play))),
    html("section", {}, html("h2", {}, "Moves for each fruit, as the board fills"),
      lineChart(series, "fruit eaten", "mean moves", { width: clamp(innerWidth - 60, CHART.width, 760) }))];
}
