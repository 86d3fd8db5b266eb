// Runs a JavaScript function or class as a bot that shows its state and its dice. docs/drivers.md is the manual.
// ouro runs this file alone, with the text of the others in OURO_DRIVER_FILES.
"use strict";

/** @type {Record<string, string>} */
const files = JSON.parse(process.env.OURO_DRIVER_FILES ?? "");
/** @type {Record<string, {exports: object}>} */
const loaded = {};

/** @param {string} name */
function load(name) {
  const file = name.replace("./", "") + ".js";
  if (!(file in files)) return require(name);
  if (!(file in loaded)) {
    loaded[file] = { exports: {} };
    require("vm").compileFunction(files[file], ["module", "require"], { filename: `ouro:${file}` })(loaded[file], load);
  }
  return loaded[file].exports;
}

load("./main").main((/** @type {string} */ url) => import(url));
