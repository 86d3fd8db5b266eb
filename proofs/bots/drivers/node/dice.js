// Stands in for Math.random, so that a move can be run once for every outcome of its dice.
// A number cannot tell what is done with it, so the text round each call decides which outcomes differ.
"use strict";

const { readFileSync } = require("fs");
const { callerOf, doubt, isOwn } = require("./doubts");

const MOST_WAYS = 2000; // of the dice in one move
const SAMPLES = 8;
const HIGHEST = 1 - 2 ** -53;
const PROBE = 2 ** -60; // Math.floor gets n times this, and so learns n

/** The outcomes in one run of a move: those of the script, and after it the first of each. */
class Run {
  /**
   * @param {number[]} script
   * @param {() => number} [sampler]  in place of the script
   */
  constructor(script, sampler) {
    this.script = script;
    this.sampler = sampler;
    /** @type {{outcome: number, count: number}[]} */
    this.rolls = [];
    this.ways = 1;
    this.chance = 1; // NaN if it is not known
  }

  /** @param {number} count */
  pick(count) {
    const outcome = this.script[this.rolls.length] ?? 0;
    this.rolls.push({ outcome, count });
    return outcome;
  }

  /**
   * From here on the outcomes are sampled.
   * @param {string} cause
   * @param {CallSite | undefined} site
   */
  giveUp(cause, site) {
    doubt(cause, site);
    this.sampler = fairSampler("");
    return this.sampler();
  }

  /** The run that covers the next outcome, if there is one. */
  next() {
    const rolls = [...this.rolls];
    if (!this.sampler && rolls.length < this.script.length)
      doubt("it did not roll its dice again when a move was repeated, so it keeps a roll outside its fields");
    while (rolls.length > 0 && rolls[rolls.length - 1].outcome + 1 === rolls[rolls.length - 1].count) rolls.pop();
    if (this.sampler || rolls.length === 0) return undefined;
    return new Run(rolls.map(({ outcome }, index) => outcome + Number(index === rolls.length - 1)));
  }
}

/** @param {string} seed */
function fairSampler(seed) {
  let count = 0;
  return () => require("crypto").createHash("sha256").update(`${count++} ${seed}`).digest().readUIntBE(0, 6) / 2 ** 48;
}

/**
 * Some fair runs, and two that begin with an extreme.
 * @param {string} seed
 */
function sampledRuns(seed) {
  const fair = fairSampler(seed);
  const extremes = [[0], [HIGHEST]].map((first) =>
    Object.assign(new Run([], () => first.pop() ?? fair()), { chance: 1e-9 }),
  );
  return [...Array.from({ length: SAMPLES }, () => new Run([], fair)), ...extremes];
}

const OPERAND = String.raw`(?:[\w$.]+(?:\[[\w$.]+\][\w$.]*)*|\([\w$.\s+*\-\[\]]*\))`;
const STARTS = String.raw`(?:[(,;{?:=]|&&|\|\||=>|\breturn)\s*`;
const ENDS = String.raw`\s*(?:[),;?:}]|&&|\|\|)`;
/** @param {string} text  in which @ stands for the call */
const form = (text) => new RegExp(text.replace("@", "\0"));
const INDEX = [
  form(String.raw`Math\.floor\(\s*@\s*\*\s*${OPERAND}\s*\)`),
  form(String.raw`Math\.floor\(\s*${OPERAND}\s*\*\s*@\s*\)`),
];
const COMPARED = [form(String.raw`${STARTS}@\s*[<>](?![<>])`), form(String.raw`[^<>=][<>]=?\s*@${ENDS}`)];
const LITERAL = form(String.raw`${STARTS}@\s*[<>]=?\s*(\d*\.?\d+(?:e-?\d+)?)${ENDS}`);
const SHUFFLE = [String.raw`@\s*-\s*0?\.5`, String.raw`0?\.5\s*-\s*@`].map((sign) =>
  form(String.raw`\.sort\(\s*\([\w\s,]*\)\s*=>\s*${sign}\s*\)`),
);

