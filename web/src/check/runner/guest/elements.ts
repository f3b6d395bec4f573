// A paste comes with no page, so it gets the elements that it asks for.

import { provide, wrap } from "../../../common/sandbox/patch";

const SIZE = { width: 480, height: 320 };

const TAGS: [string, RegExp][] = [
  ["canvas", /canvas|^#?c(v|nv|vs)?$/i],
  ["button", /btn|button|start|play$|^#go$|pause|reset/i],
  ["img", /img$|image|sprite/i],
  ["audio", /audio|sound|music|sfx/i],
  ["input", /input|slider|range/i],
];

function newCanvas(): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), SIZE);
}

/** A name such as "game" may be a canvas or a box, so the element grows a canvas if it is used as one. */
function mayBeCanvas(element: HTMLElement): void {
  let made: HTMLCanvasElement | undefined;
  const canvas = (): HTMLCanvasElement => {
    element.style.width = "fit-content";
    made ??= element.appendChild(newCanvas());
    return made;
  };
  provide(element, { getContext: (kind: string, options: unknown) => canvas().getContext(kind, options) });
  for (const side of ["width", "height"] as const) {
    Object.defineProperty(element, side, {
      get: () => canvas()[side],
      set: (size) => Reflect.set(canvas(), side, size),
    });
  }
}

/** `unknown` is told of a field that the code reads. */
export function makeElements(unknown: (name: string) => undefined): void {
  const make = (selector: string): HTMLElement | null => {
    const [, named, id, classes] = /([a-z][\w-]*)?(?:#([\w-]+))?((?:\.[\w-]+)*)$/i.exec(selector) ?? [];
    if (!document.body || !(named || id || classes)) return null;
    const tag = named ?? TAGS.find(([, pattern]) => pattern.test(selector))?.[0] ?? "div";
    const element = tag === "canvas" ? newCanvas() : document.createElement(tag);
    if (id) element.id = id;
    if (classes) element.className = classes.replaceAll(".", " ").trim();
    if (tag === "button") element.textContent = id ?? element.className;
    if (tag === "div") mayBeCanvas(element);
    if (tag !== "canvas") {
      const set = (value: unknown): void => provide(element, { value });
      Object.defineProperty(element, "value", {
        configurable: true,
        set,
        get: () => unknown(`${selector}.value`) ?? "",
      });
    }
    return document.body.appendChild(element);
  };
  wrap(document, "getElementById", (real) => (id) => real.call(document, id) ?? make(`#${id}`));
  wrap(document, "querySelector", (real) => (selector) => real.call(document, selector) ?? make(selector));
  wrap(document, "getElementsByTagName", (real) => (tag) => {
    const found = real.call(document, tag);
    if (tag === "canvas" && found.length === 0) make(tag);
    return found;
  });
}
