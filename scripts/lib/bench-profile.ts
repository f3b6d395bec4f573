// Divides a page's main-thread time among its owners, by Chromium's sampling profiler.

import { gunzipSync } from "node:zlib";
import { functionNames } from "./bench-names";
import type { Paced } from "./bench-paced";
import { siteFile } from "./site";

export const OWNERS = ["Box2D", "Ebitengine", "Steplab's Go", "Go's runtime", "Steplab's scripts", "browser"] as const;
export type Owner = (typeof OWNERS)[number];

export interface Profile {
  /** CPU time a frame, in ms. */
  ms: number;
  shares: Record<Owner, number>;
  /** The share of each function's own time, largest first. */
  functions: [name: string, share: number][];
}

/** Returns the owner of a Go function, or nothing for the standard library, which works for its caller. */
function goOwner(name: string): Owner | undefined {
  if (name.includes("/box2d.")) return "Box2D";
  if (name.includes("/ebiten")) return "Ebitengine";
  return name.includes("/steplab/") || name.startsWith("main.") ? "Steplab's Go" : undefined;
}

/**
 * Samples count waiting too, and these are mostly that: the time outside scripts, and a call that wakes other threads.
 * The browser's share comes from the thread's own counters instead.
 */
const OUTSIDE = ["(idle)", "(program)", "requestAnimationFrame"];

export async function profile(paced: Paced, program: "full" | "light", frames: number): Promise<Profile> {
  const names = functionNames(gunzipSync(siteFile(`${program}-`)));
  const { tab } = paced;
  // Sampling has a cost of its own, so the times are taken without it.
  const before = await tab.metrics();
  const ms = await paced.run(frames);
  const after = await tab.metrics();
  const inScripts = (1000 * (after("ScriptDuration") - before("ScriptDuration"))) / (ms * frames);

  await tab.cdp.send("Profiler.enable");
  await tab.cdp.send("Profiler.setSamplingInterval", { interval: 200 });
  await tab.cdp.send("Profiler.start");
  await paced.run(frames);
  const { nodes } = (await tab.cdp.send("Profiler.stop")).profile;
  await tab.cdp.send("Profiler.disable");

  const byId = new Map(nodes.filter((n) => !OUTSIDE.includes(n.callFrame.functionName)).map((n) => [n.id, n]));
  const samples = [...byId.values()].reduce((sum, node) => sum + (node.hitCount ?? 0), 0);
  const shares = Object.fromEntries(OWNERS.map((owner) => [owner, 0])) as Profile["shares"];
  shares.browser = 1 - inScripts;
  const functions = new Map<string, number>();
  const visit = (id: number, caller: Owner): void => {
    const node = byId.get(id);
    if (!node) return;
    const index = /^(?:wasm-function\[|\$func)(\d+)/.exec(node.callFrame.functionName)?.[1];
    const name = index ? (names[Number(index)] ?? "") : node.callFrame.functionName;
    const owner = index ? (goOwner(name) ?? (caller === "Steplab's scripts" ? "Go's runtime" : caller)) : caller;
    const share = (inScripts * (node.hitCount ?? 0)) / samples;
    shares[owner] += share;
    functions.set(name, (functions.get(name) ?? 0) + share);
    for (const child of node.children ?? []) visit(child, owner);
  };
  visit(nodes[0]?.id ?? 0, "Steplab's scripts");
  return { ms, shares, functions: [...functions].sort((a, b) => b[1] - a[1]) };
}
