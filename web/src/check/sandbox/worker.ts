// The worker that holds QuickJS. It answers one request at a time, and the page ends it if one takes too long.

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

addEventListener("message", async ({ data: [name, args] }: MessageEvent<[keyof Requests, never]>) => {
  let reply: Reply;
  try {
    reply = { value: await requests[name](args) };
  } catch (error) {
    // Any other error came from under QuickJS, and may have left it half way through something.
    const message =
      error instanceof RangeError
        ? words.sandbox.nested
        : words.fill(words.sandbox.crashed, { cause: messageOf(error) });
    reply =
      error instanceof Refused
        ? { refusal: error.refusal, fatal: error instanceof Exhausted }
        : { refusal: { message }, fatal: true };
  }
  postMessage(reply);
});
