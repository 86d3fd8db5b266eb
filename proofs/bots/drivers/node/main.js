// The driver's side of the pipe. The bot is OURO_NAME in OURO_FILE.
"use strict";

const { readSync, writeSync } = require("fs");
const { takeOverDice } = require("./dice");
const { watchPromises, watchSurroundings } = require("./doubts");
const { Player, Refusal } = require("./player");

const LONGEST_SILENCE = 50; // milliseconds for which answers may gather
const now = Date.now;

/** The whole lines that have arrived, as often as some do. */
function* batches() {
  const [chunk, decoder] = [new Uint8Array(1 << 16), new TextDecoder()];
  let rest = "";
  for (let size; (size = readSync(0, chunk)) > 0;) {
    const lines = (rest + decoder.decode(chunk.subarray(0, size), { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    yield lines;
  }
}

/** @type {string[]} */
const unsent = [];
let flushed = 0;

function flush() {
  const bytes = new TextEncoder().encode(
    unsent
      .splice(0)
      .map((line) => line + "\n")
      .join(""),
  );
  for (let sent = 0; sent < bytes.length;) sent += writeSync(1, bytes, sent);
  flushed = now();
}

/** An empty line tells ouro that the work goes on. */
function keepAlive() {
  if (now() - flushed < LONGEST_SILENCE) return;
  unsent.push("");
  flush();
}

/** @param {(url: string) => Promise<any>} importFile */
async function load(importFile) {
  const { OURO_FILE: file, OURO_NAME: name = "", OURO_STATELESS: word } = process.env;
  // The bot must neither read the requests nor print among the answers.
  Object.defineProperties(process, {
    stdin: { value: require("stream").Readable.from([]) },
    stdout: { value: process.stderr },
  });
  watchSurroundings();
  takeOverDice();
  const exported = await importFile(require("url").pathToFileURL(file).href);
  const bot =
    exported[name] ?? exported.default?.[name] ?? (exported.default?.name === name ? exported.default : undefined);
  if (typeof bot !== "function") throw new Refusal({ error: `${file} exports no function or class \`${name}\`` });
  watchPromises();
  const owner = exported.default?.[name] === bot ? exported.default : undefined;
  return new Player(name, bot, owner, word === "true", keepAlive);
}

/**
 * With the stack, less the driver's own lines.
 * @param {unknown} error
 */
function breakdown(error) {
  const lines = require("util").inspect(error).split("\n");
  return {
    error: lines.filter((/** @type {string} */ line) => !/^\s+at .*(ouro:|node:|\[eval\])/.test(line)).join("\n"),
  };
}

/** @param {(url: string) => Promise<any>} importFile */
async function main(importFile) {
  try {
    const player = await load(importFile);
    let memory = "";
    for (const lines of batches()) {
      for (const line of lines) {
        // A tab and the memory follow the request, unless that is the same as the last one's.
        const [request, sent] = line.split("\t");
        memory = sent ?? memory;
        unsent.push(player.answer(memory ? `${request.slice(0, -1)},"memory":${memory}}` : request));
      }
      flush();
    }
  } catch (error) {
    unsent.push(JSON.stringify(error instanceof Refusal ? error.answer : breakdown(error)));
    flush();
  }
  process.exit(0);
}

module.exports = { main };
