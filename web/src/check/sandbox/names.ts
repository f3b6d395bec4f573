// What a name suggests. This only helps to find a paste's own functions and variables: no finding goes by it.

/** Splits `this.onFixedUpdate` into this, on, fixed and update. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

export function lastPart(name: string): string {
  return name.match(/[\w$]+/g)?.at(-1) ?? "";
}

function has(name: string, pattern: RegExp): boolean {
  return wordsOf(name).some((word) => pattern.test(word));
}

const FILLER = /^(on|do|fn|func|function|callback|cb|handler|game|world|state|all|scene|frame|logic|everything)$/;
const ASKS = /^(get|is|has|should|can|to|set|needs?|calc|calculate|request|cancel|schedule|create|add|remove)$/;
const ASIDE =
  /^(fps|stats?|clock|time|timer|timing|delta|ui|hud|inputs?|camera|score|counter|debug|log|perf|keys?|controls?)$/;

/** Reports whether it is for something beside the game's world. */
export function isAside(name: string): boolean {
  return has(name, ASIDE);
}

/** Reports whether it may do a whole frame's work. */
export function isRoutine(name: string): boolean {
  return has(lastPart(name), /^(loop|run|animate|process|frame|main|play)$/);
}

function rank(name: string, plain: RegExp, likely: RegExp): number {
  const own = wordsOf(lastPart(name));
  if (ASKS.test(own[0] ?? "") || isAside(name) || !own.some((word) => likely.test(word))) return 0;
  return own.every((word) => plain.test(word) || FILLER.test(word)) ? 3 : 2;
}

/** From 0 for no sign that the function steps a game, through 3 for `update`, to 4 for `fixedUpdate`. */
export function stepRank(name: string): number {
  const found = rank(
    name,
    /^update$/,
    /^(updates?|step|tick|advance|logic|move|fixed|physics|simulate|simulation|integrate)$/,
  );
  return found && has(lastPart(name), /^(fixed|physics|simulate|simulation|integrate)$/) ? 4 : found;
}

/** The same for drawing. A canvas's own methods have 1. */
export function drawRank(name: string): number {
  if (/^(clearRect|fillRect|strokeRect|drawImage|putImageData|fillText|fill|stroke|drawArrays)$/.test(lastPart(name)))
    return 1;
  return rank(name, /^(draw|render)$/, /^(draw|redraw|render|paint|repaint|display|present)$/);
}

export function isDelta(name: string): boolean {
  return /^(dt|delta|delta(time|ms|seconds)|timedelta|elapsed|elapsedtime|secondspassed|frametime)$/.test(
    wordsOf(lastPart(name)).join(""),
  );
}

export function isAlpha(name: string): boolean {
  return /^(this\.)?_?(alpha|interp|interpolation|lagOffset)$/.test(name);
}

/** Reports whether a loop is likely to count with it, so that no stand-in will do. */
export function isTiming(name: string): boolean {
  return has(
    lastPart(name),
    /^(steps?|timestep|fps|delta|dt|ticks?|hz|frames?|ups|tps|accumulator|lag|elapsed|now|timestamp|time|last|then)$/,
  );
}

/** Reports whether it is a switch, or a test, that is off while a game runs. */
export function isHalt(name: string): boolean {
  return has(
    lastPart(name),
    /^(paused?|hidden|stopped|over|disposed|destroyed|aborted|cancell?ed|suspended|collided?|collision|dead|lost|won|finished|ended)$/,
  );
}
