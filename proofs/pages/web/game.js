// A game to step through. Each list has one entry for each position shown.

/**
 * @typedef {object} Game
 * @property {Board} board
 * @property {number} first The moves made before the first position shown.
 * @property {number} total The moves of the whole game.
 * @property {boolean} ends Whether the last position shown is the game's last.
 * @property {number[]} trail The first body from its tail, then each later head.
 * @property {number[]} lengths
 * @property {(number | null)[]} fruit
 * @property {number[]} moves As made.
 * @property {number[]} ignored The steps at which the player asked to turn back, and went straight on.
 * @property {string[]} variables
 * @property {((number | string | null)[] | null)[]} values
 * @property {string[]} clauses
 * @property {boolean} claimed Whether the clauses are the claim's own.
 * @property {string[]} truths A digit for each clause.
 * @property {number[][]} routes
 * @property {number[][]} skipped The cells that change.
 * @property {number[][]} pocket The cells that change.
 * @property {boolean} on_tour
 * @property {number[] | null} tour Unless the board is large.
 * @property {(number | null)[] | null} numbers Each cell's place on the tour.
 * @property {string} outcome
 * @property {string} ending In words.
 * @property {[number, number] | null} hit
 * @property {number | null} loop_from
 * @property {{moves: number, clause: string, text: string} | null} breach The first.
 * @property {Hindsight} [hindsight]
 */
/**
 * @typedef {object} Hindsight Of a lost game.
 * @property {string} finding
 * @property {string} meaning
 * @property {{moves: number, path: number[], loop: number[]} | null} way The last way out, and the moves made before it.
 */

/**
 * Rebuilds a set from its changes, starting from a copy kept every 256 steps.
 * @param {number[][]} changes @returns {(step: number) => Set<number>}
 */
function setOverTime(changes) {
  /** @param {Set<number>} cells @param {number[]} changed */
  const flip = (cells, changed) => changed.forEach((cell) => cells.delete(cell) || cells.add(cell));
  /** @type {Set<number>[]} */
  const copies = [];
  /** @type {Set<number>} */
  const running = new Set();
  changes.forEach((changed, step) => {
    if (step % 256 === 0) copies.push(new Set(running));
    flip(running, changed);
  });
  return (step) => {
    const cells = new Set(copies[step >> 8]);
    for (let i = step & ~255; i <= step; i++) flip(cells, changes[i]);
    return cells;
  };
}

/** @param {Game} game @param {number} step @returns {number[]} From tail to head. */
function bodyAt(game, step) {
  const end = game.lengths[0] + step;
  return game.trail.slice(end - game.lengths[step], end);
}

/** @param {Game} game @param {number} step @returns {string} */
function statusAt(game, step) {
  const made = game.first + step;
  const breach = game.breach?.moves === made && game.breach.text ? `${game.breach.text}. ` : "";
  if (game.ends && step === game.lengths.length - 1) return game.outcome === "unfinished" && breach ? breach.trim() : `${breach}${game.ending}.`;
  const move = game.moves[step];
  const ignored = game.ignored.includes(step) ? `, since turning back ${DIRECTIONS[move ^ 1]} is ignored` : "";
  const looping = game.loop_from !== null && made >= game.loop_from ? " (in the loop)" : "";
  return `${breach}Move ${grouped(made + 1)} of ${grouped(game.total)}: ${DIRECTIONS[move]}${ignored}${looping}`;
}

/**
 * A line of text that is always as tall as the longest that it may hold, so that nothing below it jumps.
 * @param {Game} game @param {HTMLElement} status @returns {HTMLElement}
 */
function steadyStatus(game, status) {
  const last = game.lengths.length - 1;
  const steps = [last, last - 1, game.ignored[game.ignored.length - 1], (game.breach?.moves ?? -1) - game.first];
  return html("div", { class: "steady" }, status, ...steps.filter((step) => step >= 0 && step <= last).map((step) =>
    html("p", { "aria-hidden": "true" }, `${statusAt(game, step)} ....`)));
}

/** @param {Game} game @param {number} step @returns {HTMLElement[]} */
function clausesAt(game, step) {
  return game.clauses.map((clause, i) => tickedItem({ 0: false, 1: true }[game.truths[step][i]], html("code", {}, clause),
    game.breach?.clause === clause ? html("span", { class: "first-breach" }, ` the first to fail, ${whenMade(game.breach.moves)}`) : ""));
}

/** @param {number} moves @returns {string} */
function whenMade(moves) {
  return moves === 0 ? "at the start" : `after move ${grouped(moves)}`;
}

/** @param {Game} game @param {BoardView} view @returns {HTMLElement[]} */
function overlayToggles(game, view) {
  /** @type {[string, Element | null | undefined, Content, boolean][]} */
  const overlays = [
    ["the tour's numbers", game.numbers && view.addNumbers(game.numbers), html("span", { class: "swatch soft" }, "7"), game.board.width <= 12],
    ["skipped cells", game.on_tour ? view.layers.get("skipped") : null, swatch("skipped", SHAPES.hatch), true],
    ["a route to the tail", view.layers.get("route"), swatch("route", SHAPES.stroke), true],
    ["the sealed pocket", view.layers.get("pocket"), swatch("pocket", SHAPES.square), true],
  ];
  return overlays.flatMap(([label, layer, key, shown]) =>
    (layer ? [toggle([key, label], shown, (on) => layer.classList.toggle("hidden", !on))] : []));
}

