import type { Experiment } from "../figure/experiment";
import type { Notices } from "../figure/notices";
import type { Pair } from "../generated";
import * as words from "../words";

/** Safari refuses more than 100 changes of address in 30 s. */
const REWRITE_EVERY_MS = 350;
/** A link with this was made while the lanes played a capture, which no link can hold. */
const CAPTURE_MARK = "capture=omitted";

/** Keeps the experiment in the page's address, so that a link restores it. */
export class Address {
  private timer?: number;
  private dirty = false;

  constructor(private readonly experiment: Experiment) {}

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
      else if (this.timer === undefined) this.rewrite();
      loaded = ground();
    });
  }

  private rewrite(): void {
    this.timer = undefined;
    if (!this.dirty) return;
    this.dirty = false;
    history.replaceState(null, "", this.link());
    this.timer = window.setTimeout(() => this.rewrite(), REWRITE_EVERY_MS);
  }
}
