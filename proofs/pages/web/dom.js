// Building elements. Text only ever enters as text nodes, so nothing that a user typed can become markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string} Content */

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Content[]} content @returns {E}
 */
function filled(element, attributes, content) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...content);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Content[]} content @returns {HTMLElementTagNameMap[Tag]}
 */
function html(tag, attributes = {}, ...content) {
  return filled(document.createElement(tag), attributes, content);
}

/** @param {string} tag @param {Attributes} attributes @param {Content[]} content @returns {SVGElement} */
function svg(tag, attributes = {}, ...content) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, content);
}

/** @param {number} value @returns {string} */
function grouped(value) {
  return value.toLocaleString("en-US", { maximumFractionDigits: 1 });
}

/** @param {[string, string][]} pairs @returns {HTMLElement[]} */
function definitions(pairs) {
  return pairs.flatMap(([term, meaning]) => [html("dt", {}, term), html("dd", {}, meaning)]);
}

/**
 * A slider with buttons, which the arrow keys, Home, End and the space bar also drive.
 * @param {{last: number, start: number, speed: number, loopTo?: number, show: (step: number) => void}} options
 *   `speed` is in steps a second. Playing goes on from `loopTo` when it reaches the end.
 * @returns {HTMLElement}
 */
function timeline({ last, start, speed, loopTo, show }) {
  const slider = html("input", { type: "range", min: 0, max: last, "aria-label": "Step" });
  const pace = html("select", { "aria-label": "Speed" },
    ...[1, 4, 16, 64].map((times) => html("option", { value: times }, `${times}× speed`)));
  let timer = 0;

  /** @param {number} step */
  function go(step) {
    slider.valueAsNumber = step;
    show(slider.valueAsNumber);
  }
  function pause() {
    clearInterval(timer);
    timer = 0;
    toggle.textContent = "Play";
  }
  function playOrPause() {
    if (timer) return pause();
    if (slider.valueAsNumber === last) go(loopTo ?? 0);
    toggle.textContent = "Pause";
    let owed = 0;
    timer = setInterval(() => {
      owed += speed * Number(pace.value) / 40;
      const next = slider.valueAsNumber + Math.floor(owed);
      owed %= 1;
      go(loopTo !== undefined && next > last ? loopTo + (next - loopTo) % (last - loopTo) : next);
      if (loopTo === undefined && next >= last) pause();
    }, 25);
  }
  /** @param {string} id @param {string} label @param {() => void} action */
  function button(id, label, action) {
    const element = html("button", { id }, label);
    element.addEventListener("click", action);
    return element;
  }
  /** @param {() => number} step @returns {() => void} */
  const jump = (step) => () => {
    pause();
    go(step());
  };

  /** @type {Record<string, () => void>} */
  const keys = {
    Home: jump(() => 0),
    ArrowLeft: jump(() => slider.valueAsNumber - 1),
    ArrowRight: jump(() => slider.valueAsNumber + 1),
    End: jump(() => last),
    " ": playOrPause,
  };
  const toggle = button("play", "Play", playOrPause);
  slider.addEventListener("input", jump(() => slider.valueAsNumber));
  document.addEventListener("keydown", (event) => {
    const taken = event.target === pace || (event.key === " " && event.target !== document.body && event.target !== slider);
    if (!(event.key in keys) || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });
  go(start);
  const loop = loopTo === undefined ? [] : [html("div", { style: "flex: 1 1 100%" },
    html("div", { class: "loop-span", style: `width: ${100 * (last - loopTo) / last}%` }, "the loop"))];
  return html("div", { class: "controls" }, slider, ...loop, button("first", "Start", keys.Home),
    button("back", "Back", keys.ArrowLeft), toggle, button("next", "Next", keys.ArrowRight), button("last", "End", keys.End), pace);
}
