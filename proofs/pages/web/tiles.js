// A knight's tour built from tiles: each tile's contract, and how the two methods fare on it.

/** @typedef {{attempts: number, generations: number, solved: boolean, records: [attempt: number, length: number][]}} Effort */
/** @typedef {{place: [number, number], entry: number, exits: number[], coin: Effort, warnsdorff: Effort}} Tile */
/** @typedef {{rate: number, population: number, learning: number[], control: number[]}} Learning Mean lengths, by generation. */
/** @typedef {{method: string, side: number, tiles: Tile[], learning: Learning}} Tiling */

/** @param {string} name @param {Effort} effort @returns {Series} The longest path so far, as steps. */
function effortSeries(name, { attempts, solved, records }) {
  /** @type {[number, number][]} */
  const points = records.flatMap(([attempt, length], i) => [[attempt, length], [records[i + 1]?.[0] ?? attempts, length]]);
  return { name: `${name}: ${solved ? "solved" : "not solved"} in ${counted(attempts, "attempt")}`, points };
}

/** @param {Tile} tile @returns {string} */
function whoDidBetter({ coin, warnsdorff }) {
  /** @param {Effort} effort */
  const cost = (effort) => (effort.solved ? effort.attempts : Infinity);
  const learnt = coin.generations > 1 ? `COIN had learnt from ${counted(coin.generations - 1, "generation")} by then.`
    : "COIN learns only between generations, and this was still its first, so it had learnt nothing.";
  if (cost(coin) === cost(warnsdorff)) return `Neither did better. ${learnt}`;
  if (cost(coin) < cost(warnsdorff)) return `COIN did better here. Both methods draw at random, so either can be lucky. ${learnt}`;
  return `Warnsdorff did better here. It always steps to the square with the fewest ways on, and COIN only leans that way. ${learnt}`;
}

/** @param {Learning} learning @returns {HTMLElement} */
function learningPanel({ rate, population, learning, control }) {
  /** @param {string} name @param {number[]} means @returns {Series} */
  const series = (name, means) => ({ name, points: means.map((mean, i) => [i + 1, mean]) });
  return html("div", { class: "learning" }, html("h2", {}, "Does COIN learn?"),
    lineChart([series(`learning rate ${rate}`, learning), series("learning rate 0", control)], "generation", "mean squares in a path",
      { floor: Math.min(...learning, ...control) }),
    html("p", {}, `A tile is usually solved too soon for learning to show. So here COIN goes on with tile 0 after solving it, for ${learning.length} `,
      `generations of ${grouped(population)} attempts. A line that climbs away from rate 0 has learnt.`));
}

class TilePanels {
  /** @param {Tour} tour @param {Tiling} tiling @param {BoardView} view The whole board. */
  constructor(tour, tiling, view) {
    const { method, side, tiles } = tiling;
    this.tour = tour;
    this.tiling = tiling;
    this.view = view;
    this.cells = side * side;
    this.locked = -1;
    this.enlarged = new BoardView(tour.board, ["locked", "seams", "links c0", "connectors", "closing", "exits", "fruit"]);
    this.enlarged.element.classList.add("enlarged");
    this.cycle = new BoardView({ width: tour.board.width / side, height: tour.board.height / side, wrap: false, walls: [] }, ["locked", "links c0", "current"]);
    this.contract = html("dl", { class: "contract" });
    this.race = html("div", { class: "race" });
    this.choice = html("select", { "aria-label": "Tile" }, ...tiles.map(({ place }, i) => html("option", {}, `Tile ${i} at (${place})`)));
    this.choice.addEventListener("change", () => this.select(this.choice.selectedIndex));

    this.places = tiles.map((tile) => this.cycle.cell(tile.place));
    this.cycle.chain("links c0", [...this.places, this.places[0]]);
    this.cycle.element.classList.add("cycle");
    if (tiles.length <= 64) this.cycle.addNumbers(this.places.map((_, cell) => this.places.indexOf(cell)));
    for (const board of [view, this.enlarged]) board.draw("seams", view.lines(side));
    this.selectOnClick(view, side);
    this.selectOnClick(this.cycle, 1);

    /** @param {"coin" | "warnsdorff"} name */
    const total = (name) => grouped(tiles.reduce((sum, tile) => sum + tile[name].attempts, 0));
    this.aside = [html("h2", {}, "A tile's contract"), html("p", {}, this.choice, html("span", { class: "soft" }, " or click one")),
      this.enlarged.element, legend([["fruit", SHAPES.diamond, "entry"], ["exits", SHAPES.ring, "allowed exit"]]), this.contract];
    this.sections = [html("section", { class: "row" },
      html("div", {}, this.race, html("p", { class: "soft" }, `Over all ${counted(tiles.length, "tile")}, COIN took ${total("coin")} attempts and Warnsdorff `,
        `${total("warnsdorff")}. The tour uses ${method === "coin" ? "COIN" : "Warnsdorff"}'s paths; the other was run on the same contracts.`)),
      learningPanel(tiling.learning), html("div", {}, html("h2", {}, "The cycle of tiles"), this.cycle.element))];
  }

