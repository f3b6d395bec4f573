import { provide, wrap } from "../../../common/sandbox/patch";
import { CANVAS, type Look } from "../protocol";

/** The author's 400 × 300 canvas. It really has the screen's pixels, which the author's code is not to notice. */
export class Canvas {
  private readonly real = new OffscreenCanvas(CANVAS.width, CANVAS.height);
  /** Each picture leaves this process, which is slow from a GPU. */
  private readonly context = this.real.getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  private scale = 1;

  constructor() {
    const { context } = this;
    const reset = context.resetTransform.bind(context);
    const toStart = (): void => {
      reset();
      context.scale(this.scale, this.scale);
    };
    wrap(context, "getTransform", (real) => () => new DOMMatrix().scale(1 / this.scale).multiply(real.call(context)));
    wrap(context, "reset", (real) => () => real.call(context) ?? toStart());
    provide(context, {
      canvas: Object.freeze({ ...CANVAS }),
      resetTransform: toStart,
      setTransform: (...args: number[]): void => {
        const { a, b, c, d, e, f } =
          args.length > 1 ? new DOMMatrix(args) : DOMMatrix.fromMatrix(args[0] as DOMMatrixInit);
        toStart();
        context.transform(a, b, c, d, e, f);
      },
    });
    wrap(context, "getImageData putImageData", (_, name) => () => {
      throw new ReferenceError(name);
    });
  }

  /** Returns it clear, with the lane's colour. */
  begin({ width, theme }: Look): OffscreenCanvasRenderingContext2D {
    const { real, context } = this;
    this.scale = width / CANVAS.width;
    if (real.width !== width) Object.assign(real, { width, height: Math.round(this.scale * CANVAS.height) });
    context.reset();
    return Object.assign(context, { fillStyle: theme.lane, strokeStyle: theme.lane, font: `16px ${theme.font}` });
  }

  take(): ImageBitmap {
    return this.real.transferToImageBitmap();
  }
}
