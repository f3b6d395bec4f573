// The guest runs first in a game's frame. It is given a port, and on that a Setup and then any number of Advances.

import type { Advance, Setup } from "../protocol";
import { Run } from "./run";

function serve(port: MessagePort): void {
  port.onmessage = ({ data: setup }: MessageEvent<Setup>) => {
    const run = new Run(setup, (reply) => port.postMessage(reply));
    const loaded = run.load();
    port.onmessage = async ({ data }: MessageEvent<Advance>) => {
      await loaded;
      const stretch = await run.advance(data);
      port.postMessage({ stretch }, [stretch.turns.buffer]);
    };
  };
}

addEventListener("message", ({ ports: [port] }) => port && serve(port), { once: true });
