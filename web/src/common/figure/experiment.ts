import type { Change, Def, Extras, Opened, Panel, Schema, Setup, Status, Value } from "../generated";
import type { Commands, Name, Program } from "../program/program";
import { pairsOf } from "./boot";

export type Written = Parameters<Commands["open"]>[0];

interface Events {
  /** The settings changed. */
  setup: Setup;
  /** Fresh live numbers, a few times a second. */
  panel: Panel;
  /** A command may have changed what is to be drawn. */
  touched: undefined;
}

/** The page's handle on the lab in Go: it sends commands, and tells the parts of the page what came back. */
export class Experiment {
  schema: Schema;
  setup: Setup;
  /** The reply to the latest settings that were opened. */
  opened: Opened;
  /** Which optional parts of the panel somebody is showing. */
  extras = (): Extras => ({ findings: false, ledger: false, timeline: false });
  paused = false;
  /** Commands that came while no program ran, for the next one. */
  private readonly missed: (() => string | undefined)[] = [];
  private readonly listeners: { [E in keyof Events]: Set<(detail: Events[E]) => void> } = {
    setup: new Set(),
    panel: new Set(),
    touched: new Set(),
  };

  constructor(
    public program: Program,
    written: Written,
  ) {
    this.schema = this.answered(program.command("schema"));
    this.opened = this.answered(program.command("open", written));
    this.setup = this.opened.setup;
  }

  private answered<T>(reply: T | undefined): T {
    if (!reply) throw this.program.stopped;
    return reply;
  }

  /** Starts the present experiment again in another program. */
  moveTo(program: Program): void {
    this.program = program;
    program.command("open", { pairs: pairsOf(this.setup.query) });
    this.do("pause", { paused: this.paused });
  }

  /** Sends the commands that came while no program ran, and returns the reasons for those that are refused. */
  catchUp(): string[] {
    return this.missed.splice(0).flatMap((repeat) => repeat() ?? []);
  }

  /** Listens until the signal, if there is one, aborts. */
  on<E extends keyof Events>(event: E, listener: (detail: Events[E]) => void, signal?: AbortSignal): void {
    this.listeners[event].add(listener);
    signal?.addEventListener("abort", () => this.listeners[event].delete(listener));
  }

  /** Calls `listener` now, and whenever the settings change. */
  watch(listener: (setup: Setup) => void, signal?: AbortSignal): void {
    listener(this.setup);
    this.on("setup", listener, signal);
  }

  private emit<E extends keyof Events>(event: E, detail: Events[E]): void {
    for (const listener of this.listeners[event]) listener(detail);
  }

  /** Sends a command that changes something, and returns the reason if it is refused. */
  do<N extends Name>(name: N, ...args: Parameters<Commands[N]>): string | undefined {
    if (this.program.stopped) this.missed.push(() => this.do(name, ...args));
    const reply = this.program.command(name, ...args) as Partial<Change> | undefined;
    if (reply?.setup) this.show(reply.setup);
    if (this.program.stopped) return undefined;
    if (name === "pause") this.paused = (args as Parameters<Commands["pause"]>)[0].paused;
    this.emit("touched", undefined);
    return reply?.refusal;
  }

  private show(setup: Setup): void {
    this.setup = setup;
    this.emit("setup", setup);
  }

  /** Replaces all the settings. */
  open(...args: Parameters<Commands["open"]>): void {
    this.opened = this.answered(this.program.command("open", ...args));
    this.show(this.opened.setup);
    this.emit("touched", undefined);
  }

  /** Runs the lanes on a capture's frames, or with none on their displays. */
  play(frames: BigInt64Array): void {
    this.program.play(frames);
    this.do("setup");
  }

  refresh(): void {
    const panel = this.program.command("panel", this.extras());
    if (!panel) return;
    this.paused = panel.paused;
    if (panel.setup) this.show(panel.setup);
    this.emit("panel", panel);
  }

  status(): Status {
    return this.answered(this.program.command("status"));
  }

  def(key: string): Def {
    const def = this.schema.defs.find((d) => d.key === key);
    if (!def) throw new Error(`There is no setting ${key}.`);
    return def;
  }

  values(key: string): Value[] {
    return this.setup.values[key] ?? [];
  }

  /** Returns a setting that all lanes share. */
  text(key: string): string {
    return this.values(key)[0]?.text ?? "";
  }
}
