// Watches what a game draws, on a canvas, with WebGL or in the DOM.

import { type Native, wrap } from "../../../common/sandbox/patch";

const PAINTS = "fill stroke fillRect strokeRect fillText strokeText drawImage putImageData";
const PLACES =
  "moveTo lineTo arc arcTo rect roundRect ellipse quadraticCurveTo bezierCurveTo translate rotate scale transform setTransform";
const GL_PAINTS = "drawArrays drawElements drawArraysInstanced drawElementsInstanced drawRangeElements";
const GL_PLACES =
  "uniform1f uniform2f uniform3f uniform4f uniform2fv uniform3fv uniform4fv uniformMatrix3fv uniformMatrix4fv bufferData bufferSubData";
/** So that two things that move in opposite ways do not cancel out. */
const WEIGHTS = Array.from({ length: 61 }, (_, n) => 1 + ((n * 0.618034) % 1));
const MOST_OF_A_BUFFER = 256;
const FARTHEST = 1e6;

/** Words on a canvas, and where they are in its own pixels. */
export interface Label {
  text: string;
  canvas: HTMLCanvasElement;
  x: number;
  y: number;
}

export class Pictures {
  /** Painting is most of a frame's cost. While this is off, only what the game may read back is painted. */
  paints = true;
  /** Set if the game has asked for a canvas to draw on. */
  hasCanvas = false;
  /** If this is a list, the words that are drawn are added to it. */
  labels?: Label[];
  private drew = false;
  /** The sum of every coordinate that was drawn with. It moves when the picture does. */
  private picture = 0;
  private marks = 0;
  private numbers = 0;
  private cellCount = 0;
  private readonly cells = new WeakMap<Node, number>();
  private readonly read = new WeakSet<object>();

  /** `repair` may put a picture in the place of one that the game was not given. */
  constructor(repair: (image: unknown) => unknown) {
    const self = this;
    const plain = CanvasRenderingContext2D.prototype;
    wrap(plain, PAINTS, (real) => this.painting(real, true));
    wrap(plain, "clearRect", (real) => this.painting(real, false));
    wrap(plain, PLACES, (real) => this.placing(real));
    wrap(
      plain,
      "drawImage createPattern",
      (real) =>
        function (image, ...rest) {
          return real.call(this, repair(image), ...rest);
        },
    );
    wrap(
      plain,
      "fillText",
      (real) =>
        function (text, x, y, ...rest) {
          self.labels?.push(labelOf(this, String(text), x, y));
          return real.call(this, text, x, y, ...rest);
        },
    );
    for (const kind of [
      plain,
      globalThis.WebGLRenderingContext?.prototype,
      globalThis.WebGL2RenderingContext?.prototype,
    ]) {
      wrap(kind, GL_PAINTS, (real) => this.painting(real, true));
      wrap(kind, "clear", (real) => this.painting(real, false));
      wrap(kind, GL_PLACES, (real) => this.placing(real));
      wrap(
        kind,
        "getImageData readPixels",
        (real) =>
          function (...args) {
            self.read.add(this);
            return real.apply(this, args);
          },
      );
    }
    wrap(
      HTMLCanvasElement.prototype,
      "getContext",
      (real) =>
        function (...args) {
          self.hasCanvas = true;
          return real.apply(this, args);
        },
    );
  }

  private note(value: number): void {
    if (Math.abs(value) < FARTHEST) this.picture += value * (WEIGHTS[this.numbers++ % WEIGHTS.length] as number);
  }

  private noteAll(args: unknown[]): void {
    for (const arg of args) {
      if (typeof arg === "number") this.note(arg);
      else if (typeof arg === "object") for (const value of floatsIn(arg)) this.note(value);
    }
  }

  private placing(real: Native): Native {
    const self = this;
    return function (...args) {
      self.noteAll(args);
      return real.apply(this, args);
    };
  }

  private painting(real: Native, shows: boolean): Native {
    const self = this;
    return function (...args) {
      const onPage = this.canvas?.isConnected;
      if (shows) {
        self.noteAll(args);
        self.drew ||= Boolean(onPage);
        self.marks++;
      }
      if (self.paints || !onPage || self.read.has(this)) real.apply(this, args);
    };
  }

  /** Takes a change to the DOM, and the elements that it `added`. Text is a picture too, but its numbers are no places. */
  changed({ target, attributeName }: MutationRecord, added: Element[]): void {
    // A game on a grid moves by giving its cells classes.
    if (attributeName === "class")
      this.note(this.cells.get(target) ?? this.cells.set(target, ++this.cellCount).get(target) ?? 0);
    for (const [n, element] of added.entries())
      if (element.classList.length > 0) this.note(n + 1 + element.classList.value.length);
    const text = attributeName && (target as Element).getAttribute(attributeName);
    if (text && !text.includes("url("))
      for (const [number] of text.matchAll(/-?\d*\.?\d+(e-\d+)?/g)) this.note(Number(number));
    this.drew = true;
    this.marks++;
  }

  /** Returns what has been drawn since the last time. */
  take(): { drew: boolean; picture: number; marks: number } {
    const { drew, picture, marks } = this;
    this.drew = false;
    this.picture = this.marks = this.numbers = 0;
    return { drew, picture, marks };
  }
}

function floatsIn(data: unknown): Iterable<number> {
  if (Array.isArray(data)) return data;
  const view = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
  if (!ArrayBuffer.isView(view) || view.byteOffset % 4) return [];
  return new Float32Array(view.buffer, view.byteOffset, Math.min(view.byteLength >> 2, MOST_OF_A_BUFFER));
}

function labelOf(context: CanvasRenderingContext2D, text: string, x: number, y: number): Label {
  const size = context.measureText(text);
  const middle = context.getTransform().transformPoint({
    x: x + (size.actualBoundingBoxRight - size.actualBoundingBoxLeft) / 2,
    y: y + (size.actualBoundingBoxDescent - size.actualBoundingBoxAscent) / 2,
  });
  return { text, canvas: context.canvas, x: middle.x, y: middle.y };
}
