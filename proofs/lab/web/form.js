// Settings. Each field is named as the option that it sets, and a link holds those that were changed.

/**
 * @typedef {object} FieldSpec
 * @property {string} name
 * @property {string} label
 * @property {string} [help]
 * @property {string} [initial] Otherwise the first choice, or nothing.
 * @property {string} [implied] What the command does without the option, so this value is not passed.
 * @property {(string | [value: string, label: string])[]} [choices]
 * @property {string[]} [suggestions]
 * @property {boolean} [flag]
 * @property {() => boolean} [when] Unless this holds, the field is hidden and passes nothing.
 */

let fieldsMade = 0;

class Field {
  /** @param {FieldSpec} spec */
  constructor(spec) {
    const id = `field-${fieldsMade++}`;
    const choices = spec.choices?.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
    const shared = { id, name: spec.name, "aria-describedby": `${id}-mistake ${id}-help` };
    this.spec = spec;
    this.initial = spec.initial ?? choices?.[0][0] ?? "";
    this.control = choices ? html("select", shared, ...choices.map(([value, label]) => html("option", { value }, label)))
      : html("input", { ...shared, type: spec.flag ? "checkbox" : "text", autocomplete: "off", autocapitalize: "none", spellcheck: "false",
        placeholder: spec.implied ?? "", ...(spec.suggestions ? { list: `${id}-list` } : {}) });
    this.mistake = html("div", { id: `${id}-mistake`, class: "mistake", role: "alert" });
    const labelled = spec.flag ? [html("label", { class: "toggle" }, this.control, spec.label)] : [html("label", { for: id }, spec.label), this.control];
    this.element = html("div", { class: "field" }, ...labelled, this.mistake, html("small", { id: `${id}-help` }, spec.help ?? ""),
      spec.suggestions ? html("datalist", { id: `${id}-list` }, ...spec.suggestions.map((value) => html("option", { value }))) : "");
    this.control.addEventListener("input", () => this.unmark());
    this.value = this.initial;
  }

  /** @returns {string} A flag is "on" or empty. */
  get value() {
    if (this.spec.flag && this.control instanceof HTMLInputElement) return this.control.checked ? "on" : "";
    return this.control.value.trim();
  }

  set value(text) {
    if (this.spec.flag && this.control instanceof HTMLInputElement) this.control.checked = text !== "";
    else this.control.value = text;
    if (this.control instanceof HTMLSelectElement && this.control.selectedIndex < 0) this.control.value = this.initial;
  }

  get applies() {
    return this.spec.when?.() ?? true;
  }

  unmark() {
    this.mistake.replaceChildren();
    this.control.removeAttribute("aria-invalid");
  }

  /** @param {string} problem @param {number} [column] Where it stands, from 0. */
  mark(problem, column) {
    const text = (this.value = this.value);
    this.element.closest("details")?.setAttribute("open", "");
    this.control.setAttribute("aria-invalid", "true");
    this.control.focus();
    this.mistake.replaceChildren(problem);
    if (column === undefined || !(this.control instanceof HTMLInputElement)) return;
    const end = column + (/^(\w+|.?)/.exec(text.slice(column))?.[0].length ?? 0);
    this.mistake.prepend(html("code", {}, text.slice(0, column), html("mark", {}, text.slice(column, end) || " "), text.slice(end)));
    this.control.setSelectionRange(column, end);
  }
}

class Form {
  /** @param {() => void} submit */
  constructor(submit) {
    /** @type {Map<string, Field>} */
    this.fields = new Map();
    this.element = html("form", { class: "settings" });
    this.element.addEventListener("input", () => this.refresh());
    this.element.addEventListener("change", () => this.refresh());
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      submit();
    });
  }

  /** @param {FieldSpec[]} specs @returns {HTMLElement[]} For the caller to place. */
  make(...specs) {
    return specs.map((spec) => {
      const field = new Field(spec);
      this.fields.set(spec.name, field);
      return field.element;
    });
  }

  /** @param {string} name @returns {string} */
  value(name) {
    return this.fields.get(name)?.value ?? "";
  }

  refresh() {
    for (const field of this.fields.values()) field.element.hidden = !field.applies;
  }

  /** @param {string[]} offered The names that are options, and not the lab's own switches. @returns {Options} */
  options(offered) {
    const given = [...this.fields].filter(([name, { applies, value, spec }]) => offered.includes(name) && applies && value !== "" && value !== spec.implied);
    return Object.fromEntries(given.map(([name, { spec, value }]) => [name, spec.flag ? true : value]));
  }

  /** @returns {URLSearchParams} */
  save() {
    return new URLSearchParams([...this.fields].filter(([, { applies, value, initial }]) => applies && value !== initial).map(([name, { value }]) => [name, value]));
  }

  /** @param {URLSearchParams} saved */
  restore(saved) {
    for (const [name, field] of this.fields) {
      field.value = saved.get(name) ?? field.initial;
      field.unmark();
      if (field.value !== field.initial) field.element.closest("details")?.setAttribute("open", "");
    }
    this.refresh();
  }

  /**
   * Marks the field that an error begins by naming, and the column if it gives one.
   * @param {string | undefined} error @returns {boolean} Whether there is such a field.
   */
  markMistake(error) {
    for (const field of this.fields.values()) field.unmark();
    const [line] = (error ?? "").split("\n");
    const field = this.fields.get(/^(?:the lab does not offer )?--([a-z-]+)/.exec(line)?.[1] ?? "");
    if (!field?.applies) return false;
    const place = /column (\d+): (.*)/.exec(line);
    field.mark(place?.[2] ?? line, place ? Number(place[1]) - 1 : undefined);
    return true;
  }
}

/** @param {string} title @param {Content[]} content @returns {HTMLElement} */
function fold(title, ...content) {
  return html("details", {}, html("summary", {}, title), ...content);
}

/** @param {string} label @returns {HTMLElement} */
function submitButton(label) {
  return html("button", { class: "main" }, label);
}
