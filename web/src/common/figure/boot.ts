import { button, el, messageOf } from "../dom";
import type { Pair } from "../generated";
import { complaints, layers } from "../language";
import { isOnDisk } from "../missing";
import { CanvasPainter } from "../paint/canvas";
import { EbitenginePainter, hasWebGL2 } from "../paint/ebitengine";
import type { Painter } from "../paint/painter";
import type { OnProgress } from "../program/file";
import { LoadError, loadModule, type ProgramFile } from "../program/load";
import { Program } from "../program/program";
import { watchPace } from "../program/slow-link";
import * as words from "../words";

export interface Booted {
  program: Program;
  painter: Painter;
}

type OnError = (message: string) => void;

export function pairsOf(query: string): Pair[] {
  return [...new URLSearchParams(query)].map(([key, value]) => ({ key, value }));
}

/** Returns a setting as it was written, for the few that are needed before Go can read them. */
export function early(pairs: Pair[], key: string): string | undefined {
  const plain = (text: string): string => text.trim().toLowerCase();
  const value = pairs.findLast((pair) => plain(pair.key) === key)?.value;
  // A language may come with a region, as in es-MX.
  return value && (key === "lang" ? plain(value).split("-")[0] : plain(value));
}

export function applyTheme(theme?: string): void {
  document.documentElement.dataset.theme = theme === "light" || theme === "dark" ? theme : "auto";
}

/** Starts a program. `fresh` is set when the reader has asked to try again. */
type Start = (fresh: boolean, onProgress: OnProgress) => Promise<Booted>;

function withCanvas(file: ProgramFile): Start {
  return async (fresh, onProgress) => ({
    program: await Program.start(await loadModule(file, fresh, onProgress)),
    painter: new CanvasPainter(),
  });
}

/** Returns nothing if the connection is too slow for the full program to come in good time. */
async function loadInGoodTime(fresh: boolean, onProgress: OnProgress): Promise<WebAssembly.Module | undefined> {
  const pace = watchPace(PROGRAMS.light.gzipBytes / PROGRAMS.full.gzipBytes);
  const tellBoth = (share: number): void => {
    pace.onProgress(share);
    onProgress(share);
  };
  try {
    return await loadModule(PROGRAMS.full, fresh, tellBoth, pace.signal);
  } catch (error) {
    if (pace.signal.aborted) return undefined;
    throw error;
  } finally {
    pace.end();
  }
}

function withEbitengine(load: typeof loadInGoodTime): Start {
  return async (fresh, onProgress) => {
    const module = await load(fresh, onProgress);
    const painter = new EbitenginePainter();
    // A page seldom has two of these, so smooth frames count for more than memory.
    const program =
      module && (await Program.start(module, { around: (run) => painter.contain(run), garbagePercent: 100 }));
    return program && !program.stopped ? { program, painter } : withCanvas(PROGRAMS.light)(fresh, onProgress);
  };
}

/** Shows a failure in `box`, and resolves when the reader asks to try again. */
export function showFailure(box: HTMLElement, message: string): Promise<void> {
  return new Promise((retry) => {
    box.hidden = false;
    const again = button(words.load.retry, retry, { class: "primary", hidden: isOnDisk() });
    box.replaceChildren(el("p", { role: "alert" }, message), again);
  });
}

/**
 * Starts one of the lab's programs, showing progress and failures in `box`. It settles only on success. `webgl` is the
 * full one wherever that can run, and `auto` only if it also comes in good time.
 */
export function boot(box: HTMLElement, painter: "auto" | "webgl" | "canvas", onError?: OnError): Promise<Booted> {
  if (painter === "canvas" || !hasWebGL2()) return bootProgram(box, PROGRAMS.light, onError);
  const load = painter === "auto" ? loadInGoodTime : loadModule.bind(null, PROGRAMS.full);
  return keepTrying(box, withEbitengine(load), onError);
}

/** Does the same for any program that is painted with Canvas2D. */
export function bootProgram(box: HTMLElement, file: ProgramFile, onError?: OnError): Promise<Booted> {
  return keepTrying(box, withCanvas(file), onError);
}

async function keepTrying(box: HTMLElement, start: Start, onError?: OnError): Promise<Booted> {
  for (let fresh = false; ; fresh = true) {
    const progress = el("progress", { max: 1, value: 0 });
    box.hidden = false;
    box.replaceChildren(el("label", {}, words.load.loading, progress));
    try {
      const booted = await start(fresh, (share) => progress.setAttribute("value", String(share)));
      if (layers.length) for (const problem of booted.program.command("words", layers) ?? []) complaints.add(problem);
      box.hidden = true;
      return booted;
    } catch (error) {
      console.error(messageOf(error));
      onError?.(messageOf(error));
      await showFailure(box, messageOf(error));
      if (error instanceof LoadError && error.stale) location.reload();
    }
  }
}
