import { KEYS } from "../generated";
import * as words from "../words";
import { Frame } from "./frame";
import type { Report } from "./protocol";
import { styleOf } from "./style";
import type { Status, StepLabElement, StepLabEventMap } from "./types";

const NEAR_VIEWPORT = "300px";
const STATUS_TIMEOUT_MS = 90_000;
const TALLEST = 10_000;

interface Request {
  resolve(status: Status): void;
  reject(error: Error): void;
  timer: number;
}

/** Defines `<step-lab>`, unless the page has it already. `page` is the address of embed.html. */
export function defineStepLab(page: URL): void {
  if (customElements.get("step-lab")) return;

  class StepLab extends HTMLElement implements StepLabElement {
    static observedAttributes = [...KEYS, "paused", "label"];

    // A constructed sheet, because a strict Content-Security-Policy blocks style elements and attributes.
    readonly #sheet = new CSSStyleSheet();
    readonly #box = document.createElement("div");
    readonly #apology = document.createElement("p");
    readonly #fallback = document.createElement("slot");
    readonly #nearness = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#load(),
      { rootMargin: NEAR_VIEWPORT },
    );
    readonly #requests = new Map<number, Request>();
    readonly #changed = new Set<string>();
    #frame?: Frame;
    #failure?: string;
    /** What the page last asked for. If it has not asked, the frame decides. */
    #paused?: boolean;
    #extraHeight = 0;
    #lastRequest = 0;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [this.#sheet];
      root.append(this.#box, this.#apology, this.#fallback);
    }

    connectedCallback(): void {
      this.#showFailure(undefined);
      this.#reserve();
      if (!this.#frame) this.#nearness.observe(this);
    }

    disconnectedCallback(): void {
      this.#nearness.disconnect();
      this.#unload();
      this.#rejectAll("The figure was removed.");
    }

    attributeChangedCallback(name: string, old: string | null, value: string | null): void {
      if (name === "label") this.#name();
      else if (name === "paused") {
        if (value !== null || old !== null) this.#setPaused(value !== null);
      } else {
        // Lists must agree in length, so attributes that are written together are sent together.
        if (this.#changed.size === 0) queueMicrotask(() => this.#flush());
        this.#changed.add(name);
      }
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

    status(): Promise<Status> {
      return new Promise((resolve, reject) => {
        const failure = this.isConnected ? this.#failure : "The figure is not in a document.";
        if (failure) throw new Error(failure);
        const id = ++this.#lastRequest;
        const timer = window.setTimeout(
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
      if (this.#changed.size === 0) return;
      this.#reserve();
      this.#sendSettings();
    }

    #sendSettings(): void {
      const query = new URLSearchParams();
      for (const key of KEYS) if (this.hasAttribute(key)) query.set(key, this.getAttribute(key) ?? "");
      this.#frame?.send({ steplab: "settings", query: `${query}`, changed: [...this.#changed].join() });
      this.#changed.clear();
    }

    #reserve(): void {
      this.#sheet.replaceSync(styleOf((key) => this.getAttribute(key), this.#extraHeight));
    }

    #fit(width: number, height: number): void {
      // A report for another width is out of date.
      if (Math.abs(width - this.#box.clientWidth) > 1 || !(height > 0 && height < TALLEST)) return;
      const extra = height - Number(getComputedStyle(this.#box).getPropertyValue("--reserved"));
      if (extra === this.#extraHeight) return;
      this.#extraHeight = extra;
      this.#reserve();
    }

    #name(): void {
      if (this.#frame) this.#frame.element.title = this.getAttribute("label") || words.element.title;
    }

    /** `fresh` goes past the cache, whose copy of the page may name files that are gone. */
    #load(fresh = false): void {
      if (this.#frame || !this.isConnected) return;
      this.#nearness.disconnect();
      const onSilence = (): void => {
        this.#unload();
        if (fresh) this.#fail(words.fill(words.element.unreachable, { address: page.href }));
        else this.#load(true);
      };
      const address = fresh ? new URL(`?fresh=${Date.now()}`, page) : page;
      this.#frame = new Frame(address, (report) => this.#hear(report), onSilence);
      this.#frame.element.className = "loading";
      this.#name();
      this.#box.append(this.#frame.element);
    }

    #unload(): void {
      this.#frame?.remove();
      this.#frame = undefined;
      this.#extraHeight = 0;
    }

    #hear(report: Report): void {
      switch (report.steplab) {
        case "hello":
          this.#greet();
          break;
        case "ready":
          this.#showFailure(undefined);
          this.#emit("steplab-ready", null);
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
        case "error":
          if (report.fatal) this.#fail(report.message);
          else this.#emit("steplab-error", { message: report.message });
          break;
        case "status":
          this.#take(report.id)?.resolve(report.status as Status);
      }
    }

    /** Tells a new frame all that has been asked of it so far. */
    #greet(): void {
      this.#frame?.element.removeAttribute("class");
      this.#showFailure(undefined);
      this.#sendSettings();
      if (this.#paused !== undefined) this.#setPaused(this.#paused);
      for (const id of this.#requests.keys()) this.#frame?.send({ steplab: "status", id });
    }

    #fail(message: string): void {
      this.#showFailure(message);
      this.#rejectAll(message);
      this.#emit("steplab-error", { message });
    }

    /** A frame that is still there explains the failure itself, and offers to try again. */
    #showFailure(message: string | undefined): void {
      this.#failure = message;
      this.#fallback.hidden = !message;
      this.#box.hidden = Boolean(message) && !this.#frame;
      this.#apology.hidden = !this.#box.hidden;
      this.#apology.textContent = this.#box.hidden ? words.element.apology : "";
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
}
