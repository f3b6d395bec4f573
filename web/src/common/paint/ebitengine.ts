import { el } from "../dom";
import type { Painter } from "./painter";

export function hasWebGL2(): boolean {
  const context = el("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/**
 * Keeps Ebitengine, which expects to own the page, to one canvas and to the frames that it is given.
 * The painting itself is in internal/figure/view/webgl.
 */
export class EbitenginePainter implements Painter {
  canvas = el("canvas");
  broken = false;
  onBroken?: () => void;
  private size = { clientWidth: 1, clientHeight: 1 };
  /** Ebitengine's pending animation-frame callback. */
  private next?: FrameRequestCallback;

  /** Runs the start of the Go program, and undoes what importing Ebitengine does to the page. */
  contain(run: () => void): void {
    const { body, head, documentElement } = document;
    // It sizes its buffer from these.
    for (const name of ["clientWidth", "clientHeight"] as const) {
      Object.defineProperty(body, name, { get: () => this.size[name], configurable: true });
    }
    // It polls for gamepads in every frame, and panics where a Permissions-Policy makes that throw. The lab uses none.
    Object.defineProperty(navigator, "getGamepads", { value: () => [], configurable: true });
    addEventListener("ebitenginestopped", () => this.fail());

    // It keeps the function that it finds at start-up. With this one it draws
    // just after the lab has advanced, and never while the lab rests.
    const real = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      this.next = callback;
      return 0;
    };
    // It leaves multisampling and a depth buffer on. The shader smooths its own edges, and nothing has depth.
    const canvases = HTMLCanvasElement.prototype;
    const { getContext } = canvases;
    canvases.getContext = function (this: HTMLCanvasElement, kind: string, options?: object) {
      return getContext.call(this, kind, { ...options, antialias: false, depth: false });
    } as typeof getContext;
    try {
      run();
    } finally {
      canvases.getContext = getContext;
      window.requestAnimationFrame = real;
    }

    head.querySelector("meta[name=viewport] ~ meta[name=viewport]")?.remove();
    for (const name of ["height", "margin", "padding", "background-color"]) {
      documentElement.style.removeProperty(name);
      body.style.removeProperty(name);
    }
    this.canvas = body.querySelector(":scope > canvas") ?? this.canvas;
    this.canvas.remove();
    this.canvas.removeAttribute("tabindex");
    this.canvas.dataset.painter = "webgl";
    // Its own answer to a lost context is to reload the page. Capturing listeners run first.
    const onLost = (event: Event): void => {
      event.stopImmediatePropagation();
      this.fail();
    };
    this.canvas.addEventListener("webglcontextlost", onLost, { capture: true });
  }

  private fail(): void {
    this.broken = true;
    this.onBroken?.();
  }

  resize(width: number, height: number): void {
    this.size = { clientWidth: width, clientHeight: height };
    dispatchEvent(new Event("resize"));
  }

  paint(): void {
    const callback = this.next;
    this.next = undefined;
    callback?.(0);
  }
}
