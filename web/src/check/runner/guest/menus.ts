// Finds what a player would press to get a game going.

import { VIEWPORT } from "../protocol";
import { type Hands, write } from "./input";
import type { Label } from "./pictures";

const STARTS =
  /start|play(?!er)|begin|new.?game|\b(go|ok|easy|normal|single|solo|continue|resume|next|skip|launch|enter)\b|1.?p(layer)?\b|level.?1|jugar|jogar|jouer|iniciar|empezar|comenzar|开始|開始|スタート|시작|игра|старт|▶/i;
const RESTARTS = /restart|reset|again|retry|replay|重新|再来/i;
const AVOIDED =
  /pause|stop|quit|exit|mute|sound|music|audio|setting|option|help|how.?to|credit|about|share|screen|menu|score|leader|shop|delete|import|export|save|copy|github|暂停|⏸/i;
const MOST_ELEMENTS = 1500;

/** Where to press. An element may lie outside the window. */
export interface Spot {
  x: number;
  y: number;
  element?: Element;
}

function isVisible(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  if (width * height === 0 || element.matches(":disabled")) return false;
  return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
}

function spotOf(element: Element): Spot {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, element };
}

/** Reports whether nothing lies over an element. */
function isOnTop(element: Element): boolean {
  const { x, y } = spotOf(element);
  const top = y < VIEWPORT.height ? document.elementFromPoint(x, y) : null;
  return !top || element.contains(top) || top.contains(element);
}

/** What an element says. Its name counts only if it has no words. */
function textOf(element: Element): string {
  const words = `${element.textContent ?? ""} ${element.getAttribute("value") ?? ""}`.trim().slice(0, 200);
  return /\p{L}/u.test(words) && (STARTS.test(words) || AVOIDED.test(words) || RESTARTS.test(words))
    ? words
    : `${words} ${element.id} ${element.getAttribute("class") ?? ""} ${element.getAttribute("onclick") ?? ""}`.replace(
        /display/gi,
        "",
      );
}

export class Menus {
  private readonly presses = new Map<Element, number>();
  /** What has been pressed, and on show ever since. */
  private readonly stillShown = new Set<Element>();
  /** The buttons that the game began with. */
  private first?: Element[];

  constructor(private readonly hands: Hands) {}

  private buttons(): Element[] {
    const { pressable } = this.hands;
    const isButton = (element: HTMLElement): boolean =>
      element.matches("button, [role=button], [type=button], [type=submit], a[href^='javascript:']") ||
      (!element.matches("canvas") && Boolean(pressable.has(element) || element.onclick || element.onmousedown));
    const all = [...(document.body?.querySelectorAll<HTMLElement>("*") ?? [])].slice(0, MOST_ELEMENTS);
    return all.filter((each) => isButton(each) && isVisible(each) && isOnTop(each));
  }

  get any(): boolean {
    return this.presses.size > 0;
  }

  /** Reports whether a press there would be unwelcome. */
  avoids({ x, y }: Spot): boolean {
    return Boolean(document.elementFromPoint(x, y)?.closest("button, a, input, select, [onclick]"));
  }

  /** Returns the next button to press. A game that is not `resting` is left alone, but for a new way to start. */
  next(resting: boolean): Spot | undefined {
    const buttons = this.buttons();
    for (const each of this.stillShown) if (!buttons.includes(each)) this.stillShown.delete(each);
    const worth = (element: Element): number => {
      const [text, presses] = [textOf(element), this.presses.get(element) ?? 0];
      const fresh = !this.stillShown.has(element);
      if (RESTARTS.test(text)) return resting || (fresh && this.appeared(element)) ? 3 / (presses + 1) : 0;
      if (STARTS.test(text) && !/how.?to/i.test(text)) return fresh ? 4 : resting ? 2 / (presses + 1) : 0;
      if (AVOIDED.test(text) || presses > 0 || !(resting || this.stillShown.size > 0 || !this.any)) return 0;
      // Closing a menu may take away the only way to start.
      return /close|×|✕/i.test(text) ? 0.3 : 0.7;
    };
    const best = buttons.map((each) => [each, worth(each)] as const).sort((a, b) => b[1] - a[1])[0];
    this.first ??= buttons;
    if (!best?.[1]) return undefined;
    const [element] = best;
    this.presses.set(element, (this.presses.get(element) ?? 0) + 1);
    this.stillShown.add(element);
    for (const field of document.querySelectorAll("input"))
      if (field.type === "text" && !field.value) write(field, "Player");
    return spotOf(element);
  }

  private appeared(element: Element): boolean {
    return this.first !== undefined && !this.first.includes(element);
  }

  /** Returns where the words are that invite a press on a canvas. */
  inviting(labels: Label[]): Spot | undefined {
    const invites = ({ text, canvas }: Label): boolean =>
      canvas.isConnected && (STARTS.test(text) || RESTARTS.test(text));
    const label = labels.filter(invites).sort((a, b) => a.text.length - b.text.length)[0];
    if (!label) return undefined;
    const { canvas } = label;
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return { x: x + (label.x * width) / canvas.width, y: y + (label.y * height) / canvas.height };
  }
}
