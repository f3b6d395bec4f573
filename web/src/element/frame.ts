import { HOST_KEY, isMessage, type Order, REPORTS, type Report, targetOf } from "./protocol";

/** The frame's script runs before its load event, so its greeting cannot be far behind. */
const GREETING_MS = 2000;

/** The page's frames that have spoken. The others would not hear an order. */
const listening = new Set<Frame>();

/** An iframe that holds embed.html, and the line to it. */
export class Frame {
  readonly element = document.createElement("iframe");
  readonly #origin: string;
  readonly #life = new AbortController();
  #timer?: ReturnType<typeof setTimeout>;

  /** `onSilence` is called if whatever has loaded is not a working embed. */
  constructor(page: URL, onReport: (report: Report) => void, onSilence: () => void) {
    const { element } = this;
    const { signal } = this.#life;
    // A frame inherits its page's sandbox.
    const opaque = self.origin === "null";
    this.#origin = opaque ? "null" : page.origin;
    // The settings go by message, so that all figures share one cached page and no server refuses a long recording.
    element.src = `${page}#${new URLSearchParams({ [HOST_KEY]: self.origin })}`;

    const onMessage = ({ source, origin, data }: MessageEvent): void => {
      if (source !== element.contentWindow || (origin !== page.origin && origin !== this.#origin)) return;
      if (!isMessage(REPORTS, data)) return;
      if (data.steplab !== "stalled") listening.add(this);
      if (data.steplab === "hello" && listening.size > 1) this.send({ steplab: "peers" });
      onReport(data);
    };
    const onLoad = (): void => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => listening.has(this) || onSilence(), GREETING_MS);
    };
    addEventListener("message", onMessage, { signal });
    element.addEventListener("load", onLoad, { signal });
  }

  send(order: Order): void {
    if (listening.has(this)) this.element.contentWindow?.postMessage(order, targetOf(this.#origin));
  }

  remove(): void {
    clearTimeout(this.#timer);
    listening.delete(this);
    this.#life.abort();
    this.element.remove();
  }
}
