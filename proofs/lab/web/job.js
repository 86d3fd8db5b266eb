// Runs a command on the server, and shows how it goes and what it found.

/** @typedef {Record<string, string | true>} Options By name, without the dashes. */
/** @typedef {{command: string, options: Options, input?: string}} JobRequest */
/**
 * @typedef {object} JobResult
 * @property {string} command As it would be typed. Empty if the request was refused.
 * @property {string} [error] If there is no report.
 * @property {Record<string, any>} report What --json prints.
 * @property {string} source What --html writes, which is nothing if a limit came first.
 * @property {string} messages
 */

/** @param {string} path @param {object} body @param {AbortSignal} [signal] @returns {Promise<Response>} */
function post(path, body, signal) {
  return fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal });
}

/** @param {Response} response @returns {AsyncGenerator<Record<string, any>>} One for each line, as it comes. */
async function* eventsOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece; reader && !(piece = await reader.read()).done;) {
    const lines = piece.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** @param {JobResult} result @returns {Page} */
function pageOf({ source, report }) {
  if (source) return pageIn(new DOMParser().parseFromString(source, "text/html"));
  return { verdict: report.verdict ?? "", summary: report.summary ?? report.reason, scope: report.scope, lines: [] };
}

class JobPanel {
  constructor() {
    this.words = html("span", { role: "status" });
    this.stopper = button("Stop", () => post("stop", { job: this.token }).catch(() => {}));
    this.progress = html("div", { class: "progress", hidden: "" }, html("progress", { "aria-label": "Running" }), this.words, this.stopper);
    this.output = html("div", { class: "output" });
    this.element = html("div", { class: "job" }, this.progress, this.output);
    this.token = "";
    this.saved = "";
    this.connection = new AbortController();
  }

  /**
   * Ends the job before it, since the server kills a job whose connection closes.
   * @param {JobRequest} request @param {number} delay Milliseconds before the progress shows.
   * @returns {Promise<JobResult | undefined>} Undefined if a later job took its place.
   */
  async run(request, delay = 0) {
    this.connection.abort();
    const { signal } = (this.connection = new AbortController());
    this.words.textContent = "starting";
    this.stopper.disabled = true;
    this.element.setAttribute("aria-busy", "true");
    const timer = setTimeout(() => this.showBusy(true), delay);
    const result = await this.follow(request, signal);
    clearTimeout(timer);
    if (signal.aborted) return undefined;
    this.element.removeAttribute("aria-busy");
    this.showBusy(false);
    return result;
  }

  /** @param {boolean} busy */
  showBusy(busy) {
    this.progress.hidden = !busy;
    this.output.classList.toggle("stale", busy);
  }

  /** @param {JobRequest} request @param {AbortSignal} signal @returns {Promise<JobResult>} */
  async follow(request, signal) {
    const result = { command: "", report: {}, source: "", messages: "" };
    try {
      for await (const event of eventsOf(await post("run", request, signal))) {
        if (event.job) [this.token, result.command, this.stopper.disabled] = [event.job, event.command, false];
        if (event.waiting) this.words.textContent = `waiting, at place ${event.waiting} in the queue`;
        if (event.progress) this.words.textContent = event.progress;
        if ("error" in event) return { ...result, error: event.error.replace(/^ouro: /, "").trimEnd() };
        if (event.report) return { ...result, report: JSON.parse(event.report), source: event.page, messages: event.messages };
      }
    } catch (broken) {
      if (!(broken instanceof TypeError || broken instanceof DOMException)) throw broken;
    }
    return { ...result, error: "The lab did not answer. Is `ouro lab` still running?" };
  }

  /**
   * @param {JobResult} result @param {string} link What restores it.
   * @param {(page: Page) => HTMLElement[]} layOut Its first element is the headline.
   */
  show(result, link, layOut = reportSections) {
    const [first, ...rest] = result.error === undefined ? layOut(pageOf(result)) : [html("pre", { class: "error", role: "alert" }, result.error)];
    URL.revokeObjectURL(this.saved);
    this.saved = URL.createObjectURL(new Blob([result.source], { type: "text/html" }));
    const provenance = html("div", { class: "provenance" }, result.command && html("pre", {}, html("code", {}, result.command)),
      html("a", { href: link }, "Link to this result"), result.source && html("a", { href: this.saved, download: "ouro.html" }, "Save the page"));
    this.output.replaceChildren(first, provenance, result.messages && html("p", { class: "soft" }, result.messages), ...rest);
  }

  /** Scrolls to it if it begins out of sight, as it does below the settings on a phone. */
  reveal() {
    const { top } = this.element.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) this.element.scrollIntoView();
  }
}