  /** @param {BoardView} board @param {number} side Of a tile on it. */
  selectOnClick(board, side) {
    board.element.classList.add("clickable");
    board.element.addEventListener("click", (event) => {
      const cell = board.cellAt(event);
      if (cell === undefined) return;
      const [x, y] = board.point(cell);
      this.select(this.places.indexOf(this.cycle.cell([Math.floor(x / side), Math.floor(y / side)])));
    });
  }

  /** @param {Tile} tile @returns {string} */
  outline({ place: [x, y] }) {
    const { side } = this.tiling;
    return `M${x * side - 0.5} ${y * side - 0.5}h${side}v${side}h${-side}z`;
  }

  /** @param {number} made The moves made so far. @returns {[string, string][]} What there is to count. */
  follow(made) {
    const { tiles } = this.tiling;
    const locked = Math.floor(made / this.cells);
    if (locked !== this.locked) {
      this.locked = locked;
      this.view.draw("locked", tiles.slice(0, locked).map((tile) => this.outline(tile)).join(""));
      this.cycle.stamp("locked", this.places.slice(0, locked), SHAPES.square);
      this.select(Math.min(locked, tiles.length - 1));
    }
    return [["tiles locked", `${locked} of ${tiles.length}`]];
  }

  /** @param {number} index */
  select(index) {
    const { view, enlarged, cells, tiling: { side, tiles }, tour: { links } } = this;
    const tile = tiles[index];
    const own = links.slice(index * cells, (index + 1) * cells);
    const [exit, next] = own[cells - 1];
    this.choice.selectedIndex = index;
    view.draw("current", this.outline(tile));
    this.cycle.stamp("current", [this.places[index]], SHAPES.square);
    // Two more squares all round hold the connector's far end.
    enlarged.showAround(view.cell([tile.place[0] * side + side / 2, tile.place[1] * side + side / 2]), side + 4);
    enlarged.draw("locked", this.outline(tile));
    enlarged.chain("links c0", own.map(([from]) => from));
    const closes = index === tiles.length - 1;
    enlarged.chain("connectors", closes ? [] : [exit, next]);
    enlarged.chain("closing", closes ? [exit, next] : []);
    enlarged.stamp("fruit", [tile.entry], SHAPES.diamond);
    enlarged.stamp("exits", tile.exits, SHAPES.ring);
    this.contract.replaceChildren(...definitions([["enter at", view.name(tile.entry)], ["leave from", tile.exits.map((cell) => view.name(cell)).join(" ")],
      [closes ? "closing move" : "connector", `${view.name(exit)} to ${view.name(next)}`]]));
    this.race.replaceChildren(html("h2", {}, `COIN beside Warnsdorff, on tile ${index}`),
      lineChart([effortSeries("COIN", tile.coin), effortSeries("Warnsdorff", tile.warnsdorff)], "attempts", `longest path so far, of ${cells} squares`,
        { floor: Math.min(tile.coin.records[0][1], tile.warnsdorff.records[0][1], cells - 4) }),
      html("p", {}, whoDidBetter(tile)));
  }
}
