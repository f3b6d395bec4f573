// Answers for the lab's program until that has loaded, so that the page can be built and used at once. It only echoes
// values, and checks none. Experiment keeps each change, and gives it to Go when Go comes.

import { ALL_LANES, LANE_KEYS, type Opened, type Pair, type Schema, type Setup, type Value } from "../common/generated";
import { type Commands, type Name, Program } from "../common/program/program";
import { planOf } from "../element/plan";

/** What Go says of the default experiment, in one language. The schema has only the settings on the first screen. */
export interface Replies {
  schema: Schema;
  opened: Opened;
  scenes: Record<string, Setup["scene"]>;
}

/** The settings that Go's words on a lane do not depend on. */
const UNSPOKEN = ["scene", "seed", "lag", "render", "speed", "ghosts", "painter", "theme", "lang", "layout", "show"];

function echo(text: string): Value {
  const number = Number.parseFloat(text.replace(",", "."));
  return { text, used: true, number: Number.isNaN(number) || text.endsWith("hz") ? undefined : number };
}

export class Placeholder extends Program {
  private readonly setup: Setup;

  constructor(private readonly replies: Replies) {
    super();
    this.setup = replies.opened.setup;
  }

  override command<N extends Name>(name: N, ...[args]: Parameters<Commands[N]>): ReturnType<Commands[N]> | undefined {
    const answers: Partial<Record<Name, () => unknown>> = {
      schema: () => this.replies.schema,
      open: () => this.open(args as Parameters<Commands["open"]>[0]),
      set: () => this.set(args as Parameters<Commands["set"]>[0]),
    };
    return answers[name]?.() as ReturnType<Commands[N]> | undefined;
  }

  private open({ pairs }: { pairs: Pair[] }): Opened {
    const read = (key: string): string | null => pairs.findLast((pair) => pair.key === key)?.value ?? null;
    const [first] = this.setup.lanes;
    const { lanes } = planOf(read);
    if (first && lanes !== this.setup.lanes.length) {
      this.setup.lanes = [..."ABCD".slice(0, lanes)].map((letter) => ({ ...first, letter }));
      this.forgetLanes();
    }
    for (const { key, value } of pairs) this.write(key, LANE_KEYS.includes(key) ? value.split(",") : [value]);
    if (pairs.some(({ key, value }) => value.includes(",") && LANE_KEYS.includes(key))) this.forgetLanes();
    return this.replies.opened;
  }

  private set({ lane, key, value }: Pair & { lane: number }): { setup?: Setup } {
    if (lane === ALL_LANES) this.write(key, [value]);
    return { setup: this.setup };
  }

  private write(key: string, texts: string[]): void {
    const { setup } = this;
    const plain = texts.map((text) => text.trim().toLowerCase());
    const named = Object.entries(this.replies.scenes).find(([id]) => id === `${plain}`)?.[1];
    const scene = key === "scene" ? named : setup.scene;
    if (!scene || !Object.hasOwn(setup.values, key) || `${plain}` === setup.written[key]) return;
    setup.scene = scene;
    setup.written[key] = `${plain}`;
    setup.values[key] = plain.map(echo);
    if (!UNSPOKEN.includes(key)) this.forgetLanes(key === "cap");
  }

  /** Takes away what may no longer be true. */
  private forgetLanes(keepStep = false): void {
    for (const lane of this.setup.lanes) Object.assign(lane, { title: "…", stepMs: keepStep ? lane.stepMs : 0 });
  }
}
