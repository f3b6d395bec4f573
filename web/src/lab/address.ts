import { pairsOf } from "../common/figure/boot";
import type { Experiment } from "../common/figure/experiment";
import type { Notices } from "../common/figure/notices";
import type { Pair } from "../common/generated";
import * as words from "../common/words";
import type { Guidance } from "./guide";

/** Safari refuses more than 100 changes of address in 30 s. */
const REWRITE_EVERY_MS = 350;
/** A link with this was made while the lanes played a capture, which no link can hold. */
const CAPTURE_MARK = "capture=omitted";

/** Keeps the experiment and the page's address in step, so that a link restores it, and so do Back and Forward. */
export class Address {
  private timer?: number;
  private dirty = false;
  /** Set while the next change is to get an entry of its own in the history. */
  private leaving = false;
  /** The address's query when it last agreed with the experiment. */
  private search = location.search;

  constructor(
    private readonly experiment: Experiment,
    private readonly guidance: Guidance,
  ) {}

  /** Returns a link to one of the site's pages with the present settings. */
  link(page = location.pathname, query = this.experiment.setup.query): string {
    const url = new URL(page, location.href);
    url.search = query;
    return url.href;
  }

  /** `opened` is the query that the page was opened with. */
  follow(opened: Pair[], notices: Notices): void {
    const { experiment } = this;
    if (opened.some(({ key, value }) => `${key}=${value}` === CAPTURE_MARK)) {
      notices.set("capture", words.lab.captureOmitted);
    }
    // The painter decides which program is loaded, and the language what the page is built with.
    const ground = (): string => `${experiment.text("painter")} ${experiment.text("lang")}`;
    let loaded = ground();
    experiment.on("setup", () => {
      this.dirty = true;
      if (loaded !== ground()) location.replace(this.link());
      else if (this.timer === undefined && !this.leaving) this.rewriteSoon();
      loaded = ground();
    });
    addEventListener("popstate", () => this.open());
    // A click may follow a link, which leaves this entry as it is.
    addEventListener("click", ({ target }) => (target as Element).closest?.("a") && this.rewrite(), { capture: true });
  }

  /** Makes a change that replaces the reader's settings, so that Back undoes it. */
  keepPresent(change: () => void): void {
    const before = this.experiment.setup.query;
    this.rewrite();
    this.leaving = true;
    try {
      change();
    } finally {
      this.leaving = false;
    }
    this.rewrite(this.experiment.setup.query === before ? "replaceState" : "pushState");
  }

  /** An entry that differs only by its anchor leaves the experiment running. */
  private open(): void {
    if (location.search === this.search) {
      this.rewrite();
      return;
    }
    this.search = location.search;
    this.experiment.open({ pairs: pairsOf(this.search) });
    this.guidance.open();
  }

  private rewriteSoon(): void {
    this.timer = undefined;
    if (!this.dirty) return;
    this.rewrite();
    this.timer = window.setTimeout(() => this.rewriteSoon(), REWRITE_EVERY_MS);
  }

  private rewrite(how: "replaceState" | "pushState" = "replaceState"): void {
    if (!this.dirty) return;
    this.dirty = false;
    history[how](null, "", this.link() + location.hash);
    this.search = location.search;
  }
}
