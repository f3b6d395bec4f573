import type { OwnFrame, Reading } from "../../common/generated";
import { awaitLife } from "../../common/sandbox/sandbox";
import type { Prepared } from "./prepare";
import { type Batch, type Fault, type Look, MOST_READINGS, type Reply, type Start } from "./protocol";

/** Code that has not answered for this long is behind. */
const PATIENCE_MS = 250;

interface Listener {
  onPicture(picture: ImageBitmap): void;
  onFault(fault: Fault): void;
  onStuck(why: string): void;
}

/** The worker's answers are someone else's, whatever their type says. */
function checked(readings: unknown): Reading[] {
  return [readings]
    .flat()
    .slice(0, MOST_READINGS)
    .map((reading) => {
      const { name, number, text } = Object(reading);
      return {
        name: String(name).slice(0, 60),
        ...(Number.isFinite(number) ? { number } : { text: String(text).slice(0, 60) }),
      };
    });
}

/** One take of one lane's code, in a worker of its own. */
export class LaneRun {
  readings: Reading[] = [];
  /** What it was last given. */
  look?: Look;
  private readonly port: MessagePort;
  /** The batches that have had no answer, oldest first. */
  private readonly waiting: { late: boolean; timer: number; answered: ((readings: Reading[]) => void)[] }[] = [];
  private calm?: () => void;

  /** `guest` is the port to the sandbox's frame. */
  constructor(
    private readonly guest: MessagePort,
    readonly take: number,
    { source, lines }: Prepared,
    private readonly start: Omit<Start, "lines">,
    private readonly listener: Listener,
  ) {
    const { port1, port2 } = new MessageChannel();
    guest.postMessage([start.lane, source + SCENE_WORKER], [port2]);
    this.port = port1;
    port1.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data);
    port1.postMessage({ ...start, lines } satisfies Start);
  }

  get behind(): boolean {
    return this.waiting[0]?.late ?? false;
  }

  run(frames: OwnFrame[], look: Look): void {
    const timer = window.setTimeout(() => Object.assign(batch, { late: true }), PATIENCE_MS);
    const batch = { late: false, timer, answered: [] };
    if (this.waiting.push(batch) === 1) this.listen();
    this.look = look;
    this.port.postMessage({ frames, look } satisfies Batch);
  }

  /** Promises the readout after all that it has been given so far, or the last one if it ends first. */
  settled(): Promise<Reading[]> {
    return new Promise((resolve) => this.waiting.at(-1)?.answered.push(resolve) ?? resolve(this.readings));
  }

  private listen(): void {
    this.calm?.();
    this.calm = this.waiting.length > 0 ? awaitLife(this.listener.onStuck) : undefined;
  }

  private hear(reply: Reply): void {
    const { fault, picture, readings } = Object(reply);
    if (fault) this.listener.onFault(fault);
    else if (picture instanceof ImageBitmap) {
      this.readings = checked(readings);
      this.answer();
      this.listener.onPicture(picture);
    }
    this.listen();
  }

  private answer(): void {
    const batch = this.waiting.shift();
    clearTimeout(batch?.timer);
    for (const resolve of batch?.answered ?? []) resolve(this.readings);
  }

  end(): void {
    this.port.onmessage = null;
    this.port.close();
    this.guest.postMessage([this.start.lane, ""]);
    while (this.waiting.length > 0) this.answer();
    this.listen();
  }
}
