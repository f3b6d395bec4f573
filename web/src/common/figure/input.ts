import { setAttribute } from "../dom";
import type { Key, Pointer } from "../generated";
import type { Experiment } from "./experiment";
import type { LaneCard } from "./lane-card";
import type { Surface } from "./surface";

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

  connectKeys(experiment, scene);
}

/** Passes on the keys that the scene has a use for, while an element has the focus. */
function connectKeys(experiment: Experiment, element: HTMLElement): void {
  const held = new Map<string, Key>();
  const release = (code: string): void => {
    const key = held.get(code);
    held.delete(code);
    // Another key may be holding the same button.
    if (key && ![...held.values()].includes(key)) experiment.program.command("key", { key, down: false });
  };
  element.addEventListener("keydown", (event) => {
    const key = experiment.setup.scene.controls.find(({ codes }) => codes.includes(event.code))?.key;
    if (key === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    held.set(event.code, key);
    experiment.program.command("key", { key, down: true });
  });
  element.addEventListener("keyup", ({ code }) => release(code));
  element.addEventListener("blur", () => {
    for (const code of [...held.keys()]) release(code);
  });
}
