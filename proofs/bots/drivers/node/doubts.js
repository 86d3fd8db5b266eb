// Why the bot's answers cannot support a proof, and where in its code.
"use strict";

/** @type {{first: string | undefined}} */
const doubts = { first: undefined };

/**
 * @param {Function} callee  which is running
 * @param {(file: string | undefined) => unknown} counts
 * @returns {CallSite | undefined}
 */
function callerOf(callee, counts = (file) => file) {
  const usual = Error.prepareStackTrace;
  Error.prepareStackTrace = (_, sites) => sites.find((site) => counts(site.getFileName()));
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

/** @param {string | undefined} file  which may be any name, for code that `vm` runs */
function isBots(file) {
  return Boolean(file) && !/^(node:|ouro:|\[eval\])/.test(file ?? "");
}

/** @param {string} cause @param {CallSite} [site] */
function doubt(cause, site) {
  doubts.first ??= site ? `${cause} (${site.getFileName()?.split("/").pop()}, line ${site.getLineNumber()})` : cause;
}

/**
 * Makes these functions raise a doubt when the bot calls them.
 * @param {any} owner
 * @param {string[] | RegExp} names
 * @param {string} cause
 * @param {typeof isBots} [counts]  to look past Node's own functions for the caller
 */
function tripwire(owner, names, cause, counts) {
  for (const name of Array.isArray(names) ? names : Object.keys(owner).filter((key) => names.test(key))) {
    /** @param {Function} trap */
    const note = (trap) => {
      const site = doubts.first ? undefined : callerOf(trap, counts);
      if (isBots(site?.getFileName())) doubt(`${cause}: ${name}`, site);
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
    // Not by assignment, since Node 18's `performance` inherits its methods as read-only.
    if (typeof value === "function" && writable)
      Object.defineProperty(owner, name, { value: new Proxy(value, traps), writable });
  }
}

const LATER = "it leaves work for later, which ouro does not run";

function watchSurroundings() {
  const crypto = require("crypto");
  const [clock, chance] = ["it reads the clock", "it has a source of chance other than Math.random"];
  const machine = "it reads the state of the machine";
  const elsewhere = "it runs code where ouro cannot watch it";
  tripwire(Date, ["now"], clock);
  tripwire(globalThis, ["Date"], clock);
  Object.assign(Date.prototype, { constructor: Date });
  tripwire(Intl, ["DateTimeFormat"], clock);
  tripwire(performance, ["now", "mark", "measure"], clock);
  tripwire(Reflect.get(process, "hrtime"), ["bigint"], clock);
  tripwire(process, ["hrtime", "uptime", "cpuUsage", "memoryUsage", "resourceUsage"], clock);
  for (const owner of [globalThis, require("timers")])
    tripwire(owner, ["setTimeout", "setInterval", "setImmediate"], LATER);
  tripwire(globalThis, ["queueMicrotask"], LATER);
  tripwire(process, ["nextTick"], LATER);
  tripwire(crypto, /^(random|generate)/, chance);
  tripwire(crypto.webcrypto, ["getRandomValues", "randomUUID"], chance, isBots);
  tripwire(require("os"), ["cpus", "freemem", "loadavg", "uptime"], machine);
  tripwire(require("fs"), /Sync$/, "it uses files");
  tripwire(require("child_process"), /^[a-z]/, elsewhere);
  tripwire(require("worker_threads"), ["Worker"], elsewhere);
  tripwire(require("vm"), ["createContext", "runInNewContext"], elsewhere);
  tripwire(require("vm").Script.prototype, ["runInNewContext"], elsewhere);
  tripwire(process, ["dlopen"], elsewhere, isBots);
  watchValue(process, "pid", chance);
  watchValue(performance, "timeOrigin", clock);
  require("module").syncBuiltinESMExports();
}

/** @param {any} owner @param {string} name @param {string} cause */
function watchValue(owner, name, cause) {
  const value = owner[name];
  function get() {
    const site = callerOf(get);
    if (isBots(site?.getFileName())) doubt(`${cause}: ${name}`, site);
    return value;
  }
  Object.defineProperty(owner, name, { get });
}

/** Due after the import. From then on the driver never yields, so no promise goes on. */
function watchPromises() {
  require("v8").promiseHooks.onInit(function made() {
    const site = doubts.first ? undefined : callerOf(made);
    if (isBots(site?.getFileName())) doubt(`${LATER}: a promise`, site);
  });
}

module.exports = { callerOf, doubt, doubts, isOwn, watchPromises, watchSurroundings };
