import { setAttribute } from "../dom";
import type { Pointer } from "../generated";
import type { Experiment } from "./experiment";
import type { LaneCard } from "./lane-card";
import type { Surface } from "./surface";

const KEYS = [
  ["left", "ArrowLeft", "KeyA"],
  ["right", "ArrowRight", "KeyD"],
  ["up", "ArrowUp", "KeyW"],
  ["down", "ArrowDown", "KeyS"],
  ["action", "Space", "Enter"],
] as const;

/** Passes the keys and the pointer on a lane's picture to the lab. What the scene does not want stays the page's. */
export function connectInput(experiment: Experiment, surface: Surface, { scene, index }: LaneCard): void {
  let holder: number | undefined;
  const pointer = (event: PointerEvent, down: boolean): Pointer => ({
    lane: index,
    ...surface.locate(event),
    down,
    finger: event.pointerType === "touch",
  });
  const takes = (event: PointerEvent): boolean => experiment.program.command("takes", pointer(event, false)) === true;
  const point = (event: PointerEvent, down: boolean): void => {
    experiment.program.command("point", pointer(event, down));
    setAttribute(scene, "data-grip", down ? "holding" : "none");
  };

  scene.addEventListener("pointerdown", (event) => {
    if (holder !== undefined || event.button !== 0 || !takes(event)) return;
    holder = event.pointerId;
    scene.setPointerCapture(holder);
    point(event, true);
  });
  scene.addEventListener("pointermove", (event) => {
    if (event.pointerId === holder) point(event, true);
    else if (holder === undefined) setAttribute(scene, "data-grip", takes(event) ? "ready" : "none");
  });
  scene.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId !== holder) return;
    holder = undefined;
    point(event, false);
  });
  // pointerdown comes first. Only a touch that it took is kept from scrolling.
  scene.addEventListener("touchstart", (event) => holder !== undefined && event.preventDefault(), { passive: false });

  const onKey = (event: KeyboardEvent): void => {
    const key = KEYS.find(([, arrow, letter]) => event.code === arrow || event.code === letter)?.[0];
    const down = event.type === "keydown";
    if (key === undefined || (down && (event.ctrlKey || event.metaKey || event.altKey))) return;
    event.preventDefault();
    experiment.program.command("key", { key, down });
  };
  scene.addEventListener("keydown", onKey);
  scene.addEventListener("keyup", onKey);
  scene.addEventListener("blur", () => {
    for (const [key] of KEYS) experiment.program.command("key", { key, down: false });
  });
}
