// Names what the sandbox could not give a game, or could not watch. Go names the code that did not run.

import type { Refusal } from "../common/sandbox/refusal";
import * as words from "../common/words";
import { isScript } from "./game/game";
import { isTiming } from "./prepare/names";
import type { Built } from "./prepare/requests";
import type { Remarks } from "./runner/protocol";

const MOST_NAMED = 6;

function list(all: string[]): string {
  return (
    all
      .slice(0, MOST_NAMED)
      .map((name) => `\`${name.replaceAll("`", "")}\``)
      .join(", ") + (all.length > MOST_NAMED ? ", …" : "")
  );
}

/** `said` has the names that another sentence has dealt with. */
export function unjudgedOf({ wanted, libraries }: Built, remarks: Remarks | undefined, said: string[] = []): string[] {
  const { missing = [], workers = [], standIns = [] } = remarks ?? {};
  const standing = standIns.filter((name) => !said.includes(name));
  return [
    wanted.length > 0 && words.fill(words.sandbox.notLoaded, { names: list(wanted) }),
    missing.length > 0 && words.fill(words.sandbox.notThere, { names: list(missing) }),
    standing.length > 0 && words.fill(words.sandbox.stoodIn, { names: list(standing) }),
    workers.length > 0 && words.fill(words.sandbox.workers, { names: list(workers) }),
    libraries.length > 0 &&
      words.fill(words.sandbox.libraries, {
        names: list([...new Set(libraries.map((path) => path.replace(/.*\/(?=.)/, "")))]),
      }),
  ].filter((sentence) => sentence !== false);
}

/** The names by which a paste shows that a library was to run its loop. */
const ENGINES = {
  Phaser: "Phaser",
  PIXI: "PixiJS",
  THREE: "three.js",
  createCanvas: "p5",
  kaboom: "Kaboom",
  kaplay: "KAPLAY",
};

/** Says what code that did not start was missing, if anything. That is a likelier cause than what went wrong without it. */
export function lacking({ wanted, runnable }: Built, remarks: Remarks | undefined): string | undefined {
  const scripts = remarks?.missing.filter((path) => isScript(path) && !path.includes("://")) ?? [];
  const name = Object.entries(ENGINES).find(([global]) => runnable.standIns?.names.includes(global))?.[1];
  if (wanted.length > 0) return words.sandbox.needsOutside;
  if (scripts.length > 0) return words.fill(words.sandbox.needsScripts, { names: list(scripts) });
  return name && words.fill(words.sandbox.needsEngine, { name });
}

/** A stand-in is no number, so a loop that counts its time with one would be misjudged. */
export function needsValue({ counted }: Remarks, stands: boolean): Refusal | undefined {
  const [name, line] = counted.find(([each]) => isTiming(each)) ?? (stands ? counted.at(-1) : undefined) ?? [];
  return name ? { message: words.fill(words.sandbox.needsValue, { name }), line } : undefined;
}
