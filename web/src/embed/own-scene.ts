// Downloads what runs an author's own scene. No other figure needs it.

import { messageOf } from "../common/dom";
import { showFailure } from "../common/figure/boot";
import { layers } from "../common/language";
import { addAsset } from "../common/later";
import type { Script } from "./host";
import type { Surroundings } from "./scene/main";
import type { Scene } from "./scene/scene";

type Start = (surroundings: Surroundings) => Scene | undefined;

/** Starts the download. What it returns waits for that, or shows its failure in `box`. */
export function loadOwnScene(
  script: Promise<Script>,
): (box: HTMLElement, onError: (message: string) => void) => Promise<Start | undefined> {
  const load = async (): Promise<Start | undefined> => {
    await Promise.all([addAsset(OWN_SCENE.script), addAsset(OWN_SCENE.styles)]);
    return window.openOwnScene?.(await script, layers);
  };
  const loading = load();
  loading.catch(() => {}); // It is shown once the program has come.
  return (box, onError) =>
    loading.catch(async (error: unknown) => {
      onError(messageOf(error));
      await showFailure(box, messageOf(error));
      location.reload();
      return new Promise<never>(() => {});
    });
}
