import { HOST_KEY, isMessage, type Order, REPORTS, type Report, targetOf } from "./protocol";

/** The frame's script runs before its load event, so its greeting cannot be far behind. */
const GREETING_MS = 2000;
/** A page that stops arriving has no load event. */
const LATE_MS = 15_000;

interface Listener {
  onReport(report: Report): void;
  /** Whatever has loaded is not a working embed. */
  onSilence(): void;
  /** It has neither spoken nor loaded, but still may. */
  onLate(): void;
}

/** An iframe that holds embed.html, and the line to it. */
export class Frame {
  readonly element = document.createElement("iframe");
  readonly #origin: string;
  readonly #life = new AbortController();
  /** Until the frame has spoken, it would not hear an order. */
  #listening = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(page: URL, { onReport, onSilence, onLate }: Listener) {
    const { element } = this;
    const { signal } = this.#life;
    // A frame inherits its page's sandbox.
    const opaque = self.origin === "null";
    this.#origin = opaque ? "null" : page.origin;
    // The settings go by message, so that all figures share one cached page and no server refuses a long recording.
    element.src = `${page}#${new URLSearchParams({ [HOST_KEY]: self.origin })}`;
    element.allow = "fullscreen";

    const onMessage = ({ source, origin, data }: MessageEvent): void => {
      if (source !== element.contentWindow || (origin !== page.origin && origin !== this.#origin)) return;
      if (!isMessage(REPORTS, data)) return;
      this.#listening ||= data.steplab !== "stalled";
      onReport(data);
    };
    const onLoad = (): void => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#listening || onSilence(), GREETING_MS);
    };
    this.#timer = setTimeout(() => this.#listening || onLate(), LATE_MS);
    addEventListener("message", onMessage, { signal });
    element.addEventListener("load", onLoad, { signal });
  }

  send(order: Order): void {
    if (this.#listening) this.element.contentWindow?.postMessage(order, targetOf(this.#origin));
  }

  remove(): void {
    clearTimeout(this.#timer);
    this.#life.abort();
    this.element.remove();
  }
}
