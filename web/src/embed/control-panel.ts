import { makeControl } from "../common/controls/make";
import type { Experiment } from "../common/figure/experiment";
import { ALL_LANES } from "../common/generated";
import * as words from "../common/words";

interface Shown {
  element: HTMLElement;
  life: AbortController;
}

/** The controls that the author asked for. One that is still wanted stays in place, and so keeps the focus. */
export class ControlPanel {
  private shown = new Map<string, Shown>();

  constructor(
    private readonly experiment: Experiment,
    private readonly element: HTMLElement,
  ) {}

  arrange(): void {
    const { split, shared } = this.experiment.opened;
    const { lanes } = this.experiment.setup;
    // The lanes' own controls come first, so that each lies under its lane.
    const wanted = [
      ...split.flatMap((key) => lanes.map((_, lane) => ({ key, lane }))),
      ...shared.map((key) => ({ key, lane: ALL_LANES })),
    ];
    const focused = this.element.querySelector<HTMLElement>(":focus");
    const focusedKey = focused?.closest<HTMLElement>(".control")?.dataset.key;

    const before = this.shown;
    this.shown = new Map(
      wanted.map(({ key, lane }) => [`${key} ${lane}`, before.get(`${key} ${lane}`) ?? this.make(key, lane)]),
    );
    for (const [id, { element, life }] of before) {
      if (this.shown.has(id)) continue;
      life.abort();
      element.remove();
    }
    [...this.shown.values()].forEach(({ element }, i) => {
      const present = this.element.children[i];
      if (present !== element) this.element.insertBefore(element, present ?? null);
    });

    // Without its switch, the reader could not turn it off.
    if (!shared.includes("burn")) this.experiment.do("burn", { on: false });
    if (focused && document.activeElement !== focused) {
      const heir = focused.isConnected ? focused : this.element.querySelector<HTMLElement>(`[name="${focusedKey}"]`);
      heir?.focus({ preventScroll: true });
    }
  }

  private make(key: string, lane: number): Shown {
    const life = new AbortController();
    const { element } = makeControl(this.experiment, key, () => lane, life.signal);
    const letter = this.experiment.setup.lanes[lane]?.letter;
    if (letter) {
      element.dataset.lane = letter;
      element.role = "group";
      element.ariaLabel = words.fill(words.control.lane, { letter });
    }
    return { element, life };
  }
}
