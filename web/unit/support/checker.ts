import { gunzipSync } from "node:zlib";
import { vi } from "vitest";
import { siteFile } from "../../../scripts/lib/site";
import { Checker } from "../../src/check/checker";
import { resultOf } from "../../src/check/result";
import { Refused } from "../../src/check/sandbox/protocol";
import { Program } from "../../src/common/program/program";

const compile = (name) => WebAssembly.compile(gunzipSync(siteFile(name)));

/** The page's sandbox, with no worker round it. */
function sandboxHere() {
  let answer = null;
  return {
    async start() {
      if (answer) return;
      vi.resetModules();
      ({ answer } = await import("../../src/check/sandbox/requests"));
      await answer("load", { module: await compile("quickjs-"), layers: [] });
    },
    async ask(name, args) {
      const reply = await answer(name, args);
      if ("value" in reply) return reply.value;
      if (reply.fatal) answer = null;
      throw new Refused(reply.refusal);
    },
  };
}

/** Starts the site's check program. `check` returns what `window.steplab.check` would. */
export async function startChecker() {
  const program = await Program.start(await compile("check-"));
  const checker = new Checker(async () => program, sandboxHere());
  return {
    check: async (source) => resultOf(await checker.check(source, {})),
    megabytes: () => program.go.mem.buffer.byteLength / 1e6,
  };
}
