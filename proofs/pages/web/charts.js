// Small charts. Series differ in their dashes as well as their colours.

const PLOT = { left: 46, right: 350, top: 10, bottom: 160 };

/**
 * @param {{low: number, high: number, top: number, across: string, width?: number}} axes
 * @param {(x: (value: number) => number, y: (value: number) => number) => SVGElement[]} marks
 * @returns {SVGElement}
 */
function chart({ low, high, top, across, width = PLOT.right }, marks) {
  /** @param {number} value */
  const x = (value) => PLOT.left + (width - PLOT.left) * (value - low) / (high - low || 1);
  /** @param {number} value */
  const y = (value) => PLOT.bottom - (PLOT.bottom - PLOT.top) * value / (top || 1);
  /** @param {string} text @param {number} atX @param {number} atY @param {string} anchor */
  const label = (text, atX, atY, anchor) => svg("text", { x: atX, y: atY, "text-anchor": anchor }, text);
  const rules = [0, top / 2, top].flatMap((value) => [
    svg("path", { class: "rule", d: `M${PLOT.left} ${y(value)}H${width}` }), label(grouped(value), PLOT.left - 5, y(value) + 4, "end")]);
  const below = PLOT.bottom + 17;
  return svg("svg", { class: "chart", viewBox: `0 0 ${width + 6} ${below + 6}`, role: "img", "aria-label": `A chart over ${across}` },
    ...rules, ...marks(x, y), label(grouped(low), PLOT.left, below, "start"), label(grouped(high), width, below, "end"),
    label(across, (PLOT.left + width) / 2, below, "middle"));
}

/**
 * A round number that is at least each value.
 * @param {number[]} values @returns {number}
 */
function ceiling(values) {
  const most = values.reduce((a, b) => Math.max(a, b), 2);
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(most / 4)));
  return Math.ceil(most / unit) * unit;
}

/**
 * @param {number[]} heights @param {{low: number, step: number, across: string, top?: number}} axes
 * @returns {SVGElement}
 */
function barChart(heights, { low, step, across, top = ceiling(heights) }) {
  const high = low + step * heights.length;
  return chart({ low, high, top, across }, (x, y) => heights.map((height, i) =>
    svg("rect", { class: "bar", x: x(low + i * step), y: y(height), width: 0.9 * (x(low + step) - x(low)), height: y(0) - y(height) })));
}

/** @param {[string, number[]][]} series Each from x = 1. @param {string} across @returns {HTMLElement} */
function lineChart(series, across) {
  const high = Math.max(...series.map(([, values]) => values.length));
  const width = Math.max(PLOT.right, Math.min(900, innerWidth - 80));
  const lines = chart({ low: 1, high, top: ceiling(series.flatMap(([, values]) => values)), across, width }, (x, y) =>
    series.map(([, values], i) => svg("polyline", { class: `series s${i % 5}`, points: values.map((v, k) => `${x(k + 1)},${y(v)}`).join(" ") })));
  const keys = series.map(([name], i) =>
    html("span", {}, svg("svg", { width: 38, height: 10 }, svg("path", { class: `series s${i % 5}`, d: "M0 5h32" })), name));
  return html("figure", {}, lines, html("figcaption", { class: "legend" }, ...keys));
}
