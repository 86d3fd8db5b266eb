// Writes an instance's fields down as JSON, and builds the instance again.
// Each object has a label: the path by which it is first found. Those that exist once the bot is imported are only
// named, never copied, so that `this.step === UP` still holds.
"use strict";

const { isProxy } = require("util").types;
const { withScopes } = require("./scopes");

/** @typedef {import("./scopes").Source} Source */
/** @typedef {Record<string, Record<string, any>>} Memory  by label: the fields, and under "" all else */
/** @typedef {{read: (value: any) => unknown[], make: (size: number) => any, write: (value: any, items: any[]) => void}} Shape */

class Uncopyable extends Error {}

/** @type {Shape["write"]} */
const writeElements = (value, items) => items.forEach((item, index) => (value[index] = item));
const TYPED = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
];
/** @type {Map<object | null, Shape>} by prototype */
const SHAPES = new Map();
for (const prototype of [null, Object.prototype])
  SHAPES.set(prototype, { read: () => [], make: () => ({}), write() {} });
for (const Kind of TYPED)
  SHAPES.set(Kind.prototype, { read: (value) => [...value], make: (size) => new Kind(size), write: writeElements });
SHAPES.set(Array.prototype, {
  read: (value) => Array.from(Array.prototype.keys.call(value), (index) => (index in value ? value[index] : HOLE)),
  make: (size) => new Array(size),
  write: (value, items) => items.forEach((item, index) => item === HOLE || (value[index] = item)),
});
SHAPES.set(Set.prototype, {
  read: (value) => [...Set.prototype.values.call(value)],
  make: () => new Set(),
  write: (value, items) => items.forEach((item) => Set.prototype.add.call(value, item)),
});
SHAPES.set(Map.prototype, {
  read: (value) => [...Map.prototype.entries.call(value)].flat(),
  make: () => new Map(),
  write: (value, items) =>
    items.forEach((key, index) => index % 2 || Map.prototype.set.call(value, key, items[index + 1])),
});
const HOLE = Symbol("hole");

/** @param {unknown} value @returns {value is object} */
const hasIdentity = (value) => Object(value) === value || typeof value === "symbol";

/**
 * Its own properties, apart from elements.
 * @param {object} value
 * @returns {[string | symbol, PropertyDescriptor][]}
 */
function propertiesOf(value) {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const names = Reflect.ownKeys(Object(value)).filter((name) => !isList || !/^(0|[1-9]\d*|length)$/.test(String(name)));
  return names.map((name) => [name, Object.getOwnPropertyDescriptor(value, name) ?? {}]);
}

/** @param {object} value @returns {Shape | undefined} */
function nearestShape(value) {
  const prototype = Object.getPrototypeOf(value);
  return SHAPES.get(prototype) ?? nearestShape(prototype);
}

/**
 * All that it refers to.
 * @param {object} value
 */
function partsOf(value) {
  const items = Object.hasOwn(value, "constructor") ? [] : (nearestShape(value)?.read(value) ?? []);
  return [...propertiesOf(value).flatMap(([name, part]) => [name, part.value]), ...items];
}

class State {
  /** @param {object} exported  by the bot's file */
  constructor(exported) {
    /** @type {Map<unknown, string>} */
    this.labels = new Map().set(HOLE, "hole");
    for (const prototype of SHAPES.keys()) this.labels.set(prototype, prototype?.constructor.name ?? "null");
    /** @type {Map<unknown, unknown[]>} the parts of the imported objects, as they were */
    this.originals = new Map();
    /** @type {Map<unknown, Source>} the bot's functions, a class being known by its prototype */
    this.sources = new Map();
    withScopes((sourceOf) => this.walkImported(exported, sourceOf));
    this.imported = new Map([...this.labels].map(([value, label]) => [label, value]));
  }

  /**
   * @param {object} exported
   * @param {(value: Function) => Source | undefined} sourceOf
   */
  walkImported(exported, sourceOf) {
    /** @type {any[]} */
    const queue = [];
    /** @param {unknown} value @param {string | symbol} name */
    const meet = (value, name) => {
      if (!hasIdentity(value) || this.labels.has(value) || value === globalThis || value === process) return;
      this.labels.set(value, `${String(name)}#${this.labels.size}`);
      if (typeof value !== "symbol") queue.push(value);
    };
    for (const [name, value] of Object.entries(exported)) meet(value, name);
    for (const value of queue) {
      const source = typeof value === "function" ? sourceOf(value) : undefined;
      if (typeof value === "function" && !source) continue;
      if (source) this.sources.set(value.prototype ?? value, source);
      else this.originals.set(value, partsOf(value));
      for (const [name, part] of source?.scopes.flatMap(Object.entries) ?? []) meet(part, name);
      for (const [name, { value: part, get, set }] of propertiesOf(value))
        [part, get, set].forEach((each) => meet(each, name));
      for (const part of [Object.getPrototypeOf(value), ...(this.originals.get(value) ?? [])]) meet(part, "part");
    }
  }

