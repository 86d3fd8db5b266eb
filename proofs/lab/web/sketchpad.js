// Choosing cells by pointer or keyboard, and a board on which to draw walls, a snake and a fruit.

const LARGEST_SKETCH = 32;

/**
 * A click picks a cell. So does Enter or the space bar, at a cursor that the arrow keys move.
 * @param {BoardView} view @param {number} cursor @param {string} purpose @param {(cell: number) => void} pick
 */
function makePicker(view, cursor, purpose, pick) {
  const { element, board: { width, height } } = view;
  const outline = svg("path", { class: "cursor" });
  /** @param {number} x @param {number} y */
  function moveTo(x, y) {
    cursor = view.cell([clamp(x, 0, width - 1), clamp(y, 0, height - 1)]);
    outline.setAttribute("d", `M${view.point(cursor).join(" ")}${SHAPES.square}`);
    element.setAttribute("aria-label", `${purpose}. The cursor is at ${view.name(cursor)}; the arrow keys move it, and Enter picks`);
  }
  moveTo(...view.point(cursor));
  view.content.append(outline);
  filled(element, { tabindex: 0, role: "application" }, []).classList.add("picker", "clickable");
  element.addEventListener("click", (event) => {
    const cell = view.cellAt(event);
    if (cell !== undefined) pick(cell);
  });
  element.addEventListener("keydown", (event) => {
    const [x, y] = view.point(cursor);
    /** @type {Record<string, () => void>} */
    const keys = { ArrowUp: () => moveTo(x, y - 1), ArrowDown: () => moveTo(x, y + 1), ArrowLeft: () => moveTo(x - 1, y), ArrowRight: () => moveTo(x + 1, y),
      Enter: () => pick(cursor), " ": () => pick(cursor) };
    if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
}

/** @param {string | null} text Such as "1,2 0,3". @returns {[number, number][]} */
function readPoints(text) {
  return [...(text ?? "").matchAll(/(\d+),(\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
}

class Sketchpad {
  constructor() {
    /** @type {Record<string, string[]>} Points as "x,y". The snake runs from its tail to its head. */
    this.drawn = { walls: [], snake: [], fruit: [] };
    this.tool = "walls";
    this.size = "";
    /** @type {BoardView | undefined} */
    this.view = undefined;
    this.canvas = html("div", { class: "sketch" });
    this.tools = Object.keys(this.drawn).map((tool) => button(capitalised(tool), () => this.take(tool), { value: tool }));
    this.element = fold("Draw walls and a start", html("div", { class: "controls" }, ...this.tools, button("Clear", () => this.restore(new URLSearchParams()))),
      this.canvas, html("small", { class: "soft" }, "Draw a snake from its tail to its head. Click a thing again to remove it. A fruit needs a snake."));
    this.take(this.tool);
  }

  /** @param {string} tool */
  take(tool) {
    this.tool = tool;
    for (const one of this.tools) one.setAttribute("aria-pressed", String(one.value === tool));
  }

  /** @param {string} size Such as "6x6". What lies off the board is kept, in case it grows again. */
  resize(size) {
    if (size === this.size) return;
    this.size = size;
    const [width, height] = (/^(\d+)x(\d+)$/.exec(size) ?? []).slice(1).map(Number);
    const fits = Math.min(width, height) >= 1 && Math.max(width, height) <= LARGEST_SKETCH;
    const view = (this.view = fits ? new BoardView({ width, height, wrap: false, walls: [] }, SNAKE_LAYERS) : undefined);
    this.canvas.replaceChildren(view?.element ?? html("p", {}, `Give a board of up to ${LARGEST_SKETCH}x${LARGEST_SKETCH} to draw on.`));
    if (view) makePicker(view, 0, "The board to draw on", (cell) => this.mark(view.point(cell)));
    this.redraw();
  }

  /** @param {[number, number]} point */
  mark([x, y]) {
    const { drawn, tool } = this;
    const at = `${x},${y}`;
    const wasThere = drawn[tool].includes(at);
    drawn.walls = drawn.walls.filter((wall) => wall !== at);
    drawn.fruit = drawn.fruit.filter((fruit) => fruit !== at && tool !== "fruit");
    if (drawn.snake.includes(at)) drawn.snake.length = drawn.snake.indexOf(at);
    const [head] = readPoints(drawn.snake[drawn.snake.length - 1]);
    if (tool === "snake" && !wasThere && head && Math.abs(head[0] - x) + Math.abs(head[1] - y) !== 1) drawn.snake = [];
    if (!wasThere) drawn[tool].push(at);
    this.redraw();
  }

  /** @param {string} kind @returns {number[]} Those on the board. A snake that is partly off it is left out whole. */
  cells(kind) {
    const { view } = this;
    if (!view) return [];
    const points = readPoints(this.drawn[kind].join(" "));
    const inside = points.filter(([x, y]) => x < view.board.width && y < view.board.height);
    return kind === "snake" && inside.length < points.length ? [] : inside.map((point) => view.cell(point));
  }

  redraw() {
    this.view?.stamp("walls", this.cells("walls"), SHAPES.square);
    this.view?.showSnake(this.cells("snake"), this.cells("fruit")[0] ?? null, undefined);
  }

  /** @param {JobRequest} request @returns {JobRequest} With the drawing, if there is one, in place of its board. */
  applyTo(request) {
    const { view } = this;
    const [walls, snake] = [this.cells("walls"), this.cells("snake")];
    if (!view || !request.options.board || walls.length + snake.length === 0) return request;
    const { width, height } = view.board;
    const squares = Array(width * height).fill(".");
    for (const wall of walls) squares[wall] = "#";
    for (const fruit of snake.length > 0 ? this.cells("fruit") : []) squares[fruit] = "*";
    snake.forEach((cell, i) => { squares[cell] = { [-1]: "<", [1]: ">", [-width]: "^", [width]: "v" }[snake[i + 1] - cell] ?? "@"; });
    const { board, ...options } = request.options;
    const input = Array.from({ length: height }, (_, y) => `${squares.slice(y * width, (y + 1) * width).join(" ")}\n`).join("");
    return { ...request, options: { ...options, [snake.length > 0 ? "from" : "board"]: "-" }, input };
  }

  /** @param {URLSearchParams} saved */
  saveIn(saved) {
    for (const [kind, points] of Object.entries(this.drawn)) if (points.length > 0) saved.set(`drawn-${kind}`, points.join(" "));
  }

  /** @param {URLSearchParams} saved */
  restore(saved) {
    for (const kind of Object.keys(this.drawn)) this.drawn[kind] = readPoints(saved.get(`drawn-${kind}`)).map(String);
    if (Object.values(this.drawn).flat().length > 0) this.element.setAttribute("open", "");
    this.redraw();
  }
}
