// A tour as it grows and, for one built from tiles, the laboratory around it.

/** @typedef {[from: number, to: number, squares: number, legal: number]} Link */
/** @typedef {{board: Board, is_tour: boolean, links: Link[]}} Tour */
/** @typedef {{attempts: number, generations: number, lengths: number[], solved: boolean}} Effort */
/** @typedef {{place: [number, number], entry: number, exits: number[], coin: Effort, warnsdorff: Effort}} Tile */
/** @typedef {{method: string, side: number, tiles: Tile[]}} Laboratory */

/** @param {string} name @param {Effort} effort @param {string} across @param {number} top @returns {HTMLElement} */
function effortFigure(name, { attempts, generations, lengths, solved }, across, top) {
  const outcome = `${solved ? "solved in" : "not solved in"} ${grouped(attempts)} attempt${attempts === 1 ? "" : "s"}`;
  const padded = [...lengths, ...Array(Math.max(0, 10 - lengths.length)).fill(0)];
  return html("figure", {}, html("figcaption", {}, html("b", {}, name), `: ${outcome}${generations > 0 ? `, generation ${generations}` : ""}`),
    barChart(padded, { low: 0, step: 1, across, top }));
}

/**
 * The panels that follow the current tile.
 * @param {Tour} tour @param {Laboratory} lab @param {BoardView} view
 * @returns {{aside: Element[], below: HTMLElement, show: (locked: number) => void}}
 */
function laboratory(tour, { method, side, tiles }, view) {
  const cells = side * side;
  const cycle = new BoardView({ width: tour.board.width / side, height: tour.board.height / side, wrap: false, walls: [] }, ["locked", "links", "fruit"]);
  const places = tiles.map((tile) => cycle.cell(tile.place));
  cycle.chain("links", [...places, places[0]]);
  cycle.element.setAttribute("class", "cycle");
  view.draw("seams", view.lines(side));
  const contract = html("dl", { id: "contract" });
  const race = html("div", { class: "row", id: "race" });
  /** @param {Tile} tile */
  const outline = ({ place: [x, y] }) => `M${x * side - 0.5} ${y * side - 0.5}h${side}v${side}h${-side}z`;
  /** @param {number} cell */
  const named = (cell) => `(${view.point(cell)})`;
  let shown = -1;

  /** @param {number} locked */
  function show(locked) {
    if (locked === shown) return;
    shown = locked;
    const index = Math.min(locked, tiles.length - 1);
    const tile = tiles[index];
    const [exit, next] = tour.links[(index + 1) * cells - 1];
    view.draw("locked", tiles.slice(0, locked).map(outline).join(""));
    view.draw("current", locked < tiles.length ? outline(tile) : "");
    view.stamp("fruit", locked < tiles.length ? [tile.entry] : [], SHAPES.diamond);
    view.stamp("exits", locked < tiles.length ? tile.exits : [], SHAPES.ring);
    cycle.stamp("locked", places.slice(0, locked), SHAPES.square);
    cycle.stamp("fruit", [places[index]], SHAPES.diamond);
    contract.replaceChildren(...definitions([["tile", `${index + 1}, at (${tile.place})`], ["enter at", named(tile.entry)],
      ["leave from", tile.exits.map(named).join(" ")],
      [index === tiles.length - 1 ? "closing move" : "connector", `${named(exit)} to ${named(next)}`]]));
    race.replaceChildren(effortFigure("COIN", tile.coin, "generation", cells), effortFigure("Warnsdorff", tile.warnsdorff, "attempt", cells));
  }

  /** @type {[string, string, string][]} */
  const keys = [["locked", SHAPES.square, "locked tile"], ["current", SHAPES.square, "current tile"], ["connectors", "m-.5 0h1", "connector"],
    ["fruit", SHAPES.diamond, "entry"], ["exits", SHAPES.ring, "allowed exit"]];
  const legend = html("div", { class: "toggles legend" }, ...keys.map(([layer, shape, label]) => html("label", {}, swatch(layer, shape), label)));
  const below = html("section", {}, html("h2", {}, "The longest path found on this contract"), race,
    html("p", { class: "soft" }, `The tour uses the path that ${method === "coin" ? "COIN" : "Warnsdorff"} found. The other method was run on the same contract.`));
  return { aside: [html("h2", {}, "This tile's contract"), contract, html("h2", {}, "The cycle of tiles"), cycle.element, legend], below, show };
}

/** @param {Tour} tour @param {Laboratory | undefined} lab @returns {HTMLElement[]} */
function tourSections(tour, lab) {
  const view = new BoardView(tour.board, ["locked", "seams", "links", "current", "current-links", "connectors", "exits", "fruit"]);
  const paths = tour.links.map(([from, to]) => view.link(from, to));
  const cells = lab ? lab.side * lab.side : Infinity;
  const panels = lab && laboratory(tour, lab, view);
  const counters = html("dl", { id: "counters" });

  /** @param {number} made */
  function show(made) {
    const locked = Math.floor(made / cells);
    const settled = lab ? locked * cells : made;
    /** @param {number} i */
    const connects = (i) => (i + 1) % cells === 0;
    view.draw("links", paths.slice(0, settled).filter((_, i) => !connects(i)).join(""));
    view.draw("connectors", paths.slice(0, settled).filter((_, i) => connects(i)).join(""));
    view.draw("current-links", paths.slice(settled, made).join(""));
    const [, , squares, legal] = tour.links[made - 1] ?? [0, 0, 0, 0];
    /** @type {[string, string][]} */
    const tileCount = lab ? [["tiles locked", `${locked} of ${lab.tiles.length}`]] : [];
    counters.replaceChildren(...definitions([...tileCount, ["unique squares", grouped(squares)], ["legal moves", grouped(legal)]]));
    panels?.show(locked);
  }

  const last = paths.length;
  const controls = timeline({ last, start: last, speed: Math.max(8, Math.min(64, last / 10)), show });
  return [html("section", { class: "split" }, html("div", {}, view.element, controls),
    html("aside", {}, html("h2", {}, tour.is_tour ? "The tour so far" : "The moves in the file"), counters, ...(panels?.aside ?? []))),
  ...(panels ? [panels.below] : [])];
}
