// The course. Each lesson comes from its file in docs/course, and gains buttons that run its commands and a
// judge for its exercise. docs/lab.md describes how a lesson states its exercise.

/**
 * @typedef {object} Trial A command that an answer must pass.
 * @property {string} run In it, {0} stands for the first answer, and so on.
 * @property {string[]} [input] Its lines.
 * @property {string} [verdict] The one that it must give. It may be {0} too.
 * @property {string} [once_in] A chance in its report. The first answer must be within a factor of two of its reciprocal.
 * @property {string} otherwise What to say if it fails.
 */
/** @typedef {{label: string, whole?: boolean, choices?: (string | [string, string])[]}} Blank */
/** @typedef {{blanks: Blank[], trials: Trial[]}} Exercise */

/**
 * @param {string} line @param {Setup} setup @param {(word: string) => string} fill Applied to each word.
 * @returns {JobRequest | undefined} Undefined if the lab cannot run it, as when it reads a file.
 */
function requestOf(line, setup, fill = (word) => word) {
  const words = [...line.matchAll(/'([^']*)'|\S+/g)].map(([word, quoted]) => ({ text: fill(quoted ?? word), isOption: word.startsWith("--") }));
  const first = words.findIndex(({ isOption }) => isOption);
  const [program, ...command] = words.slice(0, first < 0 ? undefined : first).map(({ text }) => text).filter((text) => text !== "-");
  if (program !== "ouro" || !setup.commands.includes(command.join(" "))) return undefined;
  /** @type {Options} */
  const options = {};
  for (let i = first; i >= 0 && i < words.length; i++) {
    const name = words[i].text.slice(2);
    if (!words[i].isOption) return undefined;
    const value = words[i + 1]?.isOption === false ? words[++i].text : true;
    if (name === "out" || name === "html") continue;  // the lab shows the page, and keeps no file
    if (!setup.options.includes(name)) return undefined;
    options[name] = value;
  }
  return { command: command.join(" "), options };
}

/** @param {Trial} trial @param {JobResult} result @param {(word: string) => string} fill @returns {boolean} */
function passes({ verdict, once_in }, { report }, fill) {
  if (once_in === undefined) return report.verdict === fill(verdict ?? "");
  return Math.abs(Math.log2(Number(fill("{0}")) * report[once_in])) <= 1;
}

class Lesson {
  /** @param {number} number From 1. @param {Setup} setup @param {Remember} remember */
  constructor(number, setup, remember) {
    this.setup = setup;
    /** @param {string[][]} entries */
    this.remember = (entries) => remember(new URLSearchParams([["lesson", String(number)], ...entries]));
    /** @type {(() => void)[]} */
    this.examples = [];
    /** @type {Form | undefined} */
    this.answers = undefined;
    // The lessons are part of the program, so their markup is trusted.
    this.element = html("article", { class: "lesson" }, ...new DOMParser().parseFromString(setup.lessons[number - 1], "text/html").body.childNodes);
    this.title = this.element.querySelector("h1")?.textContent ?? "";
    for (const link of this.element.querySelectorAll("a")) link.replaceWith(...link.childNodes);  // the manual is not served
    for (const grid of this.element.querySelectorAll("table")) grid.replaceWith(html("div", { class: "scroll", tabindex: 0 }, grid.cloneNode(true)));
    for (const block of this.element.querySelectorAll("code.language-console"))
      block.parentElement?.replaceWith(...(block.textContent ?? "").split(/^\$ /m).slice(1).flatMap((example) => this.example(example.trimEnd())));
    for (const node of [...this.element.childNodes])
      if (node instanceof Comment && node.data.startsWith(" exercise")) node.replaceWith(...this.exercise(JSON.parse(node.data.slice(" exercise".length))));
  }

