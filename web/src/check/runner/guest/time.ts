// Puts the virtual clock behind everything that tells a game the time.

import { provide, provideGetters, reconstruct, wrap } from "../../../common/sandbox/patch";
import type { Callback, Clock } from "./clock";

const EPOCH_MS = Date.UTC(2026, 0, 1, 12);

export function installTime(clock: Clock): void {
  const requestFrame = (callback: Callback): number => clock.requestFrame(callback);
  const cancelFrame = (id: number): void => clock.cancelFrame(id);
  const clearTimer = (id: number): void => clock.clearTimer(id);
  provide(globalThis, {
    requestAnimationFrame: requestFrame,
    webkitRequestAnimationFrame: requestFrame,
    cancelAnimationFrame: cancelFrame,
    webkitCancelAnimationFrame: cancelFrame,
    setTimeout: (callback: Callback, ms: unknown, ...args: unknown[]) => clock.setTimer(callback, ms, args, false),
    setInterval: (callback: Callback, ms: unknown, ...args: unknown[]) => clock.setTimer(callback, ms, args, true),
    requestIdleCallback: (callback: Callback) => clock.setTimer(callback, 1, [{ timeRemaining: () => 0 }], false),
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
    cancelIdleCallback: clearTimer,
  });
  const date = (): number => EPOCH_MS + Math.floor(clock.read() + 1e-6);
  Date.now = date;
  reconstruct("Date", (args, create) => create(args.length ? args : [date()]));
  provide(performance, { now: () => clock.read() });
  provideGetters(document.timeline, { currentTime: () => clock.read() });
  provideGetters(Event.prototype, { timeStamp: () => clock.read() });
  provideGetters(document, {
    hidden: () => clock.hidden,
    visibilityState: () => (clock.hidden ? "hidden" : "visible"),
  });
  // A browser gives its own events to listeners for these old names too, but not those that a script sends.
  wrap(
    EventTarget.prototype,
    "addEventListener removeEventListener",
    (real) =>
      function (type, ...rest) {
        return real.call(
          this,
          /^webkit(Animation|Transition)End$/.test(type) ? type.slice(6).toLowerCase() : type,
          ...rest,
        );
      },
  );
  wrap(Document.prototype, "hasFocus", () => () => !clock.hidden);
  clock.onVisibility = () => {
    if (clock.hidden) dispatchEvent(new FocusEvent("blur"));
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    if (!clock.hidden) dispatchEvent(new FocusEvent("focus"));
  };
}

/** Holds the page's CSS animations to the virtual clock, as some games wait for one to end. */
export class Animations {
  private readonly began = new Map<Animation, number>();
  /** The elements that have been told of an end by the virtual clock. */
  private readonly told = new WeakSet<EventTarget>();

  /** One that ends while the page is still loading was never held, so its own event goes through. */
  holdEvents(): void {
    const hold = (event: Event): unknown =>
      event.isTrusted && this.told.has(event.target as EventTarget) && event.stopImmediatePropagation();
    for (const type of ["animationend", "transitionend"]) addEventListener(type, hold, true);
  }

  /** Looking for new ones makes the browser work out styles, so it is only done if the page has `changed`. */
  advance(now: number, changed: boolean): void {
    for (const animation of changed ? document.getAnimations() : []) {
      if (this.began.has(animation) || animation.playState !== "running") continue;
      this.began.set(animation, now);
      animation.playbackRate = 0;
    }
    for (const [animation, began] of this.began) {
      const end = Number(animation.effect?.getComputedTiming().endTime ?? 0);
      if (animation.playState === "idle") this.began.delete(animation);
      else if (now - began < end) animation.currentTime = now - began;
      else this.finish(animation);
    }
  }

  private finish(animation: Animation): void {
    this.began.delete(animation);
    animation.playbackRate = 1;
    animation.finish();
    const target = (animation.effect as KeyframeEffect | null)?.target;
    if (target) this.told.add(target);
    if (animation instanceof CSSAnimation) {
      target?.dispatchEvent(
        new AnimationEvent("animationend", { bubbles: true, animationName: animation.animationName }),
      );
    } else if (animation instanceof CSSTransition) {
      target?.dispatchEvent(
        new TransitionEvent("transitionend", { bubbles: true, propertyName: animation.transitionProperty }),
      );
    }
  }
}
