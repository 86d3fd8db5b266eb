// Why the bot's answers cannot support a proof, and where in its code.
"use strict";

/** @type {{first: string | undefined}} */
const doubts = { first: undefined };

/**
 * @param {Function} callee  which is running
 * @returns {CallSite | undefined}
 */
function callerOf(callee) {
  const usual = Error.prepareStackTrace;
  Error.prepareStackTrace = (_, sites) => sites.find((site) => site.getFileName());
  const holder = { stack: undefined };
  Error.captureStackTrace(holder, callee);
  const site = holder.stack;
  Error.prepareStackTrace = usual;
  return site;
}

/** @param {string | undefined} file  a path or a URL */
function isOwn(file) {
  return file !== undefined && /^(\/|file:)/.test(file);
}

/** @param {string} cause @param {CallSite} [site] */
function doubt(cause, site) {
  doubts.first ??= site ? `${cause} (${site.getFileName()?.split("/").pop()}, line ${site.getLineNumber()})` : cause;
}

/**
 * Makes these functions raise a doubt when the bot calls them.
 * @param {any} owner
 * @param {string[]} names
 * @param {string} cause
 */
function tripwire(owner, names, cause) {
  for (const name of names) {
    /** @param {Function} trap */
    const note = (trap) => {
      const site = doubts.first ? undefined : callerOf(trap);
      if (isOwn(site?.getFileName())) doubt(`${cause}: ${name}`, site);
    };
    /** @type {Required<Pick<ProxyHandler<any>, "apply" | "construct">>} */
    const traps = {
      apply: (target, self, values) => (note(traps.apply), Reflect.apply(target, self, values)),
      construct(target, values, kind) {
        if (name !== "Date" || values.length === 0) note(traps.construct);
        return Reflect.construct(target, values, kind);
      },
    };
    const { value, writable } = Object.getOwnPropertyDescriptor(owner, name) ?? { value: owner[name], writable: true };
    if (typeof value === "function" && writable) owner[name] = new Proxy(value, traps);
  }
}

function watchSurroundings() {
  const [crypto, fs] = [require("crypto"), require("fs")];
  const chance = "it has a source of chance other than Math.random";
  tripwire(Date, ["now"], "it reads the clock");
  tripwire(globalThis, ["Date", "setTimeout", "setInterval", "setImmediate"], "it reads the clock");
  tripwire(performance, ["now", "mark", "measure"], "it reads the clock");
  tripwire(Reflect.get(process, "hrtime"), ["bigint"], "it reads the clock");
  tripwire(process, ["hrtime", "uptime", "cpuUsage", "memoryUsage"], "it reads the clock");
  tripwire(
    crypto,
    Object.keys(crypto).filter((name) => name.startsWith("random")),
    chance,
  );
  tripwire(crypto.webcrypto, ["getRandomValues", "randomUUID"], chance);
  tripwire(
    fs,
    Object.keys(fs).filter((name) => name.endsWith("Sync")),
    "it uses files",
  );
  require("module").syncBuiltinESMExports();
}

module.exports = { callerOf, doubt, doubts, isOwn, watchSurroundings };
