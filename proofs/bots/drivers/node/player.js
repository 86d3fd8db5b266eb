// Answers one request: puts the bot's state back, and runs its move once for each outcome of its dice.
"use strict";

const { Run, fairSampler, sampledRuns, withDice } = require("./dice");
const { doubt, doubts } = require("./doubts");
const { State, Uncopyable } = require("./state");

const MOVES = ["up", "down", "left", "right", "none"];
const NO_WORD =
  "ouro cannot see a JavaScript bot's closures and module variables. If they hold no state, say so with --stateless";

const UNFORESEEN = {
  enumerable: false,
  get: () => doubt("it reads `new_game` in code that ouro did not find; name it in the exported function"),
};

/** An answer that is no move. */
class Refusal {
  /** @param {{error: string} | {decline: string}} answer */
  constructor(answer) {
    this.answer = answer;
  }
}

/** @param {any} result */
function movesIn(result) {
  if (result?.decline !== undefined) throw new Refusal({ decline: String(result.decline) });
  /** @type {unknown[]} */
  const words = Array.isArray(result) ? result : [result];
  const moves = words.map((word) => {
    const text = typeof word === "string" ? word.toLowerCase() : (word ?? "none");
    const move = MOVES.find((name) => text === name || text === name[0]);
    if (move) return move;
    throw new Refusal({
      error: `it returned ${require("util").inspect(result).slice(0, 200)}, not up, down, left, right, an array of those, or nothing`,
    });
  });
  return moves.length > 0 ? moves : ["none"];
}

/** @typedef {{moves: string[], memory: object | undefined, chance: number}} Outcome */

/** @param {Outcome[]} outcomes */
function lineOf(outcomes) {
  const [{ moves, memory }] = outcomes;
  if (outcomes.length === 1 && moves.length === 1 && !memory && !doubts.first) return moves[0];
  /** @type {Map<string, number>} */
  const chances = new Map();
  for (const { moves, memory, chance } of outcomes) {
    for (const move of moves) {
      const entry = JSON.stringify({ move, memory, doubt: doubts.first });
      chances.set(entry, (chances.get(entry) ?? 0) + (moves.length === 1 ? chance : NaN));
    }
  }
  const total = [...chances.values()].reduce((sum, chance) => sum + chance);
  const entries = [...chances].map(([entry, chance]) =>
    total ? `${entry.slice(0, -1)},"chance":${Math.max(chance / total, 1e-300)}}` : entry,
  );
  return `[${entries.join(",")}]`;
}

class Player {
  /**
   * @param {string} name
   * @param {any} bot
   * @param {object | undefined} owner  the exported object of which the bot is a member
   * @param {boolean} hasWord  that all its state is in its fields
   * @param {() => void} keepAlive  due before each run of a move
   */
  constructor(name, bot, owner, hasWord, keepAlive) {
    this.bot = bot;
    this.isClass = /^class\b|\bthis\.move\s*=[^=]/.test(String(bot)) || typeof bot.prototype?.move === "function";
    this.owner = !this.isClass && /\bthis\b/.test(String(bot)) ? owner : undefined;
    this.hasWord = hasWord;
    this.keepAlive = keepAlive;
    this.state = new State({ [name]: bot, this: this.owner });
    // A function that asks whether the game is new has that much state, which an empty memory shows.
    this.omitsNewGame =
      !this.isClass && ![...this.state.sources.values()].some(({ text }) => text.includes("new_game"));
    /** @type {any} */
    this.instance = undefined;
    /** @type {string | undefined} the memory of the state that the instance is in */
    this.known = undefined;
    this.isLost = false; // once its state cannot be copied, the bot plays on as it is
    if (!hasWord) doubt(NO_WORD);
  }

  /** @param {string} line */
  answer(line) {
    // A move that may change what we cannot put back is run only once.
    if (!this.hasWord || this.isLost) return lineOf([this.playOnce(line)]);
    /** @type {Outcome[]} */
    let outcomes = [];
    let run = new Run([]);
    for (let next = /** @type {Run | undefined} */ (run); next && !this.isLost; next = run.next())
      outcomes.push(this.play(line, (run = next)));
    if (run.sampler && !this.isLost) {
      outcomes = [];
      for (const sample of sampledRuns(line)) this.isLost || outcomes.push(this.play(line, sample));
    }
    return lineOf(this.isLost ? outcomes.slice(-1) : outcomes);
  }

  /**
   * The count of rolls is in the memory, so that a game can be played again and yet a position can get new dice.
   * @param {string} line
   * @returns {Outcome}
   */
  playOnce(line) {
    const fair = fairSampler(line);
    let rolls = 0;
    const outcome = this.play(line, new Run([], () => (rolls++, fair())));
    rolls += JSON.parse(line).memory?.rolls ?? 0;
    return rolls > 0 ? { ...outcome, memory: { ...outcome.memory, rolls } } : outcome;
  }

  /** @param {string} line @param {Run} run @returns {Outcome} */
  play(line, run) {
    this.keepAlive();
    const { memory: { rolls, ...fields } = /** @type {any} */ ({}), ...request } = JSON.parse(line);
    const hasFields = "this" in fields;
    // A memory is of some other game, asked about before the doubt was heard. No move would be the bot's.
    if (this.isLost && hasFields) return { moves: ["none"], memory: undefined, chance: 1 };
    if (hasFields && JSON.stringify(fields) !== this.known) this.instance = this.state.restore(fields);
    const isNew = this.isLost ? request.new_game : !hasFields;
    if (this.omitsNewGame) Object.defineProperty(request, "new_game", UNFORESEEN);
    const moves = movesIn(
      withDice(run, () => {
        if (!this.isClass) return this.bot.call(this.owner, request);
        if (isNew || !this.instance) this.instance = new this.bot();
        return this.instance.move(request);
      }),
    );
    if (this.owner && this.state.hasChanged(this.owner))
      doubt("it changes the object that it is exported in, which all games share; make it a class");
    return { moves, memory: this.isClass ? this.capture() : this.omitsNewGame ? undefined : {}, chance: run.chance };
  }

  /**
   * The line that sets the first field named, or else the class's.
   * @param {string} message
   */
  placeOf(message) {
    const field = /`this\.(\w+)/.exec(message)?.[1];
    const sources = [...this.state.sources.values()].filter(({ text }) => text.includes(`this.${field} =`));
    const source = sources[0] ?? this.state.sources.get(this.bot.prototype);
    if (!source) return "";
    const lines = source.text.split("\n");
    // A class is placed at its constructor.
    const first =
      source.line -
      Math.max(
        0,
        lines.findIndex((line) => /\bconstructor\s*\(/.test(line)),
      );
    const offset = Math.max(
      0,
      lines.findIndex((line) => new RegExp(`\\b${field}\\s*=`).test(line)),
    );
    return ` (${source.file.split("/").pop()}, line ${first + offset})`;
  }

  capture() {
    if (this.isLost) return undefined;
    try {
      const fields = this.state.capture(this.instance);
      this.known = JSON.stringify(fields);
      if (this.known.length > 500_000) throw new Uncopyable("it takes over 500 kB");
      return fields;
    } catch (error) {
      if (!(error instanceof Uncopyable)) throw error;
      doubt(`its state cannot be copied: ${error.message}${this.placeOf(error.message)}`);
      this.isLost = true;
      return undefined;
    }
  }
}

module.exports = { Player, Refusal };
