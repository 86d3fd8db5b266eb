// Be the fruit: place each fruit by hand. The server keeps nothing, so each move plays `ouro feed` from the start.

/** @typedef {{text: string, fruit: [number, number] | null}} Hint */

class FruitRoom {
  /** @param {Setup} setup @param {Remember} remember */
  constructor(setup, remember) {
    this.remember = remember;
    this.panel = new JobPanel();
    /** @type {string[]} Points as "x,y". */
    this.placed = [];
    this.cursor = 0;
    this.form = new QuestionForm(setup, () => this.play([]));
    this.form.element.append(...this.form.subjectFields("whole-gap"), ...this.form.boardFields("4x4"),
      ...this.form.make({ name: "invariant", label: "Invariant to watch", help: "Such as ordered && to_tail > 1. Left empty, ouro watches what keeps the snake alive." },
        { name: "hint", label: "Say whether a kill is still possible", flag: true, initial: "on" }),
      ...this.form.folds(["zigzag", "random", "search"]), html("div", { class: "controls actions" }, submitButton("New game")));
    /** The settings of the game in progress, which the form may since have left. */
    this.settings = { saved: this.form.save(), request: this.form.request("feed") };
    this.element = html("div", { class: "bench" }, this.form.element, this.panel.element);
  }

  /** @param {URLSearchParams} saved */
  restore(saved) {
    // Under the usual rules this player cannot be killed, which would make a dull first game.
    this.form.restore(saved.has("placed") ? saved : new URLSearchParams([["tail", "solid"], ...saved]));
    this.play(readPoints(saved.get("placed")).map(String));
  }

  /** @param {string[]} placed To begin a game with, under the form's settings. */
  async play(placed) {
    this.settings = { saved: this.form.save(), request: this.form.request("feed") };
    if (await this.advance(placed)) this.panel.reveal();
  }

  /**
   * @param {string[]} placed @param {number} [animateFrom] The moves that have been seen already.
   * @returns {Promise<boolean>} Whether there is a game to show.
   */
  async advance(placed, animateFrom) {
    const { saved, request } = this.settings;
    const options = { ...request.options, ...(placed.length > 0 ? { fruit: placed.join(" ") } : {}) };
    const result = await this.panel.run({ ...request, options }, 400);
    if (!result) return false;
    const focused = this.panel.output.contains(document.activeElement) ? document.activeElement?.getAttribute("data-control") : null;
    this.placed = placed;
    this.panel.show(result, this.remember(new URLSearchParams([...saved, ["placed", placed.join(" ")]])),
      (page) => (page.game ? [this.board(page, page.game, result.report.hint, animateFrom)] : reportSections(page)));
    const again = this.panel.output.querySelector(`[data-control="${focused}"]`);
    if (again instanceof HTMLElement || again instanceof SVGElement) again.focus({ preventScroll: true });
    return !this.form.markMistake(result.error);
  }

  /** @param {Page} page @param {Game} game @param {Hint | undefined} hint @param {number | undefined} animateFrom @returns {HTMLElement} */
  board(page, game, hint, animateFrom) {
    const viewer = new GameViewer(game);
    const { view, timeline, last } = viewer;
    const taken = [...bodyAt(game, last), ...game.board.walls.map((wall) => view.cell(wall))];
    const waits = game.outcome === "unfinished" && game.fruit[last] === null;
    view.element.setAttribute("data-control", "board");
    makePicker(view, this.cursor, "The board. Pick a free cell for the fruit", (cell) => {
      this.cursor = cell;
      // A pick during the animation only ends it, since the cell may look free and not be.
      if (timeline.step < last) timeline.jump(last);
      else if (waits && !taken.includes(cell)) this.advance([...this.placed, String(view.point(cell))], game.total);
    });
    timeline.jump(animateFrom === undefined || matchMedia("(prefers-reduced-motion)").matches ? last : animateFrom - game.first);
    timeline.speed = Math.max(6, (last - timeline.step) / 2);
    if (timeline.step < last) timeline.playOrPause();

    const undo = button("Undo", () => this.advance(this.placed.slice(0, -1)), { "data-control": "undo" });
    undo.disabled = this.placed.length === 0;
    const target = hint?.fruit;
    const where = button("Show me where", () => {
      timeline.jump(last);
      view.content.append(svg("path", { class: "hinted", d: `M${target?.join(" ")}${SHAPES.ring}` }));
      where.textContent = `At (${target})`;
    });
    where.disabled = !target;
    viewer.stage.insertBefore(html("div", { class: "controls" }, undo, button("Start again", () => this.advance([]), { "data-control": "again" }), where), timeline.element);
    if (hint) viewer.aside.prepend(html("h2", {}, "Can you still kill it?"), html("p", { class: "hint", role: "status" }, sentence(hint.text)));
    return html("div", {}, html("header", { class: "headline" }, html("h1", {}, "Click a free cell to place the fruit, and try to kill the snake"),
      html("p", { class: "soft" }, page.scope)), viewer.element);
  }
}
