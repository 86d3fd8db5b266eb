// The settings that say who plays, on what board and by what rules. Claims and Be the fruit share them.

/** @param {RuleControl} rule @returns {FieldSpec} */
function ruleField({ option, kind, help, examples }) {
  const spec = { name: option, label: capitalised(option.replace(/-/g, " ")), help };
  if (kind === "flag") return { ...spec, flag: true };
  return { ...spec, implied: examples[0], ...(kind === "name" ? { choices: examples } : { suggestions: examples.slice(1) }) };
}

class QuestionForm extends Form {
  /** @param {Setup} setup @param {() => void} submit */
  constructor(setup, submit) {
    super(submit);
    this.setup = setup;
    this.sketchpad = new Sketchpad();
  }

  /** @param {string} player The one chosen at first. @returns {HTMLElement[]} */
  subjectFields(player) {
    /** @param {string} kind */
    const is = (kind) => () => this.value("subject") === kind;
    return this.make(
      { name: "subject", label: "Who plays", choices: [["player", "A built-in player"], ["budget", "A budget that I type"], ["allow", "A move rule that I type"]] },
      { name: "player", label: "Player", choices: this.setup.players, initial: player, when: is("player") },
      { name: "budget", label: "Budget", initial: "min(to_fruit, to_tail - 1)", when: is("budget"),
        help: "The player follows a tour of the board, and may jump this far along it." },
      { name: "allow", label: "Move rule", initial: "jump == 1 || jump <= min(to_fruit, to_tail)", when: is("allow"),
        help: "The player may make any legal move for which this is true." });
  }

  /** @param {string} size @param {() => boolean} [when] @returns {HTMLElement[]} */
  boardFields(size, when) {
    return this.make({ name: "board", label: "Board", initial: size, suggestions: ["3x2", "4x4", "5x4", "6x6", "10x10"], when });
  }

  /** @param {string[]} tours @returns {HTMLElement[]} */
  folds(tours) {
    return [
      fold("Rules", ...this.make({ name: "wrap", label: "Wrap", flag: true, help: "Opposite edges join" }, ...this.setup.rules.map(ruleField))),
      this.sketchpad.element,
      fold("Tour and seed", ...this.make({ name: "tour", label: "Tour", choices: [["", "the default"], ...tours], help: "The cycle that a tour player follows" },
        { name: "seed", label: "Seed", implied: "1", help: "Fixes everything left to chance" })),
      fold("Names in expressions", html("p", {}, html("code", {}, this.setup.variables.join(", "))),
        html("small", { class: "soft" }, "With min, max and the operators of C. The manual's rules.md says what each means."))];
  }

  refresh() {
    super.refresh();
    this.sketchpad.resize(this.fields.get("board")?.applies ? this.size() : "");
  }

  /** @returns {string} The board, from any usual way to write it. */
  size() {
    return this.value("board").replace(/\s*[xX*×]\s*/, "x");
  }

  /** @param {string} command @returns {JobRequest} */
  request(command) {
    const options = this.options(this.setup.options);
    if (options.board) options.board = this.size();
    return this.sketchpad.applyTo({ command, options });
  }

  save() {
    const saved = super.save();
    this.sketchpad.saveIn(saved);
    return saved;
  }

  /** @param {URLSearchParams} saved */
  restore(saved) {
    super.restore(saved);
    this.sketchpad.restore(saved);
  }
}
