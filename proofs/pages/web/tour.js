// A tour as it grows, or the moves of a file that fails to be one.

/** @typedef {[from: number, to: number, squares: number, legal: number]} Link With the counts so far. */
/** @typedef {{board: Board, is_tour: boolean, links: Link[]}} Tour */

/**
 * Runs of links in which each begins where the last ended.
 * @param {Link[]} links @returns {{numbers: number[], count: number, cycles: number}} `numbers` has each link's run.
 */
function strandsOf(links) {
  let [count, cycles, start] = [0, 0, -1];
  const numbers = links.map(([from, to], i) => {
    if (i === 0 || from !== links[i - 1][1]) [count, start] = [count + 1, from];
    if (to === start) cycles += 1;
    return count - 1;
  });
  return { numbers, count, cycles };
}

/** @param {Tour} tour @param {Tiling | undefined} tiling @returns {HTMLElement[]} */
function tourSections(tour, tiling) {
  const { links } = tour;
  const last = links.length;
  const colours = Array.from({ length: SERIES_COLOURS }, (_, i) => `links c${i}`);
  const view = new BoardView(tour.board, ["locked", "seams", ...colours, "illegal", "current", "connectors", "closing", "start", "knight"]);
  const strands = strandsOf(links);
  const tiles = tiling && new TilePanels(tour, tiling, view);
  const layers = links.map(([, to, , legal], i) => {
    if (legal === (links[i - 1]?.[3] ?? 0)) return "illegal";
    if (i === last - 1 && strands.count === 1 && to === links[0][0]) return "closing";
    return tiles && (i + 1) % tiles.cells === 0 ? "connectors" : colours[strands.numbers[i] % SERIES_COLOURS];
  });
  const paths = links.map(([from, to]) => view.link(from, to));
  const used = new Set(layers);
  const counters = html("dl", { class: "counters" });
  view.stamp("start", [links[0][0]], SHAPES.ring);

  /** @param {number} made */
  function show(made) {
    for (const layer of used) view.draw(layer, paths.filter((_, i) => i < made && layers[i] === layer).join(""));
    const [, head, squares, legal] = links[made - 1] ?? [0, links[0][0], 1, 0];
    view.stamp("knight", [head], SHAPES.dot);
    /** @type {[string, string][]} */
    const counts = [["head", view.name(head)], ["unique squares", grouped(squares)], ["legal moves", grouped(legal)]];
    if (strands.count > 1) counts.push([strands.cycles === strands.count ? "separate cycles" : "separate pieces", `${grouped(strands.count)}, told apart by colour`]);
    counters.replaceChildren(...definitions([...counts, ...(tiles?.follow(made) ?? [])]));
  }

  /** @type {[string, string, string][]} */
  const keys = [["start", SHAPES.ring, "start"], ["knight", SHAPES.dot, "head"], ["closing", SHAPES.stroke, "closing move"],
    ["connectors", SHAPES.stroke, "connector"], ["illegal", SHAPES.stroke, "not a legal move"]];
  const timeline = new Timeline({ last, start: last, speed: clamp(last / 10, 8, 64), show });
  const stage = html("div", { role: "group", "aria-label": "The tour. The arrow keys step, and the space bar plays" }, view.element, timeline.element);
  timeline.takeKeysIn(stage);
  return [html("section", { class: "split" }, stage,
    html("aside", {}, html("h2", {}, tour.is_tour ? "The tour so far" : "The moves in the file"), counters,
      legend(keys.filter(([layer, shape]) => shape !== SHAPES.stroke || used.has(layer))), ...(tiles?.aside ?? []))),
  ...(tiles?.sections ?? [])];
}
