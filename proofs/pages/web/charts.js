// Small charts. Series differ in their dashes as well as their colours.

/** @typedef {{low: number, high: number, title: string}} Axis */
/** @typedef {(value: number) => number} Scale */
/** @typedef {{name: string, points: [number, number][]}} Series */

const CHART = { width: 360, top: 28, bottom: 178, digit: 9 };
// The two counts share no factor, so 42 series all differ.
const SERIES_COLOURS = 7;
const SERIES_DASHES = ["none", "7 4", "2 3", "10 3 2 3", "14 6", "2 3 2 8"];

/** @param {Axis} axis @param {number} count @returns {number[]} About that many round values, from within the axis to its end or beyond. */
function ticksOf({ low, high }, count) {
  const step = roundStep((high - low) / count);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(1, Math.ceil(high / step) - first) + 1 }, (_, i) => (first + i) * step);
}

/**
 * @param {Axis} across @param {Axis} up @param {(x: Scale, y: Scale) => SVGElement[]} marks @param {number} width
 * @returns {SVGElement}
 */
function chart(across, up, marks, width = CHART.width) {
  /** @param {number} value */
  const room = (value) => CHART.digit * grouped(value).length;
  const xs = ticksOf(across, Math.min(8, (width - 80) / (room(across.high) + 30)));
  const ys = ticksOf(up, 4);
  const [left, right] = [Math.max(room(ys[ys.length - 1]) + 8, room(xs[0]) / 2), width - room(xs[xs.length - 1]) / 2 - 2];
  /** @param {number[]} ticks @param {number} from @param {number} to @returns {Scale} */
  const scale = (ticks, from, to) => (value) => from + (to - from) * (value - ticks[0]) / (ticks[ticks.length - 1] - ticks[0]);
  const [x, y] = [scale(xs, left, right), scale(ys, CHART.bottom, CHART.top)];
  /** @param {string} text @param {number} atX @param {number} atY @param {string} anchor */
  const label = (text, atX, atY, anchor) => svg("text", { x: atX, y: atY, "text-anchor": anchor }, text);
  return svg("svg", { class: "chart", viewBox: `0 0 ${width} ${CHART.bottom + 44}`, style: `max-width: ${width * 1.25}px`, role: "img",
    "aria-label": `A chart of ${up.title} by ${across.title}` },
  ...ys.flatMap((value) => [svg("path", { class: "rule", d: `M${left} ${y(value)}H${right}` }), label(grouped(value), left - 5, y(value) + 4, "end")]),
  ...xs.flatMap((value) => [svg("path", { class: "rule", d: `M${x(value)} ${CHART.bottom}v5` }), label(grouped(value), x(value), CHART.bottom + 19, "middle")]),
  ...marks(x, y), label(up.title, 0, 13, "start"), label(across.title, (left + right) / 2, CHART.bottom + 39, "middle"));
}

/** @param {[from: number, to: number, height: number][]} bars @param {Axis} across @param {Axis} up @returns {SVGElement} */
function barChart(bars, across, up) {
  return chart(across, up, (x, y) => bars.filter(([, , height]) => height > 0).map(([from, to, height]) => {
    const tall = Math.max(1, y(0) - y(height));
    return svg("rect", { class: "bar", x: x(from), y: y(0) - tall, width: Math.max(1.5, 0.9 * (x(to) - x(from))), height: tall });
  }));
}

/**
 * @param {Series[]} series @param {string} across @param {string} up
 * @param {{width?: number, floor?: number}} options `floor` is where the vertical axis begins.
 * @returns {HTMLElement}
 */
function lineChart(series, across, up, { width = CHART.width, floor = 0 } = {}) {
  const points = series.flatMap((one) => one.points);
  /** @param {0 | 1} axis */
  const most = (axis) => points.reduce((high, point) => Math.max(high, point[axis]), 1);
  /** @param {number} i @param {string} d */
  const line = (i, d) => svg("path", { class: `series c${i % SERIES_COLOURS}`, "stroke-dasharray": SERIES_DASHES[i % SERIES_DASHES.length], d });
  const lines = chart({ low: 0, high: most(0), title: across }, { low: floor, high: most(1), title: up }, (x, y) =>
    series.filter((one) => one.points.length > 0).flatMap((one) => {
      const i = series.indexOf(one);
      const places = one.points.map(([a, b]) => `${x(a)} ${y(b)}`);
      return [line(i, `M${places.join("L")}`), svg("path", { class: `series-end c${i % SERIES_COLOURS}`, d: `M${places[places.length - 1]}h0` })];
    }), width);
  const keys = series.map(({ name }, i) => html("span", {}, svg("svg", { width: 34, height: 10 }, line(i, "M0 5h34")), html("div", {}, ...withCode(name))));
  return html("figure", {}, lines, html("figcaption", { class: "legend" }, ...keys));
}
