// The lab's four rooms. The address says which is open and holds its settings: #claims?run=check&tail=solid

/** @typedef {{option: string, kind: string, help: string, examples: string[]}} RuleControl The first example is the default. */
/**
 * @typedef {object} Setup
 * @property {string[]} players
 * @property {string[]} claims The first is the default.
 * @property {string[]} variables
 * @property {RuleControl[]} rules
 * @property {string[]} commands Those that the server will run,
 * @property {string[]} options and the options that it takes.
 * @property {number} seconds For each job.
 * @property {string[]} lessons As HTML.
 */
/** @typedef {{element: HTMLElement, restore: (saved: URLSearchParams) => void}} Room */
/** @typedef {(saved: URLSearchParams) => string} Remember Puts a room's settings in the address, and returns the link. */

/** @param {Setup} setup */
function openLab(setup) {
  /** @type {[string, string, (setup: Setup, remember: Remember) => Room][]} */
  const plans = [["claims", "Claims", claimsRoom], ["fruit", "Be the fruit", (...given) => new FruitRoom(...given)],
    ["course", "The course", courseRoom], ["knights", "Knights", knightsRoom]];
  const doors = plans.map(([name, title, make]) => {
    // It leads back to the room as it was left.
    const tab = html("a", { href: `#${name}` }, title);
    const room = make(setup, (saved) => {
      tab.hash = `${name}?${saved}`;
      if (!room.element.hidden && location.hash !== tab.hash) history.pushState(null, "", tab.hash);
      return tab.href;
    });
    return { name, title, tab, room, visited: false };
  });

  function follow() {
    const [name, ...query] = location.hash.slice(1).split("?");
    const door = doors.find((one) => one.name === name) ?? doors[0];
    for (const { tab, room } of doors) {
      room.element.hidden = room !== door.room;
      tab.setAttribute("aria-current", room === door.room ? "page" : "false");
    }
    document.title = `ouro lab: ${door.title}`;
    if (door.visited && location.hash === door.tab.hash) return;
    door.visited = true;
    door.tab.hash = location.hash || door.name;
    door.room.restore(new URLSearchParams(query.join("?")));
  }

  document.body.append(html("nav", {}, html("b", {}, "ouro lab"), ...doors.map(({ tab }) => tab)), html("main", {}, ...doors.map(({ room }) => room.element)));
  addEventListener("hashchange", follow);
  follow();
}

fetch("setup.json").then((response) => response.json()).then(openLab);
