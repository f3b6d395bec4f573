import { messageOf } from "../../common/dom";
import type { Experiment } from "../../common/figure/experiment";
import type { LaneCard } from "../../common/figure/lane-card";
import type { OwnScript, Reading, Status } from "../../common/generated";
import type { Palette } from "../../common/paint/palette";
import { type Sandbox, whyBlocked } from "../../common/sandbox/sandbox";
import * as words from "../../common/words";
import { LaneRun } from "./lane-run";
import { type Prepared, prepare, SceneError } from "./prepare";
import { type Fault, MOST_READINGS } from "./protocol";
import { Screen } from "./screen";

function errorOf({ kind, text, line }: Fault): SceneError {
  const name = String(text).slice(0, 300);
  const sentences = {
    threw: name,
    endless: words.own.endless,
    lacks: words.fill(words.own.lacks, { name }),
    noUpdate: words.own.noUpdate,
    readout: words.fill(words.own.readout, { limit: MOST_READINGS }),
    blocked: whyBlocked(),
  };
  return new SceneError(Object.hasOwn(sentences, kind) ? sentences[kind] : name, Number(line) || undefined);
}

const takesOf = (scripts: OwnScript[]): string => `${scripts.map(({ take }) => take)}`;

function withReadings(status: Status, all: (Reading[] | undefined)[]): Status {
  for (const [n, lane] of status.lanes.entries()) {
    const numbers = (all[n] ?? []).filter(({ number }) => number !== undefined);
    lane.scene_stats = Object.fromEntries(numbers.map(({ name, number }) => [name, Number(number)]));
  }
  return status;
}

/** Runs an author's code on the steps and frames of each lane. After an error all of it stops, until it is changed or played again. */
export class Scene {
  /** The reader's version, if it differs from the author's. */
  edited?: string;
  private readonly screens: (Screen | undefined)[] = [];
  private runs: LaneRun[] = [];
  private palette?: Palette;
  private prepared?: Prepared | SceneError;
  /** Set after an error. `resume` is whether the figure was playing. */
  private failed?: { takes: string; resume: boolean };
  private readonly guest: MessagePort;

  constructor(
    private readonly experiment: Experiment,
    sandbox: Sandbox,
    private readonly onError: (error?: SceneError) => void,
  ) {
    this.guest = sandbox.start(SCENE_GUEST);
    this.guest.onmessage = ({ data }) => this.runs.length > 0 && this.fail(errorOf(data.fault));
    experiment.on("panel", () => {
      for (const screen of this.screens) screen?.measure();
      if (experiment.paused) this.sync();
    });
  }

  /** An error stops the figure, but that is not the reader's pause. */
  get paused(): boolean {
    return this.failed ? !this.failed.resume : this.experiment.paused;
  }

  /** Starts every lane again with some code, or with why there is none. */
  load(code: string | SceneError): void {
    this.endRuns();
    try {
      this.prepared = typeof code === "string" ? prepare(code) : code;
    } catch (error) {
      this.prepared = error instanceof SceneError ? error : new SceneError(messageOf(error));
    }
    // While the reader types their way through a mistake, the buttons stay.
    if (this.prepared instanceof SceneError) this.experiment.do("restart");
    else this.experiment.do("own-code", { reads: this.prepared.reads });
  }

  attach({ scene, index }: LaneCard, signal: AbortSignal): void {
    this.screens[index] = new Screen(scene, index, this.experiment.schema.inks);
    signal.addEventListener("abort", () => {
      this.screens[index] = undefined;
    });
  }

  paint(palette: Palette): void {
    this.palette = palette;
    this.sync();
  }

  /** Gives each lane's code what that lane has done since the last time. */
  private sync(): void {
    const { experiment, prepared, failed, palette } = this;
    if (!prepared || !palette) return;
    const scripts = experiment.program.command("own-scripts", { behind: this.runs.some(({ behind }) => behind) }) ?? [];
    if (failed) this.recover(failed.resume, !experiment.paused || takesOf(scripts) !== failed.takes);
    else if (prepared instanceof SceneError) this.fail(prepared);
    else this.run(scripts, prepared, palette);
  }

  /** The lanes may have run since the error, and code cannot join in halfway. */
  private recover(resume: boolean, wanted: boolean): void {
    if (!wanted) return;
    this.failed = undefined;
    this.onError();
    this.experiment.do("restart");
    if (resume) this.experiment.do("pause", { paused: false });
  }

  private run(scripts: OwnScript[], prepared: Prepared, palette: Palette): void {
    const { experiment } = this;
    this.endRuns(scripts.length);
    for (const [lane, { take, frames }] of scripts.entries()) {
      const look = this.screens[lane]?.lookWith(palette);
      const run = this.runOf(lane, take, prepared);
      if (look && (frames.length > 0 || !run.look || (run.look !== look && experiment.paused))) run.run(frames, look);
    }
  }

  private runOf(lane: number, take: number, prepared: Prepared): LaneRun {
    const { experiment } = this;
    const old = this.runs[lane];
    if (old?.take === take) return old;
    old?.end();
    const seed = Number(BigInt(experiment.text("seed")) % 2n ** 30n);
    const run: LaneRun = new LaneRun(
      this.guest,
      take,
      prepared,
      { lane, seed },
      {
        onPicture: (picture) => {
          this.screens[lane]?.show(picture);
          experiment.program.command("own-readout", { take, readings: run.readings });
          if (experiment.paused) experiment.refresh();
        },
        onFault: (fault) => this.fail(errorOf(fault)),
        onStuck: (why) => this.fail(new SceneError(why)),
      },
    );
    this.runs[lane] = run;
    return run;
  }

  private endRuns(from = 0): void {
    for (const run of this.runs.splice(from)) run.end();
  }

  private fail(error: SceneError): void {
    const { experiment } = this;
    const scripts = experiment.program.command("own-scripts", { behind: false }) ?? [];
    this.endRuns();
    this.failed = { takes: takesOf(scripts), resume: !experiment.paused };
    experiment.do("pause", { paused: true });
    this.onError(error);
  }

  /** Its readouts may be a moment behind its steps. */
  status(): Status {
    return withReadings(
      this.experiment.status(),
      this.runs.map(({ readings }) => readings),
    );
  }

  /** Promises the present status, with the readouts that follow its steps. */
  async settledStatus(): Promise<Status> {
    this.sync();
    const status = this.experiment.status();
    return withReadings(status, await Promise.all(this.runs.map((run) => run.settled())));
  }
}
