// Claims: ask `check`, `prove`, `hunt` or `play` about a player.

/** @param {Setup} setup @param {Remember} remember @returns {Room} */
function claimsRoom(setup, remember) {
  const panel = new JobPanel();
  const form = new QuestionForm(setup, run);
  /** @param {string[]} commands */
  const under = (...commands) => () => commands.includes(form.value("run"));
  const claims = () => form.value("run") !== "play";
  /** @param {string} kind */
  const claimIs = (kind) => () => claims() && form.value("claimed") === kind;
  const onOneBoard = () => form.value("run") !== "prove" || form.value("one-board") !== "";

  form.element.append(
    ...form.make({ name: "run", label: "Question", choices: [["check", "check: every game"], ["prove", "prove: every board"],
      ["hunt", "hunt: hostile fruit"], ["play", "play: random fruit"]] }),
    ...form.subjectFields("shortcut"),
    ...form.make({ name: "one-board", label: "On one board only", flag: true, when: under("prove") }),
    ...form.boardFields("6x6", onOneBoard),
    ...form.make(
      { name: "claimed", label: "Claim", when: claims, choices: [...setup.claims, ["invariant", "an invariant that I type"], ["obeys", "a move rule to obey"]] },
      { name: "invariant", label: "Invariant", initial: "ordered && can_move", when: claimIs("invariant"), help: "What must be true of every unfinished position." },
      { name: "obeys", label: "Rule to obey", initial: "jump <= to_tail", when: claimIs("obeys"), help: "What must be true of every move." },
      { name: "games", label: "Games", initial: "200", implied: "2000", when: under("play") },
      { name: "odds", label: "Work out the exact chances", flag: true, when: under("check") },
      { name: "alone", label: "Use my invariant alone", flag: true, when: () => under("prove")() && claimIs("invariant")() }),
    ...form.folds(["zigzag", "random", "search", "all"]),
    fold("More", ...form.make(
      { name: "time-limit", label: "Time limit", help: `In seconds. This lab allows ${grouped(setup.seconds)}.` },
      { name: "certify", label: "Recheck a proof by the reference rules", flag: true, when: under("check") },
      { name: "any-rules", label: "Either tail, any growth and any start length", flag: true, when: under("prove") },
      { name: "boards", label: "Only these boards", help: "Such as width % 2 == 0", when: () => !onOneBoard() },
      { name: "range", label: "Range of unknowns", implied: "-4..20", when: under("prove"), help: "A capital letter, as in to_tail - K, is an unknown. Its least safe value is sought." },
      { name: "depth", label: "Depth", when: () => under("prove")() && onOneBoard(), help: "Seek a counterexample within this many moves, not a proof." })),
    html("div", { class: "controls actions" }, submitButton("Run")));

  async function run() {
    const saved = form.save();
    saved.set("run", form.value("run"));
    const link = remember(saved);
    const request = form.request(form.value("run"));
    if (claims() && setup.claims.slice(1).includes(form.value("claimed"))) request.options.claim = form.value("claimed");
    const running = panel.run(request);
    panel.reveal();
    const result = await running;
    if (!result) return;
    panel.show(result, link);
    if (!form.markMistake(result.error)) panel.reveal();
  }

  /** @type {[string, string][]} */
  const examples = [
    ["run=check&tail=solid", "A player that wins 2,000 random games in a row, and can die in 8 moves"],
    ["run=prove", "The same player under the usual rules, proved safe on every board"],
    ["run=prove&subject=budget&budget=min(to_fruit,+to_tail+-+K)", "How near to the tail may a shortcut go?"],
    ["run=check&player=astar&board=4x4", "Why the shortest path to the fruit kills"],
    ["run=prove&player=zigzag&claimed=invariant&invariant=can_move&alone=on", "An invariant that is true, but too weak to prove"]];
  panel.output.append(html("p", {}, "Choose a player and a claim, and press Run. ouro proves the claim, or shows a game that breaks it. Or try one of these:"),
    html("ul", {}, ...examples.map(([query, label]) => html("li", {}, html("a", { href: `#claims?${query}` }, label)))));
  return {
    element: html("div", { class: "bench" }, form.element, panel.element),
    restore(saved) {
      form.restore(saved);
      if (saved.has("run")) run();
    },
  };
}
