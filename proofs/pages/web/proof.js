// A proof's obligations, and the gap in one that fails.

/** @typedef {{name: string, verdict: string, note: string}} Obligation */
/** @typedef {{snake: [number, number][], pending: number, fruit: [number, number] | null}} Position */
/** @typedef {{board: Board, before: Position, move: string, after: Position, problem: string, fatal: boolean}} Gap */

/** @param {Obligation[]} obligations @returns {HTMLElement} */
function obligationsSection(obligations) {
  return html("section", {}, html("h2", {}, "Obligations"), html("ul", { id: "obligations" }, ...obligations.map(({ name, verdict, note }) =>
    html("li", { class: String(verdict === "proved") }, html("span", { class: "sign" }, verdict === "proved" ? "✓" : "✗"), name,
      html("span", { class: "soft" }, ` — ${verdict}${note && `: ${note}`}`)))));
}

/** @param {Gap} gap @returns {HTMLElement} */
function gapSection(gap) {
  /** @param {Position} position @param {string} caption @param {number | undefined} move @param {boolean} fatal */
  function figure({ snake, pending, fruit }, caption, move, fatal) {
    const view = new BoardView(gap.board, SNAKE_LAYERS);
    view.showSnake(snake.map((point) => view.cell(point)).reverse(), fruit && view.cell(fruit), move, fatal);
    return html("figure", {}, view.element, html("figcaption", {}, caption + (pending > 0 ? ` (pending ${pending})` : "")));
  }
  const move = DIRECTIONS.indexOf(gap.move);
  return html("section", { id: "gap" }, html("h2", {}, "Where the induction fails"), html("div", { class: "pair" },
    figure(gap.before, "Before: the invariant holds", move, false),
    figure(gap.after, `After: the move ${gap.move} ${gap.problem}`, gap.fatal ? move : undefined, gap.fatal)));
}
