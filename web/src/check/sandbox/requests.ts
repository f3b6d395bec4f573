// What the sandbox does for each request of the page.

import type { QuickJSWASMModule } from "quickjs-emscripten-core";
import { messageOf } from "../../common/dom";
import { addLayer } from "../../common/language";
import * as words from "../../common/words";
import { Exhausted, Guest, loadQuickJS, Threw } from "./guest";
import { type Prepared, prepare } from "./prepare";
import { Refused, type Reply, type Requests } from "./protocol";

let quickJS: QuickJSWASMModule;
let prepared: Prepared;
let guest: Guest | undefined;

const requests: {
  [N in keyof Requests]: (...args: Parameters<Requests[N]>) => ReturnType<Requests[N]> | Promise<undefined>;
} = {
  async load({ module, layers }) {
    layers.forEach(addLayer);
    quickJS = await loadQuickJS(module);
    return undefined;
  },
  prepare({ source, corrections }) {
    prepared = prepare(quickJS, source, corrections);
    return prepared.understood;
  },
  run({ machine, until, lag }) {
    if (machine) {
      guest?.dispose();
      guest = new Guest(quickJS, { ...prepared.setup, machine });
      guest.start(prepared.script);
    }
    if (!guest) throw new Error("No run has begun.");
    const stretch = guest.run(until, lag);
    const facts = stretch.turns.length === 0 || machine ? guest.facts() : undefined;
    if (facts?.rejected && !facts.running && !stretch.hung) throw new Threw(facts.rejected);
    return stretch;
  },
};

export async function answer(name: keyof Requests, args: never): Promise<Reply> {
  try {
    return { value: await requests[name](args) };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal, fatal: error instanceof Exhausted };
    // Any other error came from under QuickJS, and may have left it half way through something.
    const crashed = words.fill(words.sandbox.crashed, { cause: messageOf(error) });
    return { refusal: { message: error instanceof RangeError ? words.sandbox.nested : crashed }, fatal: true };
  }
}