/**
 * @typedef {{kind: "other"} | {kind: "index", floorAt: number} | {kind: "compared", low: number}} Use
 * `floorAt` is the position of the call of Math.floor, and `low` the chance of the lower side.
 */

/** @param {CallSite} site @returns {Use} */
function readUse(site) {
  const file = site.getFileName() ?? "";
  const source = isOwn(file)
    ? readFileSync(file.startsWith("file:") ? require("url").fileURLToPath(file) : file, "utf8")
    : "";
  const at = site.getPosition() - "Math.".length;
  const call = "Math.random()";
  if (!source.startsWith(call, at)) return { kind: "other" };
  // The end of a comment must not pass for an operator.
  const before = source.slice(Math.max(0, at - 200), at).replace(/\/\/.*\s*$/, "//");
  const text = `${before}\0${source.substr(at + call.length, 200)}`;
  if (INDEX.some((pattern) => pattern.test(text))) return { kind: "index", floorAt: source.lastIndexOf("floor(", at) };
  if (SHUFFLE.some((pattern) => pattern.test(text))) return { kind: "compared", low: 0.5 };
  if (!COMPARED.some((pattern) => pattern.test(text))) return { kind: "other" };
  return { kind: "compared", low: Math.min(1, Number(LITERAL.exec(text)?.[1])) };
}

/** @type {Map<string, Use>} */
const uses = new Map();
/** @type {{run: Run, probed: CallSite | undefined, floorAt: number}} */
const dice = { run: new Run([]), probed: undefined, floorAt: 0 };
const TOO_MANY = `one move can go over ${MOST_WAYS.toLocaleString("en")} ways, so they were sampled`;
const floor = Math.floor;

function random() {
  const { run } = dice;
  if (run.sampler) return run.sampler();
  const site = callerOf(random);
  const place = `${site?.getFileName()}:${site?.getPosition()}`;
  if (site && !uses.has(place)) uses.set(place, readUse(site));
  const use = uses.get(place);
  if (use?.kind === "index" && !dice.probed) {
    Object.assign(dice, { probed: site, floorAt: use.floorAt });
    return PROBE;
  }
  if (use?.kind !== "compared")
    return run.giveUp(
      "Math.random() was sampled, since it is neither compared nor in Math.floor(Math.random() * n)",
      site,
    );
  if ((run.ways *= 2) > MOST_WAYS) return run.giveUp(TOO_MANY, site);
  const isHigh = run.pick(2) === 1;
  run.chance *= isHigh ? 1 - use.low : use.low;
  return isHigh ? HIGHEST : 0;
}

/** @param {number} value */
function floorOfDice(value) {
  const { run, probed, floorAt } = dice;
  if (!probed || Math.abs(value) > 2 ** -10) return floor(value);
  // A getter for n may call Math.floor too.
  const site = callerOf(floorOfDice);
  if (site?.getFileName() !== probed.getFileName() || site?.getPosition() !== floorAt) return floor(value);
  dice.probed = undefined;
  const scale = value / PROBE;
  if (!scale) return scale;
  if (scale < 0 || (run.ways *= Math.ceil(scale)) > MOST_WAYS) return floor(run.giveUp(TOO_MANY, probed) * scale);
  const outcome = run.pick(Math.ceil(scale));
  run.chance *= Math.min(1, scale - outcome) / scale;
  return outcome;
}

/** @template T @param {Run} run @param {() => T} work */
function withDice(run, work) {
  Object.assign(dice, { run, probed: undefined });
  const result = work();
  if (dice.probed) run.giveUp("ouro lost track of a result of Math.random()", dice.probed);
  return result;
}

/** Until the first move, a roll is a doubt. */
function takeOverDice() {
  const fair = fairSampler("");
  dice.run = new Run([], () => {
    doubt(
      "it rolls dice while it is imported, so one outcome stood for all; roll them in the constructor",
      callerOf(random),
    );
    return fair();
  });
  Object.assign(Math, { random, floor: floorOfDice });
}

module.exports = { Run, fairSampler, sampledRuns, takeOverDice, withDice };
