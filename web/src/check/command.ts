// The script of command.html, in which `steplab check` has a game checked. The command serves the game's folder.

import "../../styles/check-parts.css";
import { messageOf } from "../common/dom";
import { layers, useLanguage } from "../common/language";
import { loadModule } from "../common/program/load";
import { Program } from "../common/program/program";
import { Refused } from "../common/sandbox/refusal";
import * as words from "../common/words";
import { type Checked, Checker } from "./checker";
import type { Hunk } from "./fix/edits";
import { encodePath, type Game, isPage, isScript } from "./game/game";
import { holdToLimits } from "./game/limits";
import { type Brought, type Entry, gameFrom, walk } from "./game/open";
import { openPlay } from "./play/saved";
import { hunksFor, type Result, resultOf } from "./result";

/** cmd/steplab/check_page.go has these two in Go. */
export interface Errand {
  /** The addresses of the folder, and of a play if there is one. */
  folder: string;
  play: string;
  /** The file that was named, if it was not the folder, and its size. */
  file: string;
  size: number;
  language: string;
  ms: number;
}

export interface Answer {
  result: Result;
  /** The refusal, without its place. `blame` says whose fault that is. */
  cause: string;
  blame: "game" | "play" | "time" | "steplab";
  /** Set if it may only be waiting for a player. */
  waits: boolean;
  /** The pages that it did not start from, if none was named. */
  others: string[];
  /** The libraries that it names on other sites. */
  outside: string[];
  /** One for each finding. */
  fixes: { hunks: Hunk[]; tried: string }[];
}

const LONGEST_PAGE = 1e6;

async function get(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Refused({ message: (await response.text()).trim() });
  return response;
}

/** Reads a path of the folder. The pages say which packages it needs, and the rest waits until it is known to be within the limits. */
async function filesAt(folder: string, start: string, size: number): Promise<Brought> {
  const sizes: number[] = [];
  const getPath = (path: string): Promise<Response> => get(folder + encodePath(path));
  const entryOf = (path: string, bytes: number): Entry => ({
    path,
    async read() {
      if (path && !path.endsWith("/")) {
        sizes.push(bytes);
        return isPage(path) && bytes < LONGEST_PAGE ? (await getPath(path)).blob() : new Blob();
      }
      const listing: { name: string; size: number }[] = await (await getPath(path)).json();
      return listing.map((each) => entryOf(path + each.name, each.size));
    },
  });
  const found = await walk([entryOf(start, size)]);
  holdToLimits(sizes);
  for (const file of found) if (file[1].size === 0) file[1] = await (await getPath(file[0])).blob();
  return found;
}

/** A page or a script has its folder with it, unless that is more than a game can be, as a folder of downloads is. */
async function gameOf({ folder, file, size }: Errand, { preparer }: Checker, said: string[]): Promise<Game> {
  if (!isPage(file) && !isScript(file))
    return (await gameFrom(await filesAt(folder, file, size), preparer, false)).game;
  const files = await filesAt(folder, "", 0).catch((error) => {
    said.push(words.fill(words.sandbox.alone, { cause: messageOf(error) }));
    return filesAt(folder, file, size);
  });
  return { ...(await gameFrom(files, preparer, false)).game, page: file };
}

async function startProgram(): Promise<Program> {
  const program = await Program.start(await loadModule(PROGRAMS.check, false, () => {}));
  if (layers.length) program.command("words", layers);
  return program;
}

window.checkForCommand = async (errand: Errand): Promise<Answer> => {
  const signal = AbortSignal.timeout(errand.ms);
  await useLanguage(errand.language);
  const program = startProgram();
  const checker = new Checker(() => program);
  const said: string[] = [];
  let blame: Answer["blame"] = "play";
  let checked: Checked;
  let game: Game | undefined;
  try {
    const play = errand.play ? await openPlay(await (await get(errand.play)).blob()) : undefined;
    blame = "game";
    game = await gameOf(errand, checker, said);
    checked = await checker.check({ game, corrections: {}, play, signal });
  } catch (error) {
    const refusal = error instanceof Refused ? error.refusal : { message: messageOf(error), retry: true };
    checked = { refusal, unjudged: [], logs: [], fixes: [] };
  }
  const { card, refusal, fixes, built, waits, unjudged } = checked;
  return {
    result: resultOf({ ...checked, unjudged: [...said, ...unjudged] }),
    cause: refusal?.message ?? "",
    blame: signal.aborted ? "time" : refusal?.retry ? "steplab" : blame,
    waits: Boolean(waits || card?.thin),
    others: game?.page ? [] : [...(game?.files.keys() ?? [])].filter((path) => isPage(path) && path !== built?.page),
    outside: built?.wanted ?? [],
    fixes: (card?.findings ?? []).map((_, n) => {
      const fix = fixes.find(({ findings }) => findings.includes(n));
      return { hunks: fix ? hunksFor(fix, n) : [], tried: fix?.tried ?? "" };
    }),
  };
};
