// What a sandboxed frame lacks, and what it must not do to the page round it.

import { provide, provideGetters, reconstruct, wrap } from "../../../common/sandbox/patch";

const MOST_LOGS = 20;

/** An empty store, which lasts for one run. */
function storage(): Storage {
  const items: Record<string, string> = {};
  const methods = {
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key: string, value: unknown) => void Reflect.set(items, key, String(value)),
    removeItem: (key: string) => void Reflect.deleteProperty(items, key),
    clear: () => Object.keys(items).forEach(methods.removeItem),
    key: (n: number) => Object.keys(items)[n] ?? null,
  };
  return new Proxy(items, {
    // A game may have added methods to Storage.
    get: (_, key) =>
      key === "length"
        ? Object.keys(items).length
        : (Reflect.get(methods, key) ?? Reflect.get(items, key) ?? Reflect.get(Storage.prototype, key)),
    set: (_, key, value) => Reflect.set(items, key, String(value)),
  }) as Storage;
}

function show(value: unknown): string {
  try {
    return typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value) : String(value);
  } catch {
    return "…";
  }
}

/** Returns a list that fills with the first things that the game logs. */
export function keepLogs(): string[] {
  const logs: string[] = [];
  wrap(console, "log info warn error debug table", () => (...args) => {
    if (logs.length < MOST_LOGS) logs.push(args.map(show).join(" ").slice(0, 200));
  });
  return logs;
}

/** No policy governs WebRTC, and a frame of the game's own would have it again. `watch` is given each shadow root. */
export function cutOff(withheld: string[], watch: (root: Node) => void): void {
  const names = Object.getOwnPropertyNames(globalThis).filter((name) => /^(webkit|moz)?RTC/.test(name));
  for (const name of [...names, ...withheld]) Reflect.deleteProperty(globalThis, name);
  wrap(
    Element.prototype,
    "attachShadow",
    (real) =>
      function (options) {
        const root = real.call(this, options);
        watch(root);
        return root;
      },
  );
}

/** These would open a frame, leave the page, or look up a host. */
export const FORBIDDEN =
  "iframe, frame, object, embed, meta[http-equiv], template[shadowrootmode], link[rel]:not([rel~=stylesheet i])";

/** The game may look for such an element by name, so something harmless takes its place. */
export function disarm(element: Element): void {
  const { id, className } = element;
  element.replaceWith(Object.assign(element.ownerDocument.createElement("meta"), { id, className }));
}

export function installPage(): void {
  const nothing = (): void => {};
  const done = (): Promise<void> => Promise.resolve();
  const never = (): Promise<void> => new Promise(nothing);
  provide(globalThis, {
    localStorage: storage(),
    sessionStorage: storage(),
    indexedDB: undefined,
    caches: undefined,
    alert: nothing,
    confirm: () => true,
    prompt: (_: string, answer = "Player") => answer,
    open: () => null,
    focus: nothing,
  });
  provide(document, { cookie: "" });
  provide(history, { pushState: nothing, replaceState: nothing });
  provide(navigator, {
    getGamepads: () => [],
    serviceWorker: { register: never, ready: never(), addEventListener: nothing },
  });
  provide(Element.prototype, {
    scrollIntoView: nothing,
    requestFullscreen: done,
    setPointerCapture: nothing,
    releasePointerCapture: nothing,
  });
  provide(HTMLMediaElement.prototype, { play: done });
  provide(globalThis.AudioScheduledSourceNode?.prototype ?? {}, { start: nothing, stop: nothing });
  provide(globalThis.AudioBufferSourceNode?.prototype ?? {}, { start: nothing });
  provide(globalThis.speechSynthesis ?? {}, { speak: nothing });
  // Some games wait for sound to be allowed, which takes a real click.
  reconstruct("AudioContext", (args, create) => {
    const context = create(args);
    provide(context, { state: "running", resume: done });
    provideGetters(context, { currentTime: () => performance.now() / 1000 });
    return context;
  });

  // The real focus stays with the reader.
  const pretend: Record<string, Element | null> = { activeElement: null, pointerLockElement: null };
  const lock = (element: Element | null): void => {
    pretend.pointerLockElement = element;
    setTimeout(() => document.dispatchEvent(new Event("pointerlockchange", { bubbles: true })));
  };
  provideGetters(document, {
    activeElement: () => (pretend.activeElement?.isConnected ? pretend.activeElement : document.body),
    pointerLockElement: () => pretend.pointerLockElement,
  });
  provide(document, { exitPointerLock: () => lock(null) });
  wrap(
    Element.prototype,
    "requestPointerLock",
    () =>
      async function () {
        lock(this);
      },
  );
  wrap(
    HTMLElement.prototype,
    "focus blur",
    (_, name) =>
      function () {
        pretend.activeElement = name === "focus" ? this : null;
      },
  );
}

/** Opening the document removes its listeners, so this comes after that. */
export function holdEvents(): void {
  // The virtual clock sends its own.
  for (const type of ["blur", "focus", "visibilitychange"]) {
    addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation(), true);
  }
  addEventListener(
    "click",
    (event) => (event.target as Element).closest?.("a[href]:not([href^='javascript:'])") && event.preventDefault(),
    true,
  );
}
