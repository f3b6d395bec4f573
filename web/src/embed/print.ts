import { find } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";

const PRINTED_WIDTH = 680;

/** Prints a still in place of the figure, whose canvas cannot follow the width of the paper. */
export function printAsStill(experiment: Experiment): void {
  const holder = find(".printed");
  addEventListener("beforeprint", () => {
    const svg = experiment.program.command("svg", { width: Math.min(innerWidth, PRINTED_WIDTH), look: [] });
    if (svg) holder.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  });
}
