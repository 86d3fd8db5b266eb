// A game to step through. Each list has one entry for each position shown.

/**
 * @typedef {object} Game
 * @property {Board} board
 * @property {number} first The moves made before the first position shown.
 * @property {number[]} trail The first body from its tail, then each later head.
 * @property {number[]} lengths
 * @property {(number | null)[]} fruit
 * @property {number[]} moves
 * @property {string[]} variables
 * @property {((number | string)[] | null)[]} values
 * @property {string[]} clauses
 * @property {boolean} claimed Whether the clauses are the claim's own.
 * @property {string[]} truths A digit for each clause.
 * @property {number[][]} routes
 * @property {number[][]} skipped The cells that change.
 * @property {number[][]} pocket The cells that change.
 * @property {(number | null)[] | null} numbers Each cell's place on the tour.
 * @property {string} outcome
 * @property {number | null} loop_from
 * @property {{moves: number, clause: string} | null} breach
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

/** @param {Game} game @param {number} step @returns {string} */
function statusAt(game, step) {
  const made = game.first + step;
  const total = grouped(game.first + game.moves.length);
  if (step === game.moves.length) {
    if (game.loop_from !== null) return `After move ${total}: the same position as before move ${grouped(game.loop_from + 1)}, so it can go round for ever`;
    if (game.outcome === "won") return `Won in ${total} moves`;
    return `After move ${total}` + (game.breach?.moves === made ? `: ${game.breach.clause} is false` : "");
  }
  const fatal = game.outcome === "died" && step === game.moves.length - 1;
  const looping = game.loop_from !== null && made >= game.loop_from;
  return `Move ${grouped(made + 1)} of ${total}: ${DIRECTIONS[game.moves[step]]}${fatal ? ", and it dies" : ""}${looping ? " (in the loop)" : ""}`;
}

/** @param {Game} game @param {number} step @returns {HTMLElement[]} */
function clausesAt(game, step) {
  const truths = game.truths[step];
  return game.clauses.map((clause, i) => {
    const [sign, kind] = { 1: ["✓", "true"], 0: ["✗", "false"] }[truths[i]] ?? ["–", "soft"];
    const first = i === truths.indexOf("0");
    return html("li", { class: first ? "false first-false" : kind }, html("span", { class: "sign" }, sign),
      html("code", {}, clause), first ? " ← first false" : "");
  });
}

/** @param {Game} game @param {BoardView} view @returns {HTMLElement[]} */
function overlayToggles(game, view) {
  const numbers = svg("g", { class: "numbers" });
  const legible = game.numbers !== null && game.numbers.length <= 64 * 64;
  (legible ? game.numbers : [])?.forEach((number, cell) => {
    const [x, y] = view.point(cell);
    if (number !== null) numbers.append(svg("text", { x: x - 0.46, y: y - 0.28 }, String(number)));
  });
  view.element.append(numbers);
  /** @type {[string, string, Element | undefined, Content, boolean][]} */
  const overlays = [
    ["numbers", "the tour's numbers", legible ? numbers : undefined, html("span", { class: "swatch soft" }, "7"), game.board.width <= 12],
    ["skipped", "skipped cells", game.numbers ? view.layers.get("skipped") : undefined, swatch("skipped", SHAPES.hatch), true],
    ["route", "a route to the tail", view.layers.get("route"), swatch("route", "m-.5 0h1"), true],
    ["pocket", "the sealed pocket", view.layers.get("pocket"), swatch("pocket", SHAPES.specks), true],
  ];
  return overlays.flatMap(([id, label, layer, key, shown]) => {
    if (!layer) return [];
    const box = html("input", { type: "checkbox", id: `show-${id}` });
    const apply = () => layer.classList.toggle("hidden", !box.checked);
    box.checked = shown;
    box.addEventListener("change", apply);
    apply();
    return [html("label", {}, box, key, label)];
  });
}

/** @param {Game} game @returns {HTMLElement} */
function gameSection(game) {
  const view = new BoardView(game.board, ["loop", "skipped", "pocket", ...SNAKE_LAYERS]);
  const status = html("p", { class: "status", id: "status", "aria-live": "polite" });
  const values = html("dl", { id: "values" });
  const clauses = html("ul", { id: "clauses" });
  const [skipped, pocket] = [setOverTime(game.skipped), setOverTime(game.pocket)];
  const last = game.lengths.length - 1;
  const loopTo = game.loop_from !== null && game.loop_from >= game.first ? game.loop_from - game.first : undefined;
  if (loopTo !== undefined) view.chain("loop", game.trail.slice(game.lengths[0] - 1 + loopTo));

  /** @param {number} step */
  function show(step) {
    const end = game.lengths[0] + step;
    view.showSnake(game.trail.slice(end - game.lengths[step], end), game.fruit[step], game.moves[step], game.outcome === "died" && step === last);
    view.stamp("skipped", skipped(step), SHAPES.hatch);
    view.stamp("pocket", pocket(step), SHAPES.specks);
    view.chain("route", game.routes[step]);
    status.textContent = statusAt(game, step);
    values.replaceChildren(...definitions(game.variables.map((name, i) => [name, String(game.values[step]?.[i] ?? "–")])));
    clauses.replaceChildren(...clausesAt(game, step));
  }

  const start = game.breach ? Math.max(0, Math.min(last, game.breach.moves - game.first)) : 0;
  const controls = timeline({ last, start, speed: Math.min(30, Math.max(2, last / 30)), loopTo, show });
  const cut = game.first > 0 ? [html("p", { class: "soft" }, `The first ${grouped(game.first)} moves are left out, to keep the page small.`)] : [];
  return html("section", { class: "split" }, html("div", {}, status, view.element, controls, ...cut),
    html("aside", {}, html("h2", {}, game.claimed ? "The invariant" : "What keeps it alive"), clauses, html("h2", {}, "Variables"), values,
      html("h2", {}, "Overlays"), html("div", { class: "toggles" }, ...overlayToggles(game, view)),
      html("p", { class: "soft" }, "The diamond is the fruit, and the dot marks the tail. Arrow keys step; the space bar plays.")));
}
