import { makeControl } from "../common/controls/make";
import { makeTransport } from "../common/controls/transport";
import { el, find, messageOf, setText, uniqueId } from "../common/dom";
import type { Booted } from "../common/figure/boot";
import { Experiment } from "../common/figure/experiment";
import { Figure } from "../common/figure/figure";
import type { Part, Scorecard } from "../common/generated";
import * as words from "../common/words";
import { type Checker, refusalText } from "./checker";
import { Refused } from "./sandbox/protocol";

/** The reader's loop driving a lane, beside a correct one. The sandbox runs it a moment ahead of the lane. */
export class Watch {
  readonly experiment: Experiment;
  private readonly figure: Figure;
  private readonly devices = el("select", { id: uniqueId() });
  /** Set while the sandbox holds the code that the lane is showing. */
  private live = false;
  private feeding = false;
  private device = "";

  constructor(
    private readonly section: HTMLElement,
    private readonly checker: Checker,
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
    this.figure = new Figure(this.experiment, painter, { stage, watched: section, parts });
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
      makeTransport(this.experiment),
      makeControl(this.experiment, "lag").element,
    );
    const twins = find(".twins", section);
    this.experiment.on("panel", (panel) => {
      setText(twins, panel.syncChecks[0] ?? "");
      void this.feed();
    });
  }

  /** The sandbox is about to be given other code. */
  stop(): void {
    this.live = false;
  }

  /** Shows the loop that was checked last, on a device. With no card, there is nothing to show. */
  show(card: Scorecard | undefined, wanted?: string): void {
    this.section.hidden = !card;
    this.live = Boolean(card);
    if (!card) return;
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
    if (this.feeding || !this.live) return;
    this.feeding = true;
    const { program } = this.experiment;
    try {
      await this.checker.inTurn(async (sandbox) => {
        const need = this.live ? program.command("need") : undefined;
        if (!need?.take) return;
        const { turns, reached } = await sandbox.ask("run", need);
        program.giveTurns(turns);
        program.command("feed", { take: need.take, reached });
      });
    } catch (error) {
      this.live = false;
      this.figure.notices.raise("loop", error instanceof Refused ? refusalText(error.refusal) : messageOf(error));
    }
    this.feeding = false;
  }
}
