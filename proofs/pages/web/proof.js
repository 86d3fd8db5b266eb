// A proof's obligations, and the gap in one that fails.

/** @typedef {{name: string, verdict: string, note: string}} Obligation */
/**
 * @typedef {object} Gap
 * @property {string} problem What the move does, such as "is fatal".
 * @property {Game} game Of one move. It has the position after it too, unless the move is fatal.
 */

/** @param {Obligation[]} obligations @returns {HTMLElement} */
function obligationsSection(obligations) {
  return html("section", { class: "obligations" }, html("h2", {}, "What the proof must show"), html("ul", {},
    ...obligations.map(({ name, verdict, note }) =>
      tickedItem(verdict === "proved", name, html("span", { class: "soft" }, ` — ${verdict}${note && `: ${note}`}`)))));
}

/** @param {Gap} gap @returns {HTMLElement} */
function gapSection({ problem, game }) {
  const last = game.lengths.length - 1;
  /** @param {number} step @param {string} caption @param {boolean} after */
  function figure(step, caption, after) {
    const view = new BoardView(game.board, ["tour", ...SNAKE_LAYERS]);
    const body = bodyAt(game, step);
    view.showSnake(body, game.fruit[step], game.moves[step]);
    view.showHit(after ? game.hit : null);
    if (game.tour) view.chain("tour", [...game.tour, game.tour[0]]);
    if (game.numbers) view.addNumbers(game.numbers);
    if (view.isLarge) view.showAround(body[body.length - 1]);
    return html("figure", {}, view.element, html("figcaption", {}, ...withCode(caption)));
  }
  const steps = last === 0 ? [0] : [0, 1];
  /** @param {string} name @param {(step: number) => string} read @returns {Content[]} */
  const row = (name, read) => [html("code", {}, name), ...steps.map(read)];
  const rows = [
    ...game.clauses.map((clause, i) => row(clause, (step) => ({ 0: "✗ false", 1: "✓ true" }[game.truths[step][i]] ?? "–"))),
    ...game.variables.map((name, i) => row(name, (step) => String(game.values[step]?.[i] ?? "–")))];
  return html("section", { class: "gap" }, html("h2", {}, "Where the induction fails"),
    html("p", { class: "soft" }, "The first position meets the invariant, but no game was found that reaches it. A stronger invariant may rule it out.",
      game.tour ? " The thin line is the tour, and the numbers are places on it." : ""),
    html("div", { class: "split" },
      html("div", { class: "pair" }, figure(0, "Before: the invariant holds", false), figure(last, `After: the move ${DIRECTIONS[game.moves[0]]} ${problem}`, true)),
      table([["", "before", "after"].slice(0, steps.length + 1), ...rows], "Clauses and variables")));
}
