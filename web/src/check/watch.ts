import { makeControl } from "../common/controls/make";
import { makeTransport } from "../common/controls/transport";
import { el, find, messageOf, setText, uniqueId } from "../common/dom";
import type { Booted } from "../common/figure/boot";
import { Experiment } from "../common/figure/experiment";
import { Figure } from "../common/figure/figure";
import { zoomToFit } from "../common/figure/projector";
import type { Part } from "../common/generated";
import { Refused, refusalText } from "../common/sandbox/refusal";
import * as words from "../common/words";
import type { Checked } from "./checker";
import type { Setup } from "./runner/protocol";
import { hiddenRunner } from "./runner/runner";

/** A bare loop driving a lane, beside a correct one. The sandbox runs it a moment ahead of the lane. */
export class Watch {
  readonly experiment: Experiment;
  private readonly figure: Figure;
  private readonly devices = el("select", { id: uniqueId() });
  private readonly runner = hiddenRunner();
  /** The code that the lane is showing. */
  private live?: Omit<Setup, "machine">;
  private feeding = false;
  private device = "";

  constructor(
    private readonly section: HTMLElement,
    { program, painter }: Booted,
    onPick: (device: string) => void,
  ) {
    const titles = `${words.checker.yours},${words.checker.correct}`;
    const theme = document.documentElement.dataset.theme ?? "auto";
    const pairs = Object.entries({ loop: "fixed,fixed", titles, theme }).map(([key, value]) => ({ key, value }));
    this.experiment = new Experiment(program, { pairs });
    const stage = find(".stage", section);
    const parts = (): Part[] => [
      "title",
      "scene",
      "verdict",
      "numbers",
      ...(this.experiment.setup.scene.view === "timing" ? [] : ["timing" as const]),
      "motion",
    ];
    this.figure = new Figure(this.experiment, painter, {
      stage,
      watched: section,
      screen: { element: section, zoom: () => zoomToFit(1100, 620) },
      parts,
    });
    this.devices.onchange = () => onPick(this.devices.value);
    const picker = el(
      "div",
      { class: "control-row" },
      el("label", { for: this.devices.id }, words.checker.device),
      this.devices,
    );
    find(".tools", section).append(
      el("div", { class: "control" }, picker),
      makeControl(this.experiment, "scene").element,
      makeTransport(this.experiment, this.figure.projector.button),
      makeControl(this.experiment, "lag").element,
    );
    const twins = find(".twins", section);
    this.experiment.on("panel", (panel) => {
      setText(twins, panel.syncChecks[0] ?? "");
      void this.feed();
    });
  }

  stop(): void {
    this.live = undefined;
    this.runner.stop();
  }

  /** Shows the loop that was checked last, on a device. A real game is its own picture. */
  show({ card, built }: Checked, wanted?: string): void {
    this.section.hidden = !card?.bare;
    if (!card?.bare || !built) return;
    this.live = { game: built.runnable, plan: card.clues.plan, watch: [], tap: 0, shown: false };
    const device = card.devices.find(({ id }) => id === wanted)?.id ?? card.watch;
    this.devices.replaceChildren(...card.devices.map(({ id, name }) => el("option", { value: id }, name)));
    this.devices.value = device;
    this.figure.notices.set("loop", undefined);
    this.experiment.do("watch", { device, keepLag: device === this.device && device !== "slow-steps" });
    this.experiment.do("setup");
    this.device = device;
    void this.feed();
  }

  private async feed(): Promise<void> {
    const { live, runner, experiment } = this;
    const need = live && !this.feeding ? experiment.program.command("need") : undefined;
    if (!live || !need?.take) return;
    this.feeding = true;
    try {
      const { machine, take, until, lag } = need;
      const advance = { until, lag, inputs: [] };
      const { turns, reached } = await (machine
        ? runner.start({ ...live, machine }, advance)
        : runner.advance(advance));
      experiment.program.giveTurns(turns);
      experiment.program.command("feed", { take, reached });
    } catch (error) {
      // Otherwise it was stopped for other code.
      if (live === this.live) {
        this.live = undefined;
        this.figure.notices.raise("loop", error instanceof Refused ? refusalText(error.refusal) : messageOf(error));
      }
    }
    this.feeding = false;
  }
}
