// A slider with buttons, to step through a game or a tour.

/** @typedef {{step: number, until?: number, label: string, kind: string}} Mark A step worth jumping to. */

class Timeline {
  /**
   * @param {{last: number, start: number, speed: number, loopTo?: number, marks?: Mark[], show: (step: number) => void}} options
   *   `speed` is in steps a second. Playing goes on from `loopTo` when it reaches the end.
   */
  constructor({ last, start, speed, loopTo, marks = [], show }) {
    this.last = last;
    this.speed = speed;
    this.loopTo = loopTo;
    this.show = show;
    this.timer = 0;
    this.slider = html("input", { type: "range", min: 0, max: last, "aria-label": "Step" });
    this.pace = html("select", { "aria-label": "Speed" }, ...[1, 4, 16, 64].map((times) => html("option", { value: times }, `${times}×`)));
    this.toggle = button("Play", () => this.playOrPause(), { class: "play" });
    /** @type {Record<string, () => void>} */
    this.keys = {
      Home: () => this.jump(0),
      ArrowLeft: () => this.jump(this.step - 1),
      ArrowRight: () => this.jump(this.step + 1),
      End: () => this.jump(last),
      " ": () => this.playOrPause(),
    };
    this.slider.addEventListener("input", () => this.jump(this.step));
    /** @param {number} steps */
    const share = (steps) => `${100 * steps / (last || 1)}%`;
    const ticks = marks.map(({ step, until = step, kind }) => html("span", { class: kind, style: `left: ${share(step)}; width: ${share(until - step)}` }));
    this.element = html("div", { class: "timeline" }, this.slider, html("div", { class: "ticks" }, ...ticks),
      html("div", { class: "controls steps" }, button("Start", this.keys.Home), button("Back", this.keys.ArrowLeft), this.toggle,
        button("Next", this.keys.ArrowRight), button("End", this.keys.End), this.pace),
      html("div", { class: "controls marks" }, ...marks.map(({ step, label, kind }) => button(label, () => this.jump(step), { class: kind }))));
    this.go(start);
  }

  get step() {
    return this.slider.valueAsNumber;
  }

  /** @param {number} step */
  go(step) {
    this.slider.valueAsNumber = step;
    this.show(this.step);
  }

  /** @param {number} step */
  jump(step) {
    this.pause();
    this.go(step);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.toggle.textContent = "Play";
  }

  playOrPause() {
    const { last, loopTo } = this;
    if (this.timer) return this.pause();
    if (this.step === last) this.go(loopTo ?? 0);
    this.toggle.textContent = "Pause";
    let owed = 0;
    this.timer = setInterval(() => {
      owed += this.speed * Number(this.pace.value) / 40;
      const next = this.step + Math.floor(owed);
      owed %= 1;
      if (next !== this.step) this.go(loopTo !== undefined && next > last ? loopTo + (next - loopTo) % (last - loopTo) : next);
      if ((loopTo === undefined && next >= last) || !this.element.isConnected) this.pause();
    }, 25);
  }

  /**
   * The arrow keys, Home, End and the space bar drive it while the focus is in `area`, and nowhere else.
   * @param {HTMLElement} area
   */
  takeKeysIn(area) {
    area.classList.add("stepper");
    area.tabIndex = 0;
    area.addEventListener("keydown", (event) => {
      const taken = event.defaultPrevented || event.target instanceof HTMLSelectElement || (event.key === " " && event.target instanceof HTMLButtonElement);
      if (!(event.key in this.keys) || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.keys[event.key]();
    });
  }
}
