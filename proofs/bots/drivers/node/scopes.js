// Finds the variables that a function of the bot's can see. Only the debugger's interface shows them.
"use strict";

const { isOwn } = require("./doubts");

/** @typedef {{scopes: Record<string, unknown>[], text: string, file: string, line: number}} Source */

/**
 * @template T
 * @param {(sourceOf: (value: Function) => Source | undefined) => T} work
 * `sourceOf` gives nothing for a function that is not the bot's.
 */
function withScopes(work) {
  const session = new (require("inspector").Session)();
  /**
   * A session in the same thread answers at once.
   * @param {string} method
   * @param {object} [details]
   * @returns {any}
   */
  const ask = (method, details) => {
    let answer;
    session.post(method, details, (/** @type {unknown} */ _, /** @type {unknown} */ result) => (answer = result));
    return answer;
  };
  const ownScripts = new Map();
  session.connect();
  session.on(
    "Debugger.scriptParsed",
    (/** @type {any} */ { params }) => isOwn(params.url) && ownScripts.set(params.scriptId, params.url),
  );
  ask("Debugger.enable");
  ask("Debugger.disable");

  /** @type {{value?: any}} */
  const hatch = {};
  Reflect.set(globalThis, "ouroHatch", hatch);
  const result = work((value) => {
    hatch.value = value;
    const { objectId } = ask("Runtime.evaluate", { expression: "ouroHatch.value" }).result;
    const { internalProperties = [] } = ask("Runtime.getProperties", { objectId, ownProperties: true });
    const inner = Object.fromEntries(internalProperties.map((/** @type {any} */ { name, value }) => [name, value]));
    const { scriptId, lineNumber } = inner["[[FunctionLocation]]"]?.value ?? {};
    if (!ownScripts.has(scriptId)) return undefined;
    ask("Runtime.callFunctionOn", {
      objectId: inner["[[Scopes]]"].objectId,
      functionDeclaration: "function () { ouroHatch.value = this; }",
    });
    /** @type {{description: string, object: Record<string, unknown>}[]} */
    const all = Array.from(hatch.value);
    const scopes = all.filter(({ description }) => description !== "Global").map(({ object }) => object);
    return { scopes, text: String(value), file: ownScripts.get(scriptId), line: lineNumber + 1 };
  });
  Reflect.deleteProperty(globalThis, "ouroHatch");
  session.disconnect();
  return result;
}

module.exports = { withScopes };