/** @param {Content[]} label @param {boolean} checked @param {(checked: boolean) => void} apply Called at once too. @returns {HTMLElement} */
function toggle(label, checked, apply) {
  const box = html("input", { type: "checkbox" });
  box.checked = checked;
  box.addEventListener("change", () => apply(box.checked));
  apply(checked);
  return html("label", { class: "toggle" }, box, ...label);
}

/** @param {Game} game @returns {Mark[]} Those that are within the positions shown. */
function marksOf({ first, lengths, loop_from, breach, hindsight }) {
  const last = lengths.length - 1;
  /** @type {Mark[]} */
  const marks = [];
  if (hindsight?.way) {
    const { moves } = hindsight.way;
    marks.push({ step: moves - first, label: `${moves >= (loop_from ?? Infinity) ? "A" : "Last"} way out: move ${grouped(moves + 1)}`, kind: "way-mark" });
  }
  if (breach?.text) marks.push({ step: breach.moves - first, label: `First breach: ${whenMade(breach.moves)}`, kind: "breach-mark" });
  if (loop_from !== null) marks.push({ step: loop_from - first, until: last, label: `The loop: from move ${grouped(loop_from + 1)}`, kind: "loop-mark" });
  return marks.filter(({ step }) => step >= 0 && step <= last);
}

/** @param {Game} game @returns {HTMLElement[]} */
function hindsightPanel({ hindsight, outcome }) {
  if (!hindsight) return [];
  return [html("h2", {}, outcome === "circling" ? "Why did it not win?" : "Why did it die?"),
    html("p", { class: "finding" }, sentence(hindsight.finding)), html("p", { class: "soft" }, sentence(hindsight.meaning)),
    legend(hindsight.way ? [["way", SHAPES.stroke, "the way out"], ["way-loop", SHAPES.stroke, "its loop"]] : [])];
}

class GameViewer {
  /** @param {Game} game @param {string} [title] */
  constructor(game, title) {
    this.game = game;
    this.last = game.lengths.length - 1;
    this.view = new BoardView(game.board, ["loop", "skipped", "pocket", ...SNAKE_LAYERS]);
    this.status = html("p", { class: "status", "aria-live": "polite" });
    this.values = html("dl", { class: "values" });
    this.clauses = html("ul", { class: "clauses" });
    this.skipped = setOverTime(game.skipped);
    this.pocket = setOverTime(game.pocket);
    this.isCropped = this.view.isLarge && game.outcome !== "won";

    const marks = marksOf(game);
    const loopTo = marks.find(({ kind }) => kind === "loop-mark")?.step;
    if (loopTo !== undefined && game.ends) this.view.chain("loop", game.trail.slice(game.lengths[0] - 1 + loopTo));
    const start = marks.find(({ kind }) => kind === "breach-mark")?.step ?? (game.outcome === "won" ? 0 : this.last);
    this.timeline = new Timeline({ last: this.last, start, speed: clamp(this.last / 30, 2, 30), loopTo: game.ends ? loopTo : undefined, marks,
      show: (step) => this.show(step) });

    const shown = game.first + game.moves.length;
    const cut = game.first > 0 || !game.ends ? `To keep the page small, it holds only moves ${grouped(game.first + 1)} to ${grouped(shown)}.` : "";
    this.stage = html("div", { role: "group", "aria-label": "The game. The arrow keys step, and the space bar plays" },
      steadyStatus(game, this.status), this.view.element, this.timeline.element,
      html("p", { class: "soft" }, cut, game.ends ? "" : ` ${game.ending}.`));
    this.timeline.takeKeysIn(this.stage);
    this.aside = html("aside", {}, ...hindsightPanel(game),
      html("h2", {}, game.claimed ? "The invariant" : "What keeps it alive"), this.clauses, html("h2", {}, "Variables"), this.values,
      html("h2", {}, "On the board"), legend([["head", SHAPES.dot, "head"], ["fruit", SHAPES.diamond, "fruit"], ["fatal", SHAPES.cross, "what is hit"]]),
      ...this.cropToggle(), ...overlayToggles(game, this.view));
    this.element = html("section", { class: "game" }, title ? html("h2", {}, ...withCode(title)) : "", html("div", { class: "split" }, this.stage, this.aside));
  }

  /** @returns {HTMLElement[]} */
  cropToggle() {
    if (!this.view.isLarge) return [];
    return [toggle(["only the squares near the head"], this.isCropped, (cropped) => {
      this.isCropped = cropped;
      this.view.showWhole();
      this.show(this.timeline.step);
    })];
  }

  /** @param {number} step */
  show(step) {
    const { game, view } = this;
    const body = bodyAt(game, step);
    const way = game.hindsight?.way?.moves === game.first + step ? game.hindsight.way : null;
    const hit = game.ends && step === this.last ? game.hit : null;
    view.showSnake(body, game.fruit[step], game.moves[step]);
    view.showHit(hit);
    view.stamp("skipped", this.skipped(step), SHAPES.hatch);
    view.stamp("pocket", this.pocket(step), SHAPES.square);
    view.chain("route", way ? [] : game.routes[step]);
    view.chain("way", way?.path ?? []);
    view.chain("way-loop", way?.loop ?? []);
    if (this.isCropped) view.showAround(body[body.length - 1]);
    this.status.textContent = statusAt(game, step);
    this.values.replaceChildren(...definitions(game.variables.map((name, i) => [name, String(game.values[step]?.[i] ?? "–")])));
    this.clauses.replaceChildren(...clausesAt(game, step));
  }
}
