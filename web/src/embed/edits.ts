import type { Experiment, Written } from "../common/figure/experiment";
import { KEYS, type Pair } from "../common/generated";
import type { ChangeDetail } from "../element/types";

/** Remembers the reader's changes, for Go to lay over the author's settings when those are written again. */
export class Edits {
  edits: Pair[];
  private rewriting = false;

  constructor(
    private readonly experiment: Experiment,
    onChange: (change: ChangeDetail) => void,
  ) {
    this.edits = experiment.opened.edits;
    let before = experiment.setup.written;
    experiment.on("setup", ({ query, written }) => {
      for (const key of KEYS.filter((name) => written[name] !== before[name])) {
        const edit = { key, value: written[key] ?? "" };
        if (!this.rewriting) this.edits = [...this.edits.filter((other) => other.key !== key), edit];
        onChange({ ...edit, settings: query });
      }
      before = written;
    });
  }

  /** Takes the author's settings. Those just `rewritten` win over the reader's, even if they are as before. */
  rewrite(written: Written): void {
    this.rewriting = true;
    try {
      this.experiment.open({ ...written, edits: this.edits });
      this.edits = this.experiment.opened.edits;
    } finally {
      this.rewriting = false;
    }
  }
}
