// Inert stand-ins for the DOM and for imports. Any use of one works, and does nothing.

import { isHalt, lastPart } from "../names";

/** The roots of those that the code has used. */
export const used = new Set<string>();
/** Those that were used as numbers, each with a stack. */
export const counted = new Map<string, string>();

/** The names that the code calls. */
export const called = new Set<string>();

const MOST_COUNTED = 20;

/** Calls back soon, as if something had loaded. */
function soon(callback: unknown, value: unknown): Promise<unknown> {
  return Promise.resolve().then(() => (typeof callback === "function" ? callback(value) : value));
}

/** A stand-in counts as true, so what would halt a game is given as false. */
export function standInNamed(name: string): unknown {
  if (!isHalt(name)) return standIn(name);
  return called.has(lastPart(name)) ? () => false : false;
}

/** `awaitable` ones are the results of calls, and act as promises too. */
export function standIn(name: string, awaitable = false): unknown {
  const root = name.split(".", 1)[0] ?? "";
  const members = new Map<PropertyKey, unknown>();
  const toPrimitive = (hint: string): string | number => {
    // What a field holds is text, but it is read to get a number.
    if (hint === "string" && !name.endsWith(".value")) return "";
    if (!counted.has(name) && counted.size < MOST_COUNTED) counted.set(name, new Error().stack ?? "");
    return Number.NaN;
  };
  const member = (key: PropertyKey): unknown => {
    if (key === Symbol.toPrimitive) return toPrimitive;
    if (key === Symbol.iterator) return () => [].values();
    if (typeof key !== "string") return undefined;
    if (key === "then") return awaitable ? (callback: unknown) => soon(callback, standIn(name)) : undefined;
    if (key === "prototype") return {};
    if (key === "addEventListener") {
      return (type: unknown, listener: unknown) => void (type === "load" && soon(listener, standIn(name)));
    }
    return standInNamed(`${name}.${key}`.slice(-80));
  };
  let result: unknown;
  const self: unknown = new Proxy(class {}.bind(undefined), {
    get(_, key) {
      used.add(root);
      if (!members.has(key)) members.set(key, member(key));
      return members.get(key);
    },
    set(_, key, value) {
      members.set(key, value);
      if (key === "onload") void soon(value, self);
      return true;
    },
    apply(_, _this, [first]) {
      used.add(root);
      // Libraries that wrap an object, to watch it, keep its fields.
      const isPlain = typeof first === "object" && first !== null && Object.getPrototypeOf(first) === Object.prototype;
      if (isPlain) return Object.assign(standIn(name, true) as object, first);
      result ??= standIn(name, true);
      return result;
    },
    construct(_, _args, made): object {
      used.add(root);
      // A class that extends a stand-in keeps its own methods, and inherits any others.
      if (made === self) return standIn(name) as object;
      let base = made.prototype;
      while (Object.getPrototypeOf(base) && Object.getPrototypeOf(base) !== Object.prototype)
        base = Object.getPrototypeOf(base);
      Object.setPrototypeOf(base, inherited(name));
      return Object.create(made.prototype);
    },
  });
  return self;
}

/** Gives the methods that such a base class is likely to have. Fields must stay undefined until they are set. */
function inherited(name: string): object {
  const methods = "emit on off once trigger dispatchEvent addEventListener removeEventListener setState attachShadow";
  return Object.fromEntries(methods.split(" ").map((method) => [method, standIn(`${name}.${method}`)]));
}
