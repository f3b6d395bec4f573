// What a name suggests. This helps to find a game's functions and variables, but no line is guilty by its name.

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
function isAside(name: string): boolean {
  return has(name, ASIDE);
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

/** The same for drawing. */
export function drawRank(name: string): number {
  return rank(name, /^(draw|render)$/, /^(draw|redraw|render|paint|repaint|display|present|show)$/);
}

export function isDelta(name: string): boolean {
  return /^(dt|delta|delta(time|ms|seconds)|getdelta|elapsedms|timedelta|elapsed|elapsedtime|secondspassed|frametime)$/.test(
    wordsOf(lastPart(name)).join(""),
  );
}

export function isAlpha(name: string): boolean {
  return /^(this\.)?_?(alpha|interp|interpolation|lagOffset)$/.test(name);
}

/** Reports whether it may be the time of the frame before. */
export function isEarlier(name: string): boolean {
  return has(lastPart(name), /^(last|prev|previous|old|then|was|before)$/);
}

/** Reports whether it may be a position on the screen. */
export function isPlace(name: string): boolean {
  return (
    /(^| )(x|y|left|top|[xy] pos)$/.test(wordsOf(name).join(" ")) &&
    !has(name, /^(v|d|a|vel\w*|speed|rot\w*|scale|acc\w*|dir\w*|force|gravity)$/)
  );
}

/** Reports whether it may only count frames, for show. */
export function isCount(name: string): boolean {
  return has(lastPart(name), /^(frames?|ticks?|count|counter|loops|steps|draws|updates|renders)$/);
}

/** Reports whether it is the frame rate, or a number that only has to differ each time. */
export function isBookkeeping(name: string): boolean {
  return /fps|frame_?rate/i.test(name) || has(lastPart(name), /^(seed|rng|ids?|uid|version|nonce)$/);
}

export function isInput(text: string): boolean {
  return /key|press|tap|jump|click|input|fire|shoot|button|action|mouse|pointer/i.test(text);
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
