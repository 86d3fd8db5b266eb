// Knights: build a knight's tour, step through it, and compare the runs.

/** @param {Setup} setup @param {Remember} remember @returns {Room} */
function knightsRoom(setup, remember) {
  const panel = new JobPanel();
  const form = new Form(run);
  const byCoin = () => form.value("method") === "coin";
  const tiled = () => byCoin() || form.value("method") === "warnsdorff";
  form.element.append(...form.make(
    { name: "board", label: "Board", initial: "24x24", suggestions: ["8x8", "16x16", "24x24", "32x24", "64x64"], help: "For tiles: 8x8, or multiples of 8 from 16 up." },
    { name: "method", label: "Method", choices: [["coin", "COIN, in tiles"], ["warnsdorff", "Warnsdorff, in tiles"], "blocks", ["parberry", "Parberry"]],
      help: "COIN learns which steps to take. Warnsdorff steps to the square with the fewest ways on. The other two join small tours." },
    { name: "tiles", label: "Cycle of tiles", choices: [["fold", "fold: a fixed zig-zag"], ["search", "search: a random cycle"]], implied: "fold", when: tiled },
    { name: "population", label: "Population", implied: "100", when: byCoin, help: "The attempts in one generation. COIN learns between generations." },
    { name: "learning-rate", label: "Learning rate", implied: "0.05", when: byCoin, help: "From 0, which learns nothing, to 1." },
    { name: "attempts", label: "Attempts", implied: "2000", when: tiled, help: "On one contract, before going back a tile." },
    { name: "seed", label: "Seed", implied: "1" }),
  html("div", { class: "controls actions" }, submitButton("Run")));

  /** @type {Map<string, Content[]>} A row for each link. */
  const runs = new Map();
  const comparison = html("section", { class: "runs", hidden: "" });

  /** @param {JobResult} result @param {string} link */
  function record({ command, report }, link) {
    if (report.verdict !== "proved") return;
    const { attempts, generations, backtracks } = report;
    runs.set(link, [html("a", { href: link }, command.replace(/^.*--board /, "").replace(/--(method )?/g, "")),
      ...(attempts ? [grouped(attempts.total), attempts.mean.toFixed(2), grouped(attempts.most), generations ? grouped(generations.total) : "–", grouped(backtracks)]
        : Array(5).fill("–"))]);
    comparison.hidden = runs.size < 2;
    comparison.replaceChildren(html("h2", {}, "Your runs, side by side"),
      table([["run", "attempts", "a tile", "most", "generations", "failed seams"], ...runs.values()], "Runs"));
  }

  async function run() {
    const link = remember(form.save());
    const result = await panel.run({ command: "tour build", options: { piece: "knight", ...form.options(setup.options) } });
    if (!result) return;
    record(result, link);
    panel.show(result, link);
    if (!form.markMistake(result.error)) panel.reveal();
  }

  panel.element.prepend(comparison);
  return {
    element: html("div", { class: "bench" }, form.element, panel.element),
    restore(saved) {
      form.restore(saved);
      run();
    },
  };
}