  /** @param {string} text A command, and some of what it prints. @returns {HTMLElement[]} */
  example(text) {
    const [line, ...printed] = text.split("\n");
    const row = html("div", { class: "example" }, html("pre", {}, html("code", {}, html("b", {}, `$ ${line}`), ...printed.map((shown) => `\n${shown}`))));
    const request = requestOf(line, this.setup);
    if (!request) return [row];
    const panel = new JobPanel();
    const index = String(this.examples.length);
    const run = async () => {
      const link = this.remember([["example", index]]);
      row.closest("details")?.setAttribute("open", "");
      const result = await panel.run(request);
      if (!result) return;
      panel.show(result, link);
      row.scrollIntoView();
    };
    this.examples.push(run);
    row.append(button("Run", run));
    return [row, panel.element];
  }

  /** @param {Exercise} exercise @returns {HTMLElement[]} */
  exercise({ blanks, trials }) {
    const panel = new JobPanel();
    const judgement = html("p", { class: "judgement", role: "status" });
    /** @param {boolean | undefined} right @param {string} words */
    const say = (right, words) => filled(judgement, { class: `judgement ${right ?? ""}` }, []).replaceChildren(words);
    /** @type {Form} */
    const form = new Form(async () => {
      const link = this.remember([...form.save()]);
      const answers = [...form.fields.values()];
      const unfit = answers.find(({ value }, i) => value === "" || (blanks[i].whole && !/^-?\d{1,9}$/.test(value)));
      if (unfit) return unfit.mark(unfit.value === "" ? "Give an answer." : "Give a whole number.");
      /** @param {string} word */
      const fill = (word) => word.replace(/\{(\d)\}/g, (_, i) => answers[i].value);
      say(undefined, "ouro is judging your answer.");
      for (const trial of trials) {
        const request = requestOf(trial.run, this.setup, fill);
        const result = request && await panel.run({ ...request, input: trial.input?.join("\n") });
        if (!result) return undefined;
        panel.show(result, link);
        if (result.error !== undefined) return say(false, "Not judged: see the message below.");
        if (!passes(trial, result, fill)) return say(false, `Not yet. ${trial.otherwise}`);
      }
      return say(true, "Right.");
    });
    this.answers = form;
    form.element.classList.add("exercise");
    form.element.append(...form.make(...blanks.map(({ label, choices }, i) => ({ name: `answer-${i}`, label, choices: choices && ["", ...choices] }))),
      html("div", { class: "controls" }, submitButton("Judge my answer")), judgement);
    return [form.element, panel.element];
  }

  /** @param {URLSearchParams} saved */
  restore(saved) {
    if (saved.has("example")) this.examples[Number(saved.get("example"))]?.();
    if (!saved.has("answer-0")) return;
    this.answers?.restore(saved);
    this.answers?.element.requestSubmit();
    this.answers?.element.scrollIntoView();
  }
}

/** @param {Setup} setup @param {Remember} remember @returns {Room} */
function courseRoom(setup, remember) {
  const lessons = setup.lessons.map((_, i) => new Lesson(i + 1, setup, remember));
  const choice = html("select", { "aria-label": "Lesson" }, ...lessons.map(({ title }) => html("option", {}, title)));
  const shown = html("div");
  /** @param {number} index */
  const open = (index) => { location.hash = `course?lesson=${index + 1}`; };
  const next = button("Next lesson", () => open(choice.selectedIndex + 1));
  choice.addEventListener("change", () => open(choice.selectedIndex));
  return {
    element: html("div", {}, html("div", { class: "lesson lessons controls" }, choice), shown, html("div", { class: "lesson controls" }, next)),
    restore(saved) {
      const index = clamp(parseInt(saved.get("lesson") ?? "", 10) || 1, 1, lessons.length) - 1;
      choice.selectedIndex = index;
      next.hidden = index === lessons.length - 1;
      shown.replaceChildren(lessons[index].element);
      scrollTo(0, 0);
      lessons[index].restore(saved);
    },
  };
}
