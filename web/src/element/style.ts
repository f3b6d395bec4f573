import { planOf, type Read } from "./plan";
import { BANDS, isBare, reservedHeight } from "./size";

// The shadow tree is <span> (<div> the frame </div>, the poster's slot, <p>, the fallback's slot), and probes.
//
// The span measures the width, which hides the content's own from the page. So ::before offers a parent that
// shrinks to fit anything from 0 to 640 px. The percentages only count when the page gives the element a height of
// its own. A figure that has failed shrinks to its message, to make room for the children.
const FIXED =
  ":host{display:block;box-sizing:border-box;width:100%;min-width:min(320px,100%);break-inside:avoid;--steplab-defined:none}" +
  ':host:before{content:"";display:grid;grid-template-columns:minmax(0,640px)}' +
  "span{display:block;position:relative;height:100%;container-type:inline-size}" +
  "div{min-height:100%;max-height:100%;background:#8881;content-visibility:auto}" +
  "iframe{display:block;width:100%;height:100%;border:0;border-radius:inherit}" +
  "i{position:absolute;transition:color 1ms}" +
  "p{overflow-wrap:anywhere}" +
  "::slotted([slot]){display:block;max-width:100%;height:auto}" +
  ".ready div{background:none}" +
  ".failed div{height:240px;min-height:0}" +
  ".loading,.poster.waiting iframe{opacity:0}" +
  ":host([hidden]),.gone div{display:none}" +
  "@media screen{" +
  ".waiting ::slotted([slot]){position:absolute;top:0;width:100%;height:100%;object-fit:contain;object-position:top}" +
  ".ready>slot,.waiting>p~*,span:not(.gone)>p{display:none}}" +
  "@media print{" +
  ".poster div,.waiting div,.poster>p~*,.ready>p~*,.poster>p,.ready>p{display:none}}";

/**
 * Returns the element's style sheet. It holds the height for every width, so the space is right from the first layout
 * and after any resize, with no script. `extra` is how much taller than foretold the embed has turned out to be.
 */
export function styleOf(read: Read, extra: number): string {
  const rules = BANDS.map(
    (width, i) => `@container (min-width:${i && width - 0.5}px){div{--reserved:${reservedHeight(read, width)}}}`,
  );
  const radius = isBare(planOf(read)) ? 0 : 12;
  return `${FIXED}div{border-radius:${radius}px;height:calc((var(--reserved) + ${extra})*1px)}${rules.join("")}`;
}

/**
 * Returns the inline style that gives the element the same height before its script has come. Only a padding can
 * depend on the parent's width, and each clamp adds a step to it. Once --steplab-defined is set, neither has any effect.
 */
export function standInStyle(read: Read): [string, string][] {
  const heights = BANDS.map((width) => reservedHeight(read, width));
  const steps = BANDS.map((width, i) => {
    const rise = (heights[i] ?? 0) - (heights[i - 1] ?? 0);
    if (i === 0) return `${rise}px`;
    return rise ? ` ${rise < 0 ? "-" : "+"} clamp(0px,100% - ${width - 1}px,1px)*${Math.abs(rise)}` : "";
  });
  return [
    ["display", "block"],
    ["contain", "var(--steplab-defined,strict)"],
    ["padding-bottom", `var(--steplab-defined,calc(${steps.join("")}))`],
  ];
}
