// The globals of a page: its clocks, timers and events, and stand-ins for the rest.

import type { Browser } from "./browser";
import { standIn, standInNamed } from "./stand-ins";

type Callback = (...args: unknown[]) => unknown;

const DOM = `navigator location history screen localStorage sessionStorage fetch alert confirm prompt matchMedia
  getComputedStyle crypto customElements Image Audio AudioContext webkitAudioContext OffscreenCanvas Path2D ImageData
  WebSocket Worker XMLHttpRequest URL URLSearchParams Event CustomEvent EventTarget AbortController HTMLElement
  HTMLCanvasElement CanvasRenderingContext2D ResizeObserver IntersectionObserver MutationObserver`.split(/\s+/);

/** Date counts from here, so that every run is the same. */
const OPENED_AT = Date.UTC(2025, 0, 1);
const MOST_LOGS = 20;

export const logs: string[] = [];

function log(...values: unknown[]): void {
  if (logs.length >= MOST_LOGS) return;
  const text = (value: unknown): string => {
    try {
      return typeof value === "object" ? JSON.stringify(value) : String(value);
    } catch {
      return "[object]";
    }
  };
  logs.push(values.map(text).join(" ").slice(0, 200));
}

function clocks(browser: Browser): object {
  const now = (): number => OPENED_AT + Math.floor(browser.read());
  const VirtualDate = new Proxy(Date, {
    construct: (Real, args, made) => Reflect.construct(Real, args.length ? args : [now()], made),
    apply: (Real) => new Real(now()).toString(),
  });
  VirtualDate.now = now;
  const nothing = (): void => {};
  return {
    Date: VirtualDate,
    performance: { now: () => browser.read(), timeOrigin: OPENED_AT, mark: nothing, measure: nothing },
    requestAnimationFrame: (callback: Callback) => browser.requestFrame(callback),
    cancelAnimationFrame: (id: number) => browser.cancelFrame(id),
    setTimeout: (callback: Callback, ms: unknown, ...args: unknown[]) => browser.setTimer(callback, ms, args, false),
    setInterval: (callback: Callback, ms: unknown, ...args: unknown[]) => browser.setTimer(callback, ms, args, true),
    clearTimeout: (id: number) => browser.clearTimer(id),
    clearInterval: (id: number) => browser.clearTimer(id),
    queueMicrotask: (callback: Callback) => void Promise.resolve().then(() => callback()),
  };
}

/** Enough of React for a component that is called once. */
function hooks(): object {
  const effect = (callback: Callback): void => void Promise.resolve().then(() => callback());
  return {
    useEffect: effect,
    useLayoutEffect: effect,
    useRef: (current: unknown) => ({ current }),
    useCallback: (callback: Callback) => callback,
    useMemo: (make: Callback) => make(),
    useState: (first: unknown) => [typeof first === "function" ? first() : first, () => {}],
  };
}

/** Park and Miller's generator, so that every run is the same. */
function seededRandom(): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Makes the globals, and returns a function that ends the page's loading. */
export function installPage(browser: Browser, missing: string[]): () => void {
  const page = globalThis as Record<string, unknown>;
  const listeners = new Map<unknown, Set<Callback>>();
  const events = {
    addEventListener: (type: unknown, listener: Callback) =>
      listeners.set(type, (listeners.get(type) ?? new Set()).add(listener)),
    removeEventListener: (type: unknown, listener: Callback) => listeners.get(type)?.delete(listener),
    dispatchEvent: () => true,
  };
  const own: Record<PropertyKey, unknown> = {
    ...events,
    readyState: "loading",
    get hidden() {
      return browser.hidden;
    },
    get visibilityState() {
      return browser.hidden ? "hidden" : "visible";
    },
    hasFocus: () => !browser.hidden,
    timeline: {
      get currentTime() {
        return browser.read(browser.turnAt);
      },
    },
  };
  const rest = standIn("document") as typeof own;
  const document = new Proxy(own, { get: (_, key) => (key in own ? own[key] : rest[key]) });
  const fire = (...types: string[]): void => {
    for (const type of types) {
      for (const listener of [...(listeners.get(type) ?? []), page[`on${type}`], own[`on${type}`]]) {
        if (typeof listener === "function") listener({ type, target: document });
      }
    }
  };
  browser.onVisibility = () => (browser.hidden ? fire("blur", "visibilitychange") : fire("visibilitychange", "focus"));

  const module = { exports: {} };
  // A game's own update may return the next state.
  const nothing = (state: unknown): unknown => state;
  Object.assign(page, clocks(browser), events, hooks(), { window: page, self: page, global: page, document });
  Object.assign(page, {
    innerWidth: 800,
    innerHeight: 600,
    devicePixelRatio: 1,
    update: nothing,
    draw: nothing,
    render: nothing,
  });
  Object.assign(page, {
    module,
    exports: module.exports,
    require: (name: unknown) => standIn(String(name).replace(/^.*\/|\..*/g, "")),
  });
  page.console = new Proxy({}, { get: () => log });
  page.React = Object.assign(standIn("React") as object, hooks());
  Math.random = seededRandom();
  for (const name of [...DOM, ...missing]) if (!(name in page)) page[name] = standInNamed(name);

  return () => {
    own.readyState = "complete";
    fire("DOMContentLoaded", "load");
  };
}
