import type { Look } from "../common/figure/look";
import { KEYS } from "../common/generated";
import { whyMissing } from "../common/missing";
import * as words from "../common/words";
import { Frame } from "./frame";
import { watchLook } from "./look";
import { fileAt, listenToProse, messagesIn, scriptIn, writtenOn } from "./page";
import type { Report } from "./protocol";
import { styleOf } from "./style";
import type { Status, StepLabElement, StepLabEventMap } from "./types";
import { warnIfUnclosed } from "./unclosed";

const NEAR_VIEWPORT = "300px";
/** A figure's program takes about 17 MB. Beyond this many, those that are not near the viewport are let go. */
const MOST_LOADED = 3;
const STATUS_TIMEOUT_MS = 90_000;
const TALLEST = 10_000;
/** The attributes that go to the frame. */
const SENT = [...KEYS, "messages", "data-poster"];

/** `failed` leaves the frame to explain and to try again, and `gone` has none that could. style.ts says what each shows. */
type State = "waiting" | "ready" | "failed" | "gone";

interface Request {
  resolve(status: Status): void;
  reject(error: Error): void;
  timer: ReturnType<typeof setTimeout>;
}

/** Defines `<step-lab>`, unless the page has it already. `page` is the address of embed.html. */
export function defineStepLab(page: URL): void {
  if (customElements.get("step-lab")) return;

  /** The figures that have a frame. The one that was wanted last comes last. */
  const loaded = new Set<StepLab>();

  class StepLab extends HTMLElement implements StepLabElement {
    static observedAttributes = [...SENT, "paused", "label", "large"];

    // A constructed sheet, because a strict Content-Security-Policy blocks style elements and attributes.
    readonly #sheet = new CSSStyleSheet();
    readonly #whole = document.createElement("span");
    readonly #box = document.createElement("div");
    readonly #apology = document.createElement("p");
    readonly #poster = document.createElement("slot");
    readonly #nearness = new IntersectionObserver(
      (entries) => {
        this.#near = entries.at(-1)?.isIntersecting;
        if (this.#near && !this.#failure) this.#load();
        this.#releaseSpare();
      },
      { rootMargin: NEAR_VIEWPORT },
    );
    readonly #requests = new Map<number, Request>();
    readonly #changed = new Set<string>();
    /** The keys that have been written since the frame gave its state to keep. */
    readonly #rewritten = new Set<string>();
    /** The values that apply() has written over. */
    readonly #displaced = new Map<string, string | null>();
    /** It watches the page's languages, and the figure's own script. */
    readonly #surroundings = new MutationObserver(() => this.#sendSettings());
    readonly #look: () => Look;
    #frame?: Frame;
    #kept?: object;
    #near?: boolean;
    #state: State = "waiting";
    #failure?: string;
    #title?: string;
    /** Why the frame's script has not started, if it has said. */
    #stalled?: string;
    /** What the page or the reader last asked for. If neither has asked, the frame decides. */
    #paused?: boolean;
    #extraHeight = 0;
    #lastRequest = 0;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [this.#sheet];
      root.append(this.#whole);
      this.#whole.append(this.#box, this.#poster, this.#apology, document.createElement("slot"));
      this.#poster.name = "poster";
      this.#poster.addEventListener("slotchange", () => this.#showState());
      this.#box.role = "group";
      this.#box.addEventListener("focus", () => this.#load());
      this.#look = watchLook(this, root, () => this.#sendSettings());
    }

    connectedCallback(): void {
      if (this.hasAttribute("paused")) this.#paused = true;
      this.#enter("waiting");
      this.#reserve();
      warnIfUnclosed(this);
      this.#nearness.observe(this);
      this.#surroundings.observe(document, { subtree: true, attributeFilter: ["lang"] });
      this.#surroundings.observe(this, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ["src"],
      });
    }

    disconnectedCallback(): void {
      this.#nearness.disconnect();
      this.#surroundings.disconnect();
      this.#unload();
      this.#rejectAll("The figure was removed.");
    }

    attributeChangedCallback(name: string, old: string | null, value: string | null): void {
      if (name === "label") this.#showState();
      else if (name === "paused") {
        if (value !== null || old !== null) this.#setPaused(value !== null);
      } else {
        // The page's own value is the one to go back to from now on.
        this.#displaced.delete(name);
        // Lists must agree in length, so attributes that are written together are sent together.
        if (this.#changed.size === 0) queueMicrotask(() => this.#flush());
        this.#changed.add(name);
      }
    }

    /** Gives the figure the keys. */
    override focus(options?: FocusOptions): void {
      (this.#state === "waiting" ? this.#box : this.#frame?.element)?.focus(options);
    }

    play(): void {
      this.#setPaused(false);
    }

    pause(): void {
      this.#setPaused(true);
    }

    restart(): void {
      this.#flush();
      this.#frame?.send({ steplab: "restart" });
    }

    apply(changes?: string): void {
      const write = (key: string, value: string | null): void =>
        value === null ? this.removeAttribute(key) : this.setAttribute(key, value);
      for (const [key, value] of [...this.#displaced]) write(key, value);
      this.#displaced.clear();
      const wanted = new URLSearchParams(changes);
      for (const key of KEYS) {
        this.#changed.add(key);
        if (!wanted.has(key)) continue;
        const own = this.getAttribute(key);
        write(key, wanted.get(key));
        this.#displaced.set(key, own);
      }
      // The frame names any key that is no setting.
      this.#sendSettings(wanted.keys());
      this.restart();
      this.play();
    }

    status(): Promise<Status> {
      return new Promise((resolve, reject) => {
        const failure = this.isConnected ? this.#failure : "The figure is not in a document.";
        if (failure) throw new Error(failure);
        const id = ++this.#lastRequest;
        const timer = setTimeout(
          () => this.#take(id)?.reject(new Error("The figure did not answer.")),
          STATUS_TIMEOUT_MS,
        );
        this.#requests.set(id, { resolve, reject, timer });
        this.#load();
        this.#flush();
        this.#frame?.send({ steplab: "status", id });
      });
    }

    #setPaused(paused: boolean): void {
      this.#paused = paused;
      this.#flush();
      this.#frame?.send({ steplab: "pause", paused });
    }

    #flush(): void {
      if (this.#changed.size) this.#sendSettings();
    }

    #sendSettings(moreNames: Iterable<string> = []): void {
      this.#reserve();
      const query = new URLSearchParams();
      for (const key of [...SENT, "script"]) {
        const value = writtenOn(this, key);
        if (value !== null) query.set(key, value);
      }
      const attributes = [...this.getAttributeNames(), ...moreNames].join(" ");
      const changed = [...this.#changed].join();
      for (const key of this.#changed) this.#rewritten.add(key);
      this.#frame?.send({
        steplab: "settings",
        query: `${query}`,
        changed,
        attributes,
        look: this.#look(),
        kept: this.#kept,
        rewritten: this.#rewritten,
      });
      this.#changed.clear();
    }

    #reserve(): void {
      this.#sheet.replaceSync(styleOf((key) => writtenOn(this, key), this.#extraHeight));
    }

    #fit(width: number, height: number): void {
      // A report for another width is out of date.
      if (Math.abs(width - this.#box.clientWidth) > 1 || !(height > 0 && height < TALLEST)) return;
      const extra = height - Number(getComputedStyle(this.#box).getPropertyValue("--reserved"));
      if (extra === this.#extraHeight) return;
      this.#extraHeight = extra;
      this.#reserve();
    }

    /** `fresh` goes past the cache, whose copy of the page may name files that are gone. */
    #load(fresh = false): void {
      if (!this.isConnected) return;
      loaded.delete(this);
      loaded.add(this);
      if (this.#frame) return;
      const address = fresh ? new URL(`?fresh=${Date.now()}`, page) : page;
      this.#frame = new Frame(address, {
        onReport: (report) => this.#hear(report),
        onSilence: () => {
          this.#unload();
          if (fresh) this.#fail(this.#stalled ?? whyMissing(page.href, words.element.unreachable), "gone");
          else this.#load(true);
        },
        onLate: () => this.#fail(whyMissing(page.href, words.element.late), "gone"),
      });
      this.#frame.element.className = "loading";
      this.#showState();
      this.#box.append(this.#frame.element);
    }

    #unload(): void {
      this.#frame?.remove();
      this.#frame = undefined;
      loaded.delete(this);
    }

    /** The one that was wanted last always stays, or a page that polls its status would load it again and again. */
    #releaseSpare(): void {
      for (const figure of [...loaded].slice(0, -1)) {
        if (loaded.size <= MOST_LOADED || figure.#near || figure.#requests.size) continue;
        figure.#unload();
        figure.#enter("waiting");
      }
    }

    #hear(report: Report): void {
      switch (report.steplab) {
        case "hello":
          this.#greet();
          break;
        case "ready":
          this.#title = report.title;
          this.#enter("ready");
          this.#emit("steplab-ready", null);
          break;
        case "stalled":
          this.#stalled = report.message;
          break;
        case "size":
          this.#fit(report.width, report.height);
          break;
        case "change":
        case "verdict":
        case "health": {
          const { steplab: type, ...detail } = report;
          this.#emit(`steplab-${type}`, detail);
          break;
        }
        case "key":
          this.dispatchEvent(new KeyboardEvent("keydown", { key: report.key, bubbles: true, composed: true }));
          break;
        case "keep":
          this.#paused = report.paused;
          this.#kept = report.state;
          this.#rewritten.clear();
          break;
        case "error":
          if (report.fatal) this.#fail(report.message, "failed");
          else this.#emit("steplab-error", { message: report.message, ...(report.line && { line: report.line }) });
          break;
        case "status":
          this.#take(report.id)?.resolve(report.status as Status);
          this.#releaseSpare();
      }
    }

    /** Tells a new frame all that has been asked of it so far. */
    #greet(): void {
      const frame = this.#frame;
      const messages = this.getAttribute("messages");
      frame?.element.removeAttribute("class");
      this.#enter("waiting");
      this.#sendSettings();
      if (messages) void messagesIn(messages).then((json) => frame?.send({ steplab: "messages", json }));
      const script = scriptIn(this);
      if (script) {
        const { src, text } = script;
        void Promise.resolve(src ? fileAt(src) : new Blob([text])).then((file) =>
          frame?.send({ steplab: "script", file, src }),
        );
      }
      if (this.#paused !== undefined) this.#setPaused(this.#paused);
      for (const id of this.#requests.keys()) frame?.send({ steplab: "status", id });
    }

    #fail(message: string, state: "failed" | "gone"): void {
      if (state === "gone") console.error(message, this);
      this.#enter(state, message);
      this.#rejectAll(message);
      this.#emit("steplab-error", { message });
    }

    #enter(state: State, failure?: string): void {
      this.#state = state;
      this.#failure = failure;
      // Until the frame has something to focus, the box takes its turn in the order of Tab.
      if (state === "waiting") this.#box.tabIndex = 0;
      else {
        if (this.#box.matches(":focus")) this.#frame?.element.focus({ preventScroll: true });
        this.#box.removeAttribute("tabindex");
      }
      this.#showState();
    }

    #showState(): void {
      const title = this.getAttribute("label") || this.#title || words.element.title;
      this.#whole.className = this.#state + (this.#poster.assignedNodes().length ? " poster" : "");
      this.#apology.textContent = this.#failure ?? title;
      this.#box.ariaLabel = title;
      if (this.#frame) this.#frame.element.title = title;
    }

    #take(id: number): Request | undefined {
      const request = this.#requests.get(id);
      this.#requests.delete(id);
      clearTimeout(request?.timer);
      return request;
    }

    #rejectAll(message: string): void {
      for (const id of this.#requests.keys()) this.#take(id)?.reject(new Error(message));
    }

    #emit(type: keyof StepLabEventMap, detail: object | null): void {
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
  }

  customElements.define("step-lab", StepLab);
  listenToProse();
}
