import type { Plan } from "../element/plan";
import { heightOf, type Layout, layoutOf } from "../element/size";

/** The least room that a figure is laid out in before it is enlarged. That makes the largest type of any use. */
const [WIDTH, HEIGHT] = [600, 420];
/** The type gives way until the pictures have this much height between them, and they never have less than the least. */
const [PICTURES, LEAST] = [170, 90];

/** Returns how far to enlarge a figure on a screen, and a layout that then fills the screen's height if it can. */
export function fitScreen(plan: Plan, width: number, height: number): { zoom: number; layout: Layout } {
  for (let most = Math.min(width / WIDTH, height / HEIGHT); ; most *= 0.98) {
    const zoom = Math.max(most, 1);
    const layout = layoutOf(plan, width / zoom);
    const rows = Math.ceil(plan.lanes / layout.laneColumns);
    const room = height / zoom - heightOf(plan, { ...layout, sceneHeight: 0 });
    const wanted = plan.parts.includes("scene")
      ? Math.min(Math.max(PICTURES, rows * LEAST), rows * layout.sceneHeight)
      : 0;
    if (room < wanted && zoom > 1) continue;
    // A scene has nothing more to show in a box that is taller than 4:3.
    const tallest = (0.75 * width) / zoom / layout.laneColumns;
    return { zoom, layout: { ...layout, sceneHeight: Math.floor(Math.max(Math.min(room / rows, tallest), LEAST)) } };
  }
}
