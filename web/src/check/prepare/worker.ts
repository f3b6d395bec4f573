// Reading a large library takes a second or more, so it is done off the page's thread.

import { messageOf } from "../../common/dom";
import { Refused } from "../../common/sandbox/refusal";
import * as words from "../../common/words";
import { type Requests, requests } from "./requests";

addEventListener("message", async ({ data: [name, args], ports: [port] }: MessageEvent<[keyof Requests, never]>) => {
  try {
    port?.postMessage({ value: await requests[name](args) });
  } catch (error) {
    const message =
      error instanceof RangeError
        ? words.sandbox.nested
        : words.fill(words.sandbox.crashed, { cause: messageOf(error) });
    port?.postMessage({ refusal: error instanceof Refused ? error.refusal : { message } });
  }
});
