import type { Input } from "../runner/protocol";
import type { Screen } from "./screen";

type Untimed<T> = T extends unknown ? Omit<T, "at"> : never;
export type Action = Untimed<Input>;

/** Passes on what the reader does on a screen. Tab, and the browser's shortcuts, stay the browser's. */
export function takeInput(screen: Screen, act: (action: Action) => void): void {
  const { glass } = screen;
  const held = new Map<string, { code: string; key: string; keyCode: number }>();
  glass.addEventListener("keydown", (event) => {
    const { code, key, keyCode } = event;
    if (key === "Tab" || /^F\d/.test(key) || event.metaKey || event.altKey || (event.ctrlKey && key !== "Control"))
      return;
    event.preventDefault();
    held.set(code, { code, key, keyCode });
    act({ type: "keydown", code, key, keyCode });
  });
  const release = (code: string): void => {
    const key = held.get(code);
    if (key) act({ type: "keyup", ...key });
    held.delete(code);
  };
  glass.addEventListener("keyup", ({ code }) => release(code));
  glass.addEventListener("blur", () => [...held.keys()].forEach(release));
  glass.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    glass.setPointerCapture(event.pointerId);
    act({ type: "down", ...screen.pointed(event) });
  });
  glass.addEventListener("lostpointercapture", (event) => act({ type: "up", ...screen.pointed(event) }));
  glass.addEventListener(
    "pointermove",
    (event) => glass.matches(":focus") && act({ type: "move", ...screen.pointed(event) }),
  );
}
