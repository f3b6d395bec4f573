// The worker that holds QuickJS. It answers one request at a time, and the page ends it if one takes too long.

import type { Requests } from "./protocol";
import { answer } from "./requests";

addEventListener("message", async ({ data: [name, args] }: MessageEvent<[keyof Requests, never]>) => {
  postMessage(await answer(name, args));
});
