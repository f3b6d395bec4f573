import type { Look } from "../common/figure/look";
import { HOST_KEY, isMessage, ORDERS, type Order, type Report, targetOf } from "../element/protocol";
import type { Kept } from "./keep";

const MESSAGES_TIMEOUT_MS = 15_000;

/** What the author wrote: the settings as a query, and the names of all the element's attributes. */
export interface Written {
  query: string;
  attributes?: string[];
  /** What an earlier frame left, and the keys that have been written since. */
  kept?: Kept;
  rewritten?: string[];
}

/** An author's own scene. `src` is empty for one that is written in the page. */
export interface Script {
  file: Blob;
  src: string;
}

/** The line to the `<step-lab>` around this frame. With no such element, it hears and says nothing. */
export class Host {
  private origin = parent === window ? null : new URLSearchParams(location.hash.slice(1)).get(HOST_KEY);
  readonly present = Boolean(this.origin);
  look: Look = {};
  private giveMessages?: (json: string) => void;
  /** The author's own messages, which only come if the element has that attribute. */
  readonly messages = new Promise<string>((resolve) => {
    this.giveMessages = resolve;
    setTimeout(resolve, MESSAGES_TIMEOUT_MS, "");
  });
  private giveScript?: (script: Script) => void;
  /** The author's own scene, which only comes if the element has one. */
  readonly script = new Promise<Script>((resolve) => {
    this.giveScript = resolve;
  });
  private readonly held: Order[] = [];
  private obey?: (order: Order) => void;

  /** Resolves with the settings to start from. */
  connect(): Promise<Written> {
    if (!this.origin) return Promise.resolve({ query: location.search });
    return new Promise((resolve) => {
      addEventListener("message", ({ source, origin, data }: MessageEvent) => {
        if (source !== parent || origin !== this.origin || !isMessage(ORDERS, data)) return;
        if (data.steplab === "settings") {
          this.look = data.look;
          resolve(this.writtenIn(data));
        }
        if (data.steplab === "messages") this.giveMessages?.(data.json);
        if (data.steplab === "script") this.giveScript?.({ file: data.file as Blob, src: data.src });
        this.take(data);
      });
      this.report({ steplab: "hello" });
    });
  }

  writtenIn({ query, attributes, kept, rewritten }: Order & { steplab: "settings" }): Written {
    const keys = [...(rewritten as Set<string>)];
    return { query, attributes: attributes.split(" "), kept: kept as Kept | undefined, rewritten: keys };
  }

  private take(order: Order): void {
    if (this.obey) this.obey(order);
    else this.held.push(order);
  }

  /** Passes on the orders that came while a program was loading, and all later ones. With no `obey`, it holds them. */
  serve(obey?: (order: Order) => void): void {
    this.obey = obey;
    for (const order of this.held.splice(0)) this.take(order);
  }

  /** Starts the frame again. The element repeats what is still unanswered when it hears the new greeting. */
  reload(): void {
    this.origin = null;
    location.reload();
  }

  report(report: Report): void {
    if (this.origin) parent.postMessage(report, targetOf(this.origin));
  }
}
