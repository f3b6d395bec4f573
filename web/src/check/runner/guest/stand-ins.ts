// Stand-ins for what a paste uses and does not define, such as the `update` of a bare loop. Any use of one works, and
// does nothing.

import { provide } from "../../../common/sandbox/patch";
import { isHalt } from "../../prepare/names";

const MOST_COUNTED = 20;
const LONGEST_NAME = 80;

/** Calls back soon, as if something had loaded. */
function soon(callback: unknown, value: unknown): Promise<unknown> {
  return Promise.resolve().then(() => (typeof callback === "function" ? callback(value) : value));
}

export class StandIns {
  /** The roots of those that the code has used. */
  readonly used = new Set<string>();
  /** Those that were used as numbers, each with a stack. */
  readonly counted = new Map<string, string>();

  /** `calls` has the point of each name that the code may call, and `onCall` hears of those calls. */
  constructor(
    private readonly calls: Record<string, number>,
    private readonly onCall: (point: number, args: unknown[]) => void,
  ) {}

  count(name: string): undefined {
    if (!this.counted.has(name) && this.counted.size < MOST_COUNTED) this.counted.set(name, new Error().stack ?? "");
  }

  /** Makes the globals that the browser lacks. Each is made when it is first read, so the code may set it first. */
  define(names: string[]): void {
    for (const name of names.filter((each) => !(each in globalThis))) {
      const set = (value: unknown): void => provide(globalThis, { [name]: value });
      const get = (): unknown => {
        set(this.named(name));
        return Reflect.get(globalThis, name);
      };
      Object.defineProperty(globalThis, name, { get, set, configurable: true });
    }
  }

  named(name: string): unknown {
    if (/^(\w*canvas|cvs)$/i.test(name)) return document.querySelector("canvas");
    if (/^(ctx|context|c)$/.test(name)) return document.querySelector("canvas")?.getContext("2d");
    this.used.add(name.replace(/\..*/, ""));
    // A stand-in counts as true, so what would halt a game is given as false.
    if (!isHalt(name)) return this.make(name);
    return Object.hasOwn(this.calls, name) ? () => false : false;
  }

  /** `awaitable` ones are the results of calls, and act as promises too. */
  private make(name: string, awaitable = false): object {
    const members = new Map<PropertyKey, unknown>();
    const member = (key: PropertyKey): unknown => {
      if (key === Symbol.toPrimitive) return (hint: string) => (hint === "string" ? "" : (this.count(name) ?? 0));
      if (key === Symbol.iterator) return () => [].values();
      if (typeof key !== "string") return undefined;
      if (key === "then") return awaitable ? (callback: unknown) => soon(callback, this.make(name)) : undefined;
      if (key === "prototype") return {};
      return this.named(`${name}.${key}`.slice(0, LONGEST_NAME));
    };
    let result: object | undefined;
    const self: object = new Proxy(class {}.bind(undefined), {
      get: (_, key) => {
        if (!members.has(key)) members.set(key, member(key));
        return members.get(key);
      },
      set: (_, key, value) => {
        members.set(key, value);
        if (key === "onload") void soon(value, self);
        return true;
      },
      apply: (_, _this, args) => {
        if (Object.hasOwn(this.calls, name)) this.onCall(this.calls[name] as number, args);
        // It gives back the state that it was given.
        if (typeof args[0] === "object" && args[0] !== null) return args[0];
        result ??= this.make(name, true);
        return result;
      },
      // A class that extends a stand-in keeps its own methods.
      construct: (_, _args, made): object => (made === self ? this.make(name) : Object.create(made.prototype)),
    });
    return self;
  }
}
