// Drawing on a board. A cell is its index, row by row, and its centre lies on whole coordinates.

/** @typedef {{width: number, height: number, wrap: boolean, walls: [number, number][]}} Board */

const DIRECTIONS = ["up", "down", "left", "right"];
// Outlines, each drawn from the centre of a cell.
const SHAPES = {
  square: "m-.5-.5h1v1h-1z",
  dot: "h0",
  ring: "m-.34 0a.34.34 0 1 0 .68 0a.34.34 0 1 0-.68 0",
  diamond: "m0-.38l.38.38-.38.38-.38-.38z",
  hatch: "m-.5 0l.5-.5m-.5 1l1-1m-.5 1l.5-.5",
  specks: "m-.25-.25h0m.5 0h0m0 .5h0m-.5 0h0m.25-.25h0",
};
// By direction: an arrowhead within the cell, and a cross on the side that is hit.
const ARROWS = ["m0-.24l.2.36h-.4z", "m0 .24l.2-.36h-.4z", "m-.24 0l.36.2v-.4z", "m.24 0l-.36.2v-.4z"];
const CROSSES = ["m0-.6", "m0 .6", "m-.6 0", "m.6 0"].map((side) => `${side}m-.24-.24l.48.48m0-.48l-.48.48`);

class BoardView {
  /** @param {Board} board @param {string[]} layers Class names, from the bottom up. */
  constructor(board, layers) {
    const { width, height } = board;
    this.board = board;
    this.layers = new Map(["grid", "walls", ...layers].map((name) => [name, svg("path", { class: name })]));
    this.element = svg("svg", { class: "board", viewBox: `-1 -1 ${width + 1} ${height + 1}`, role: "img",
      "aria-label": `A board of ${width} by ${height}` },
    svg("rect", { class: board.wrap ? "frame wraps" : "frame", x: -0.5, y: -0.5, width, height }), ...this.layers.values());
    this.draw("grid", this.lines(1));
    this.stamp("walls", board.walls.map((wall) => this.cell(wall)), SHAPES.square);
  }

  /** @param {[number, number]} point @returns {number} */
  cell([x, y]) {
    return y * this.board.width + x;
  }

  /** @param {number} cell @returns {[number, number]} */
  point(cell) {
    return [cell % this.board.width, Math.floor(cell / this.board.width)];
  }

  /** @param {number} spacing @returns {string} */
  lines(spacing) {
    const { width, height } = this.board;
    let path = "";
    for (let x = spacing; x < width; x += spacing) path += `M${x - 0.5}-.5v${height}`;
    for (let y = spacing; y < height; y += spacing) path += `M-.5 ${y - 0.5}h${width}`;
    return path;
  }

  /** @param {string} layer @param {string} path */
  draw(layer, path) {
    this.layers.get(layer)?.setAttribute("d", path);
  }

  /** @param {string} layer @param {Iterable<number>} cells @param {string} shape */
  stamp(layer, cells, shape) {
    this.draw(layer, Array.from(cells, (cell) => `M${this.point(cell).join(" ")}${shape}`).join(""));
  }

  /**
   * A line between two cells. One that crosses a wrapped edge is drawn as two stubs.
   * @param {number} from @param {number} to @returns {string}
   */
  link(from, to) {
    const [a, b] = [this.point(from), this.point(to)];
    const sides = [this.board.width, this.board.height];
    const direct = [0, 1].map((axis) => b[axis] - a[axis]);
    const short = direct.map((d, axis) => (this.board.wrap && 2 * Math.abs(d) > sides[axis] ? d - Math.sign(d) * sides[axis] : d));
    if (short.join() === direct.join()) return `M${a.join(" ")}L${b.join(" ")}`;
    return `M${a.join(" ")}l${short[0] / 2} ${short[1] / 2}M${b.join(" ")}l${-short[0] / 2} ${-short[1] / 2}`;
  }

  /** @param {string} layer @param {number[]} cells */
  chain(layer, cells) {
    this.draw(layer, cells.slice(1).map((cell, i) => this.link(cells[i], cell)).join(""));
  }

  /**
   * @param {number[]} body From tail to head.
   * @param {number | null} fruit
   * @param {number | undefined} move The direction taken next.
   * @param {boolean} fatal
   */
  showSnake(body, fruit, move, fatal) {
    const head = body.slice(-1);
    this.chain("body", body);
    this.stamp("tail", body.slice(0, 1), SHAPES.dot);
    this.stamp("head", head, SHAPES.dot);
    this.stamp("fruit", fruit === null ? [] : [fruit], SHAPES.diamond);
    this.stamp("heading", move === undefined ? [] : head, ARROWS[move ?? 0]);
    this.stamp("fatal", fatal ? head : [], CROSSES[move ?? 0]);
  }
}

const SNAKE_LAYERS = ["fruit", "body", "tail", "route", "head", "heading", "fatal"];

/**
 * A layer's look, for a legend.
 * @param {string} layer @param {string} shape @returns {SVGElement}
 */
function swatch(layer, shape) {
  return svg("svg", { class: "swatch", viewBox: "-.5 -.5 1 1" }, svg("path", { class: layer, d: `M0 0${shape}` }));
}
