import { el } from "../../common/dom";
import type { Experiment } from "../../common/figure/experiment";
import type { Look } from "../../common/figure/look";
import { applyLook } from "../../common/figure/look";
import { channels, readPalette } from "../../common/paint/palette";
import { planOf } from "../../element/plan";
import { isBare } from "../../element/size";
import type { Chosen } from "./choices";

const WIDTH = 720;

/** Returns an SVG of the present moment, as the chosen figure would show it. */
export function posterOf({ settings, style }: Chosen, experiment: Experiment): string | undefined {
  const setting = (key: string): string => settings.get(key) ?? experiment.def(key).default;
  const chosen: Look = Object.fromEntries(style.map(([name, value]) => [name.replace("--steplab-", ""), value]));
  const probe = document.body.appendChild(el("div", { class: "look-probe", hidden: true }));
  applyLook(chosen, isBare(planOf((key) => settings.get(key))), probe);
  const paletteIn = (theme: string): number[][] => {
    probe.dataset.theme = theme;
    return readPalette(experiment.schema.inks, probe).map(channels);
  };
  // With no theme and no colour to go by, a poster follows its reader. It then keeps its card, as the page may not.
  const follows = setting("theme") === "auto" && !probe.dataset.shade;
  const colours = follows
    ? { palette: paletteIn("light"), dark: paletteIn("dark") }
    : { palette: paletteIn(setting("theme")), clear: probe.hasAttribute("data-clear") };
  probe.remove();
  const look = ["show", "titles", "layout"].map((key) => ({ key, value: setting(key) }));
  return experiment.program.command("svg", { width: WIDTH, look, font: chosen.font, ...colours });
}
