// Plays a game, the same way on every device: by a timetable in real time, or as the reader did.

import { type Input, type Setup, VIEWPORT } from "../protocol";
import type { Events } from "./clock";
import type { Hands } from "./input";
import { Menus, type Spot } from "./menus";
import type { Pictures } from "./pictures";

const USUAL_KEYS = ["Enter", "ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown", "Space"];
const KEY_CODES: Record<string, number> = {
  Enter: 13,
  ShiftLeft: 16,
  ControlLeft: 17,
  Space: 32,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};
/** The pointer counts as the first key. */
const POINTER = "Pointer";

/** When each thing is first done, and then how often, in ms. No two of these keep time with each other or with a display. */
const [MENUS, HOLDS, JUMPS, CLICKS, MOVES, TAPS] = [
  [211, 397],
  [703, 461],
  [523, 577],
  [307, 431],
  [101, 97],
  [1501, 237],
] as const;
const [HOLD_MS, PRESS_MS] = [419, 83];
/** A picture that has not moved for this long is at rest. */
const REST_MS = 350;

/** Where to try the pointer on a canvas, as shares of its size. Menus lie down the middle. */
const SPOTS = [
  [0.5, 0.5],
  [0.5, 0.62],
  [0.5, 0.74],
  [0.5, 0.42],
  [0.5, 0.56],
  [0.5, 0.85],
  [0.5, 0.68],
  [0.3, 0.5],
  [0.7, 0.6],
  [0.5, 0.33],
  [0.25, 0.75],
  [0.75, 0.8],
];

function keyInput(at: number, type: "keydown" | "keyup", code: string): Input {
  const letter = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const key = letter?.toLowerCase() ?? (code === "Space" ? " " : code.replace(/(?<=Shift|Control)Left/, ""));
  return { at, type, code, key, keyCode: letter?.charCodeAt(0) ?? KEY_CODES[code] ?? 0 };
}

export class Player implements Events {
  /** The lab time at which the picture last moved. */
  movedAt = 0;
  private readonly agenda: { at: number; act: (at: number) => void }[] = [];
  private readonly keys: string[];
  private readonly held = new Set<string>();
  private readonly menus: Menus;

  /** `onPress` is given the number of each key that goes down. */
  constructor(
    private readonly hands: Hands,
    private readonly pictures: Pictures,
    private readonly setup: Setup,
    private readonly onPress: (key: number) => void,
  ) {
    const played = (setup.play ?? []).flatMap((input) => ("code" in input ? input.code : []));
    this.keys = [...new Set([POINTER, ...USUAL_KEYS, ...setup.game.keys, ...played])];
    this.menus = new Menus(hands);
    if (setup.play) this.add(setup.play);
    else this.playAlone();
    const tapped = this.keys[setup.tap - 1];
    if (tapped === POINTER) this.every(TAPS, (at) => this.click(at, this.spot(0), true));
    else if (tapped) this.every(TAPS, (at) => this.press(at, tapped, PRESS_MS, true));
  }

  get due(): number {
    return this.agenda[0]?.at ?? Infinity;
  }

  /** Reports whether the game takes any input. */
  get needed(): boolean {
    return this.menus.any || (["key", "pointer", "touch"] as const).some((kind) => this.hands.listensFor(kind));
  }

  deliver(): void {
    const next = this.agenda.shift();
    next?.act(next.at);
  }

  add(inputs: Input[]): void {
    for (const input of inputs) this.at(input.at, () => this.send(input));
  }

  private at(at: number, act: (at: number) => void): void {
    this.agenda.splice(this.agenda.findLastIndex((each) => each.at <= at) + 1, 0, { at, act });
  }

  private every([first, period]: readonly [number, number], act: (at: number, n: number) => void, n = 0): void {
    this.at(first + n * period, (at) => {
      this.every([first, period], act, n + 1);
      act(at, n);
    });
  }

  /** A key that is being tapped is pressed by nothing else. */
  private send(input: Input, isTap = false, element?: Element): void {
    const number = this.keys.indexOf("code" in input ? input.code : POINTER) + 1;
    if (number === this.setup.tap && input.at >= TAPS[0] && !isTap && !element && /down$/.test(input.type)) return;
    if (/down$/.test(input.type) && !element) this.onPress(number);
    this.hands.send(input, element);
  }

  private press(at: number, code: string, ms: number, isTap = false): void {
    if (this.held.has(code) || (!isTap && code === this.keys[this.setup.tap - 1] && at > TAPS[0] - HOLD_MS)) return;
    this.held.add(code);
    this.at(at + ms, (later) => {
      this.held.delete(code);
      this.send(keyInput(later, "keyup", code));
    });
    this.send(keyInput(at, "keydown", code), isTap);
  }

  private click(at: number, { x, y, element }: Spot, isTap = false): void {
    this.send({ at, type: "move", x, y }, isTap, element);
    this.at(at + (element ? 0 : PRESS_MS / 2), (down) => this.send({ at: down, type: "down", x, y }, isTap, element));
    this.at(at + (element ? 0 : PRESS_MS * 1.5), (up) => this.send({ at: up, type: "up", x, y }, isTap, element));
  }

  /** Returns a place on the largest canvas, or else in the window. */
  private spot(n: number, [across = 0.5, down = 0.5] = SPOTS[n % SPOTS.length] ?? []): Spot {
    const boxes = [...document.querySelectorAll("canvas")].map((each) => each.getBoundingClientRect());
    const largest = boxes.sort((a, b) => b.width * b.height - a.width * a.height)[0];
    const { x, y, width, height } = largest?.width ? largest : { x: 0, y: 0, ...VIEWPORT };
    return { x: x + across * width, y: Math.min(y + down * height, VIEWPORT.height - 1) };
  }

  private playAlone(): void {
    const { hands, pictures, menus } = this;
    const keys = this.keys.slice(1);
    const resting = (at: number): boolean => at - this.movedAt > REST_MS || this.movedAt === 0;
    const pointed = (): boolean => hands.listensFor("pointer") || hands.listensFor("touch");
    let clickedAt = -Infinity;
    this.every(MENUS, (at, n) => {
      const button = menus.next(resting(at));
      if (button) this.click(at, button);
      else if (resting(at) && n > 4) this.press(at, n % 2 ? "Enter" : "KeyR", PRESS_MS);
    });
    this.every(HOLDS, (at, n) => this.press(at, keys[n % keys.length] ?? "", HOLD_MS));
    this.every(JUMPS, (at) => this.press(at, "Space", PRESS_MS));
    this.every([CLICKS[0] - 40, CLICKS[1]], () => {
      pictures.labels = [];
    });
    this.every(CLICKS, (at, n) => {
      const spot = (n % 2 === 0 && menus.inviting(pictures.labels ?? [])) || this.spot(n);
      pictures.labels = undefined;
      if (!pointed() || menus.avoids(spot)) return;
      clickedAt = at;
      this.click(at, spot);
    });
    this.every(MOVES, (at) => {
      if (at - clickedAt < 2 * PRESS_MS || !pointed()) return;
      this.send({
        at,
        type: "move",
        ...this.spot(0, [0.5 + 0.4 * Math.sin(at / 700), 0.55 + 0.3 * Math.sin(at / 1100)]),
      });
    });
  }
}
