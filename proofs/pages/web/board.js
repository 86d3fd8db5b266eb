// Drawing on a board. A cell is its index, row by row, and its centre lies on whole coordinates.

/** @typedef {{width: number, height: number, wrap: boolean, walls: [number, number][]}} Board */

const DIRECTIONS = ["up", "down", "left", "right"];
// Outlines, each drawn from the centre of a cell.
const SHAPES = {
  square: "m-.5-.5h1v1h-1z",
  dot: "h0",
  ring: "m-.34 0a.34.34 0 1 0 .68 0a.34.34 0 1 0-.68 0",
  cross: "m-.22-.22l.44.44m0-.44l-.44.44",
  stroke: "m-.5 0h1",
  diamond: "m0-.38l.38.38-.38.38-.38-.38z",
  hatch: "m-.5 0l.5-.5m-.5 1l1-1m-.5 1l.5-.5",
};
// By direction, an arrowhead within the cell.
const ARROWS = ["m0-.24l.2.36h-.4z", "m0 .24l.2-.36h-.4z", "m-.24 0l.36.2v-.4z", "m.24 0l-.36.2v-.4z"];
// Of a board with a longer side, only this much is shown around a point of interest.
const LARGEST_WHOLE = 32;
const CROP = 17;

class BoardView {
  /** @param {Board} board @param {string[]} layers Class names, from the bottom up. */
  constructor(board, layers) {
    const { width, height } = board;
    this.board = board;
    this.layers = new Map(["grid", "walls", ...layers].map((name) => [name, svg("path", { class: name })]));
    this.content = svg("svg", {}, ...this.layers.values());
    this.layers.get("walls")?.after(svg("rect", { class: board.wrap ? "frame wraps" : "frame", x: -0.5, y: -0.5, width, height }));
    this.axes = svg("g", { class: "axes" });
    this.element = /** @type {SVGSVGElement} */ (svg("svg", { class: "board", role: "img", "aria-label": `A board of ${width} by ${height}` },
      this.content, this.axes));
    this.draw("grid", this.lines(1));
    this.stamp("walls", board.walls.map((wall) => this.cell(wall)), SHAPES.square);
    this.showWhole();
  }

  get isLarge() {
    return Math.max(this.board.width, this.board.height) > LARGEST_WHOLE;
  }

  showWhole() {
    this.frame(0, 0, this.board.width, this.board.height);
  }

  /** @param {number} cell @param {number} side */
  showAround(cell, side = CROP) {
    const [x, y] = this.point(cell);
    const [width, height] = [Math.min(side, this.board.width), Math.min(side, this.board.height)];
    this.frame(clamp(x - (width >> 1), 0, this.board.width - width), clamp(y - (height >> 1), 0, this.board.height - height), width, height);
  }

  /**
   * Shows these squares, with x along the top and y down the left.
   * @param {number} left @param {number} top @param {number} width @param {number} height
   */
  frame(left, top, width, height) {
    const side = Math.max(width, height);
    const type = Math.max(side, 6) / 26;
    const rim = Math.max(0.3, side / 100);  // room for a cross on the edge
    const area = { x: left - 0.5 - rim, y: top - 0.5 - rim, width: width + 2 * rim, height: height + 2 * rim };
    filled(this.content, { ...area, viewBox: Object.values(area).join(" ") }, []);
    const margin = type * (0.4 + 0.65 * String(top + height - 1).length);
    this.element.setAttribute("viewBox", `${area.x - margin} ${area.y - type} ${area.width + margin + type / 2} ${area.height + type}`);
    const every = roundStep(side * String(left + width - 1).length / 24);
    /** @param {number} from @param {number} count */
    const labelled = (from, count) => Array.from({ length: count }, (_, i) => from + i).filter((at) => at % every === 0);
    this.axes.setAttribute("font-size", String(type));
    this.axes.replaceChildren(...labelled(left, width).map((x) => svg("text", { x, y: area.y - type / 10, "text-anchor": "middle" }, String(x))),
      ...labelled(top, height).map((y) => svg("text", { x: area.x - type / 5, y: y + type / 3, "text-anchor": "end" }, String(y))));
  }

  /** @param {MouseEvent} event @returns {number | undefined} The cell under the pointer. */
  cellAt(event) {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    const [x, y] = [Math.round(at.x), Math.round(at.y)];
    return x >= 0 && x < this.board.width && y >= 0 && y < this.board.height ? this.cell([x, y]) : undefined;
  }

  /** @param {number} cell @returns {string} */
  name(cell) {
    return `(${this.point(cell)})`;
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
   */
  showSnake(body, fruit, move) {
    const head = body.slice(-1);
    this.chain("body", body);
    this.stamp("tail", body.slice(0, 1), SHAPES.dot);
    this.stamp("head", head, SHAPES.dot);
    this.stamp("fruit", fruit === null ? [] : [fruit], SHAPES.diamond);
    this.stamp("heading", move === undefined ? [] : head, ARROWS[move ?? 0]);
  }

  /** @param {[number, number] | null} point What the head hits. Off the board, the cross lies on the edge. */
  showHit(point) {
    const { width, height } = this.board;
    const cross = point ? `M${clamp(point[0], -0.5, width - 0.5)} ${clamp(point[1], -0.5, height - 0.5)}${SHAPES.cross}` : "";
    this.draw("halo", cross);
    this.draw("fatal", cross);
  }

  /** @param {(number | null)[]} numbers One for each cell, written in its corner. @returns {SVGElement} */
  addNumbers(numbers) {
    const group = svg("g", { class: "numbers" });
    numbers.forEach((number, cell) => {
      const [x, y] = this.point(cell);
      if (number !== null) group.append(svg("text", { x: x - 0.46, y: y - 0.28 }, String(number)));
    });
    this.content.append(group);
    return group;
  }
}

const SNAKE_LAYERS = ["fruit", "body", "tail", "route", "way-loop", "way", "head", "heading", "halo", "fatal"];

/**
 * A layer's look, for a legend.
 * @param {string} layer @param {string} shape @returns {SVGElement}
 */
function swatch(layer, shape) {
  return svg("svg", { class: "swatch", viewBox: "-.5 -.5 1 1" }, svg("path", { class: layer, d: `M0 0${shape}` }));
}

/** @param {[layer: string, shape: string, label: string][]} keys @returns {HTMLElement} */
function legend(keys) {
  return html("div", { class: "legend" }, ...keys.map(([layer, shape, label]) => html("span", {}, swatch(layer, shape), label)));
}