  /** @param {object} value @param {string} label */
  shapeOf(value, label) {
    let prototype = Object.getPrototypeOf(value);
    for (; !SHAPES.has(prototype); prototype = Object.getPrototypeOf(prototype)) {
      const text = this.sources.get(prototype)?.text;
      if (text === undefined)
        throw new Uncopyable(`\`${label}\` is of type ${prototype[Symbol.toStringTag] ?? prototype.constructor.name}`);
      if (/\.#[\w$]/.test(text)) throw new Uncopyable(`\`${label}\` has private fields`);
    }
    return /** @type {Shape} */ (SHAPES.get(prototype));
  }

  /**
   * @param {unknown} value  false unless it is an imported object
   * @param {Set<unknown>} checked
   * @returns {boolean}
   */
  hasChanged(value, checked = new Set()) {
    const original = this.originals.get(value);
    if (!original || checked.has(value)) return false;
    checked.add(value);
    const parts = partsOf(/** @type {object} */ (value));
    return (
      parts.length !== original.length ||
      parts.some((part, index) => !Object.is(part, original[index]) || this.hasChanged(part, checked))
    );
  }

  /**
   * Throws Uncopyable.
   * @param {object} instance
   * @returns {Memory}
   */
  capture(instance) {
    /** @type {Map<any, string>} */
    const found = new Map([[instance, "this"]]);
    const [taken, checked, buffers, kinds] = [new Set(), new Set(), new Set(), new Set()];
    /** @param {unknown} value @param {string} path */
    const encode = (value, path) => {
      if (value === null || typeof value === "string" || typeof value === "boolean") return value;
      if (typeof value === "number")
        return Number.isSafeInteger(value) && !Object.is(value, -0)
          ? value
          : ["number", value === 0 ? "-0" : String(value)];
      if (!hasIdentity(value)) return [typeof value, String(value)];
      if (this.hasChanged(value, checked)) throw new Uncopyable(`\`${path}\` is shared by all games, and has changed`);
      if (this.labels.has(value)) return ["@", this.labels.get(value)];
      if (typeof value !== "object") throw new Uncopyable(`\`${path}\` is a ${typeof value} made during the game`);
      if (!found.has(value)) {
        const label = path.length < 100 && !taken.has(path) ? path : `${path.slice(0, 50)}...${found.size}`;
        found.set(value, label);
        taken.add(label);
      }
      return ["@", found.get(value)];
    };
    /** @type {[string, Record<string, any>][]} */
    const contents = [];
    for (const [value, label] of found) {
      const items = this.shapeOf(value, label)
        .read(value)
        .map((item, index) => encode(item, `${label}[${index}]`));
      // What a prototype holds is used as if it were a field.
      for (let kind = value; !SHAPES.has((kind = Object.getPrototypeOf(kind))) && !kinds.has(kind); kinds.add(kind)) {
        if (this.originals.get(kind)?.some((part) => this.hasChanged(part, checked)))
          throw new Uncopyable(`\`${label}\` shares an object with all games through its prototype, and changes it`);
      }
      const isFrozen = Object.isFrozen(value);
      if (isProxy(value) || !(isFrozen || Object.isExtensible(value)))
        throw new Uncopyable(`\`${label}\` is a proxy, or is sealed`);
      if (ArrayBuffer.isView(value) && (buffers.has(value.buffer) || !buffers.add(value.buffer)))
        throw new Uncopyable(`\`${label}\` is a view of another object's data`);
      const fields = propertiesOf(value).map(([name, part]) => {
        const isPlain = part.enumerable && "value" in part && (isFrozen || (part.writable && part.configurable));
        if (typeof name !== "string" || ["", "__proto__"].includes(name) || !isPlain)
          throw new Uncopyable(`\`${label}.${String(name)}\` is no plain field`);
        return /** @type {[string, any]} */ ([name, encode(part.value, `${label}.${name}`)]);
      });
      const rest = [this.labels.get(Object.getPrototypeOf(value)), isFrozen, fields.map(([name]) => name), ...items];
      contents.push([label, sortedObject([["", rest], ...fields])]);
    }
    return sortedObject(contents);
  }

  /** @param {Memory} memory */
  restore(memory) {
    const made = new Map(
      Object.entries(memory).map(
        ([
          label,
          {
            "": [kind, , , ...items],
          },
        ]) => {
          const prototype = /** @type {object | null} */ (this.imported.get(kind));
          const shape = this.shapeOf(Object.create(prototype), label);
          return [label, { shape, value: Object.setPrototypeOf(shape.make(items.length), prototype) }];
        },
      ),
    );
    /** @param {any} code */
    const decode = (code) => {
      if (!Array.isArray(code)) return code;
      if (code[0] === "@") return made.get(code[1])?.value ?? this.imported.get(code[1]);
      return code[0] === "undefined" ? undefined : (code[0] === "number" ? Number : BigInt)(code[1]);
    };
    for (const [label, { shape, value }] of made) {
      const [, isFrozen, names, ...items] = memory[label][""];
      shape.write(value, items.map(decode));
      for (const name of names)
        Object.defineProperty(value, name, {
          value: decode(memory[label][name]),
          writable: true,
          enumerable: true,
          configurable: true,
        });
      if (isFrozen) Object.freeze(value);
    }
    return made.get("this")?.value;
  }
}

/**
 * In ouro's order, so that a memory is known again by its text.
 * @template T
 * @param {[string, T][]} entries
 */
function sortedObject(entries) {
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

module.exports = { State, Uncopyable };
