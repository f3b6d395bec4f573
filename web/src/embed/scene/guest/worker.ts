// Runs one lane's copy of an author's scene. It follows that code in one script, which defines $steplabScene.

import type { OwnFrame, Reading } from "../../../common/generated";
import { Chance } from "../../../common/sandbox/chance";
import { Guard } from "../../../common/sandbox/guard";
import { provide, realNow, reconstruct } from "../../../common/sandbox/patch";
import { type Batch, type Fault, type Look, MOST_READINGS, type Reply, type Start } from "../protocol";
import { Canvas } from "./canvas";
import { faultOf, lineOf, takeAway } from "./faults";

type Code = Partial<Record<"update" | "draw" | "readout", (...args: unknown[]) => unknown>>;
declare const $steplabScene: (round: () => void) => Code;

const ALIVE_MS = 500;

class Lane {
  private readonly canvas = new Canvas();
  private readonly guard = new Guard(() => this.stop("endless"));
  private readonly theme = {};
  private code?: Code;
  /** Steps and pictures each have a stream of their own, as a faster display draws more often. */
  private chance = new Chance();
  private drawing = false;
  private latest: OwnFrame = { strides: [], alpha: 1, at: 0 };
  private begun = false;
  private failed = false;
  private heardAt = realNow();

  constructor(
    private readonly start: Start,
    private readonly port: MessagePort,
  ) {
    // Every lane has the same calendar, too.
    const now = (): number => Date.UTC(2000, 0) + Math.floor(this.latest.at);
    provide(Date, { now });
    reconstruct("Date", (args, create) => create(args.length ? args : [now()]));
    provide(performance, { now: () => this.latest.at });
    provide(globalThis, { lane: start.lane, theme: this.theme });
    Math.random = () => {
      this.chance.stream = 2 * start.seed + Number(this.drawing);
      return this.chance.next();
    };
  }

  private reply(reply: Reply, ...moved: Transferable[]): void {
    if (!this.failed) this.port.postMessage(reply, moved);
    this.heardAt = realNow();
  }

  fail(fault: Fault): void {
    this.reply({ fault });
    this.failed = true;
  }

  /** Code that catches this is ended by the figure, which has been told. */
  private stop(kind: Fault["kind"]): never {
    const error = new RangeError(kind);
    this.fail({ kind, text: "", line: lineOf(error, this.start.lines) });
    throw error;
  }

  private load(): Code {
    [this.chance, this.drawing] = [new Chance(), false];
    const code = $steplabScene(() => this.guard.pass(true));
    return code.update ? code : this.stop("noUpdate");
  }

  private rest(): void {
    this.guard.rest();
    if (realNow() - this.heardAt > ALIVE_MS) this.reply("alive");
  }

  private step({ update }: Code, { strides }: OwnFrame): void {
    this.drawing = false;
    for (const { dt, input, count } of strides) {
      for (let n = 0; n < count; n++) {
        update?.(dt, { ...input, pointer: { ...input.pointer } });
        this.rest();
      }
    }
  }

  private draw({ draw }: Code, look: Look): void {
    this.drawing = true;
    draw?.(this.canvas.begin(look), this.latest.alpha);
    this.rest();
  }

  private read({ readout }: Code): Reading[] {
    const values = readout?.() ?? {};
    const entries = Object.entries(values);
    if (typeof values !== "object" || entries.length > MOST_READINGS) this.stop("readout");
    return entries.map(([name, value]) =>
      Number.isFinite(value) ? { name, number: value } : { name, text: String(value) },
    );
  }

  run({ frames, look }: Batch): void {
    Object.assign(this.theme, look.theme);
    // The picture before the first frame comes from a copy that is then dropped, so that it is no frame of the scene's.
    if (!this.code || (frames.length > 0 && !this.begun)) this.code = this.load();
    this.begun ||= frames.length > 0;
    for (const frame of frames) {
      this.latest = frame;
      this.step(this.code, frame);
      this.draw(this.code, look);
    }
    if (frames.length === 0) this.draw(this.code, look);
    const [readings, picture] = [this.read(this.code), this.canvas.take()];
    this.reply({ picture, readings }, picture);
  }
}

function serve(port: MessagePort): void {
  postMessage("loaded");
  port.onmessage = ({ data: start }: MessageEvent<Start>) => {
    const lane = new Lane(start, port);
    const caught = (error: unknown, event?: Event): void => {
      event?.preventDefault();
      lane.fail(faultOf(error, start.lines));
    };
    addEventListener("error", (event) => caught(event.error ?? event.message, event));
    addEventListener("unhandledrejection", (event) => caught(event.reason, event));
    takeAway();
    port.onmessage = ({ data: batch }: MessageEvent<Batch>) => {
      try {
        lane.run(batch);
      } catch (error) {
        caught(error);
      }
    };
  };
}

addEventListener("message", ({ ports: [port] }) => port && serve(port), { once: true });
