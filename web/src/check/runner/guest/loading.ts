// Sends everything that a game loads to its own files, and keeps count, so that the virtual clock can wait for it.

import { nextTask, provideGetters, realTimeout, reconstruct, wrap } from "../../../common/sandbox/patch";
import type { Files, Kind } from "./files";

/** Something that never comes is waited for this long. */
const PATIENCE_MS = 4000;
/** An address that fails to load, and asks no server. */
const NOWHERE = "blob:missing";

const SOURCES: Record<string, [attribute: string, kind: Kind, loaded?: string]> = {
  IMG: ["src", "image", "load"],
  image: ["href", "image"],
  SCRIPT: ["src", "other", "load"],
  LINK: ["href", "style"],
  AUDIO: ["src", "other"],
  VIDEO: ["src", "other"],
  SOURCE: ["src", "other"],
};

export class Loading {
  /** The workers that the game has started. Their clocks are real. */
  readonly workers = new Set<string>();
  private readonly announcing = new Set<Element>();
  private readonly pending = new Set<Promise<unknown>>();
  private readonly given = new WeakMap<Element, string>();
  private readonly setAttribute = Element.prototype.setAttribute;

  constructor(private readonly files: Files) {
    const self = this;
    for (const [kind, attribute] of [
      [HTMLImageElement, "src"],
      [HTMLScriptElement, "src"],
      [HTMLMediaElement, "src"],
      [HTMLSourceElement, "src"],
      [HTMLLinkElement, "href"],
    ] as const) {
      Object.defineProperty(kind.prototype, attribute, {
        get(this: Element) {
          return self.given.get(this) ?? this.getAttribute(attribute) ?? "";
        },
        set(this: Element, address: unknown) {
          self.point(this, attribute, address);
        },
      });
    }
    wrap(
      Element.prototype,
      "setAttribute",
      (real) =>
        function (name, value) {
          return SOURCES[this.tagName]?.[0] === name ? self.point(this, name, value) : real.call(this, name, value);
        },
    );
    provideGetters(HTMLAudioElement.prototype, {
      readyState: () => HTMLMediaElement.HAVE_ENOUGH_DATA,
      duration: () => 1,
    });
    wrap(
      HTMLAudioElement.prototype,
      "load",
      () =>
        function () {
          self.announce(this);
        },
    );
    reconstruct("Audio", ([src], create) => Object.assign(create([]), src === undefined ? {} : { src }));
    reconstruct("FontFace", ([name, source, ...rest], create) =>
      create([name, typeof source === "string" ? files.inStyles(source) : source, ...rest]),
    );
    reconstruct("Worker", ([address, ...rest], create) => {
      this.workers.add(String(address).replace(/^(blob|data):.*/s, "$1:"));
      return create([files.find(address) ?? NOWHERE, ...rest]);
    });
    this.installRequests();
  }

  private installRequests(): void {
    const self = this;
    wrap(globalThis, "fetch", (real) => (request: Request | string) => {
      const found = this.files.find(request instanceof Request ? request.url : request);
      return found ? this.track(real(found)) : Promise.resolve(new Response("", { status: 404 }));
    });
    wrap(
      XMLHttpRequest.prototype,
      "open",
      (real) =>
        function (_method, address, ...rest) {
          return real.call(this, "GET", self.files.find(address) ?? NOWHERE, ...rest);
        },
    );
    wrap(
      XMLHttpRequest.prototype,
      "send",
      (real) =>
        function () {
          self.trackEvent(this, "loadend");
          return real.call(this);
        },
    );
    for (const [owner, names] of [
      [Response.prototype, "json text arrayBuffer blob bytes"],
      [Blob.prototype, "text arrayBuffer"],
      [ReadableStreamDefaultReader.prototype, "read"],
      [HTMLImageElement.prototype, "decode"],
      [FontFace.prototype, "load"],
      [document.fonts, "load"],
      [globalThis.BaseAudioContext?.prototype, "decodeAudioData"],
      [WebAssembly, "compile instantiate compileStreaming instantiateStreaming"],
      [globalThis, "createImageBitmap"],
    ] as const) {
      wrap(
        owner,
        names,
        (real) =>
          function (...args) {
            return self.track(real.apply(this, args));
          },
      );
    }
  }

  /** Points an element at one of the game's files. */
  private point(element: Element, attribute: string, address: unknown, waits = true): void {
    const [, kind, loaded] = SOURCES[element.tagName] ?? [];
    this.given.set(
      element,
      URL.canParse(String(address), document.baseURI) ? new URL(String(address), document.baseURI).href : "",
    );
    const audio = element.closest("audio");
    if (audio) {
      element.removeAttribute(attribute);
      if (address) this.announce(audio);
      return;
    }
    if (waits && loaded && address) this.trackEvent(element, loaded);
    this.setAttribute.call(element, attribute, this.files.find(address, kind) ?? NOWHERE);
  }

  /** A browser may not load a sound before a real click. None is ever played, so each is only said to be ready. */
  announce(audio: Element): void {
    if (this.announcing.has(audio)) return;
    this.announcing.add(audio);
    void this.track(
      nextTask().then(() => {
        this.announcing.delete(audio);
        for (const type of ["loadedmetadata", "loadeddata", "canplay", "canplaythrough"])
          audio.dispatchEvent(new Event(type));
      }),
    );
  }

  /** Does the same for what came in as HTML. The page itself `waits` for what it starts with. */
  adopt(element: Element, waits = true): void {
    const attribute = SOURCES[element.tagName]?.[0] ?? "";
    const address = attribute && element.getAttribute(attribute);
    if (address && !/^(blob|data):/.test(address))
      this.point(element, attribute, address, waits && element.tagName === "IMG");
    const style = element.getAttribute("style");
    const local = style?.includes("url(") && this.files.inStyles(style);
    if (local && local !== style) this.setAttribute.call(element, "style", local);
    const sheet = element.tagName === "STYLE" && this.files.inStyles(element.textContent ?? "");
    if (sheet && sheet !== element.textContent) element.textContent = sheet;
  }

  track<T>(work: Promise<T>): Promise<T> {
    const settled: Promise<unknown> = Promise.resolve(work)
      .catch(() => {})
      .then(() => this.pending.delete(settled));
    this.pending.add(settled);
    return work;
  }

  private trackEvent(target: EventTarget, type: string): void {
    void this.track(
      new Promise((done) => {
        for (const each of [type, "error"]) target.addEventListener(each, done, { once: true });
      }),
    );
  }

  get busy(): boolean {
    return this.pending.size > 0;
  }

  /** Waits for what is loading, and for what that starts. `alive` is called as things come. */
  async settle(alive: () => void): Promise<void> {
    while (this.busy) {
      const late = await Promise.race([...this.pending, new Promise((done) => realTimeout(done, PATIENCE_MS, "late"))]);
      if (late === "late") this.pending.clear();
      await nextTask();
      alive();
    }
  }
}
