export const faultsIn = ({ findings }) => findings.filter((f) => f.severity !== "note");
export const faultsOf = (result) => faultsIn(result).map((f) => f.id);

/** A sound loop, with any of its parts changed. */
export function loop({
  before = "",
  time = "const elapsed = now - (last ?? now);",
  step = "update(STEP / 1000)",
  picture = "draw(waiting / STEP)",
  start = "requestAnimationFrame(frame);",
} = {}) {
  return `${before}
const STEP = 20;
let waiting = 0, last;
function frame(now) {
  ${time}
  last = now;
  waiting += Math.min(elapsed, 250);
  for (; waiting >= STEP; waiting -= STEP) ${step};
  ${picture};
  requestAnimationFrame(frame);
}
${start}`;
}
