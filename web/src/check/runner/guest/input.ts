// Turns a player's input into the events that a browser would send.

import { provide, wrap } from "../../../common/sandbox/patch";
import type { Input } from "../protocol";

const KINDS = { key: /^key/, pointer: /^(pointer|mouse)(down|up|move)$|^click$/, touch: /^touch/ };
const PRESS = /^(click|(pointer|mouse)(down|up)|touch(start|end))$/;

export class Hands {
  /** The elements that listen for a press. */
  readonly pressable = new WeakSet<EventTarget>();
  private readonly heard = new Set<string>();
  /** The elements that listen for keys, which they get only while they have the focus. */
  private readonly typed = new Set<Element>();
  private at = { x: 0, y: 0 };
  private pressed?: Element;

  constructor() {
    const self = this;
    wrap(
      EventTarget.prototype,
      "addEventListener",
      (real) =>
        function (type, ...rest) {
          const target = this ?? globalThis;
          self.heard.add(type);
          if (PRESS.test(type)) self.pressable.add(target);
          if (KINDS.key.test(type) && target instanceof HTMLCanvasElement) self.typed.add(target);
          return real.call(target, type, ...rest);
        },
    );
  }

  /** Forgets the guest's own listeners. */
  begin(): void {
    this.heard.clear();
  }

  listensFor(kind: keyof typeof KINDS): boolean {
    const targets = [globalThis, document, document.body, ...document.querySelectorAll("canvas")];
    const types = "keydown keyup keypress click mousedown mousemove pointerdown touchstart".split(" ");
    const handled = types.filter((type) => targets.some((target) => target && Reflect.get(target, `on${type}`)));
    return [...this.heard, ...handled].some((type) => KINDS[kind].test(type));
  }

  /** `target` is for an element that may lie outside the window. */
  send(input: Input, target?: Element): void {
    if ("code" in input) this.key(input);
    else this.point(input.type, input.x, input.y, target);
  }

  private key({ type, code, key, keyCode }: Extract<Input, { code: string }>): void {
    const focused = document.activeElement === document.body ? undefined : document.activeElement;
    const target = focused ?? [...this.typed].find((each) => each.isConnected) ?? document.body;
    const fire = (name: string, number: number): boolean => {
      const event = new KeyboardEvent(name, {
        bubbles: true,
        cancelable: true,
        composed: true,
        view: window,
        code,
        key,
      });
      provide(event, { keyCode: number, which: number, charCode: name === "keypress" ? number : 0 });
      return target.dispatchEvent(event);
    };
    if (!fire(type, keyCode) || type === "keyup") return;
    if (key.length === 1 || key === "Enter") fire("keypress", key === "Enter" ? keyCode : key.charCodeAt(0));
    if (target instanceof HTMLInputElement && (key.length === 1 || key === "Backspace")) {
      write(target, key === "Backspace" ? target.value.slice(0, -1) : target.value + key);
    }
  }

  private point(type: "move" | "down" | "up", x: number, y: number, given?: Element): void {
    const target = document.pointerLockElement ?? given ?? document.elementFromPoint(x, y) ?? document.body;
    const buttons = type === "down" || (type === "move" && this.pressed) ? 1 : 0;
    const place = {
      clientX: x,
      clientY: y,
      screenX: x,
      screenY: y,
      movementX: x - this.at.x,
      movementY: y - this.at.y,
    };
    const init = { ...place, bubbles: true, cancelable: true, composed: true, view: window, buttons };
    this.at = { x, y };
    target.dispatchEvent(
      new PointerEvent(`pointer${type}`, { ...init, pointerId: 1, pointerType: "mouse", isPrimary: true }),
    );
    target.dispatchEvent(new MouseEvent(`mouse${type}`, init));
    if ((type !== "move" || buttons) && !this.listensFor("pointer"))
      this.touch(target, type, { ...place, pageX: x, pageY: y });
    if (type === "down") {
      this.pressed = target;
      if (target instanceof HTMLInputElement) target.focus();
      else document.body.blur();
    }
    if (type !== "up") return;
    if (this.pressed === target) click(target, init);
    this.pressed = undefined;
  }

  /** A desktop browser may have no TouchEvent. */
  private touch(target: Element, type: "move" | "down" | "up", place: object): void {
    const event = new Event({ move: "touchmove", down: "touchstart", up: "touchend" }[type], {
      bubbles: true,
      cancelable: true,
    });
    const changedTouches = [{ ...place, identifier: 0, target }];
    const touches = type === "up" ? [] : changedTouches;
    target.dispatchEvent(Object.assign(event, { touches, targetTouches: touches, changedTouches }));
  }
}

function click(target: Element, init: MouseEventInit): void {
  const button = target.closest<HTMLButtonElement>("button, input");
  // A sandboxed frame submits no form, and so would not tell the game.
  if (target.dispatchEvent(new MouseEvent("click", init)) && button?.type === "submit") {
    button.form?.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true }));
  }
}

export function write(field: HTMLInputElement, text: string): void {
  field.value = text;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}
