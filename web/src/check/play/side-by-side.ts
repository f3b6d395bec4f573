import { button, el, find, icon, messageOf, setText, showText } from "../../common/dom";
import type { Display } from "../../common/generated";
import { Refused, refusalText } from "../../common/sandbox/refusal";
import { save } from "../../common/save";
import * as words from "../../common/words";
import type { Input, Runnable, Stretch } from "../runner/protocol";
import { type Action, takeInput } from "./hands";
import { type Play, savedPlay } from "./saved";
import { Screen } from "./screen";

/** If the two cannot keep up, both slow down together. */
const LONGEST_TICK_MS = 100;
/** Only the first minute of a play is checked, so a first press this late starts the game again. */
const LATE_MS = 20_000;
/** A game whose frames cost this much waits while a check needs the same thread. */
const HEAVY_MS = 25;

/** The reader's game on two displays, at the same moment of real time, with the same input. */
export class SideBySide {
  /** Set while a check is running. */
  yields = false;
  private readonly screens: Screen[];
  private readonly clock = el("span", { class: "clock" });
  private readonly problem = el("p", { class: "problem", role: "alert", hidden: true });
  private readonly pause = button("", () => this.setPaused(!this.paused));
  /** These wait for a first press. */
  private readonly playButtons: HTMLButtonElement[];
  private played = false;
  private game?: Runnable;
  /** Counts the starts, so that what an earlier one was waiting for is ignored. */
  private take = 0;
  private time = 0;
  private inputs: Input[] = [];
  private sent = 0;
  private paused = false;
  private onScreen = true;

  constructor(
    private readonly section: HTMLElement,
    displays: Display[],
    on: { play(play: Play): void; pick(device: string): void },
  ) {
    this.screens = [new Screen("A", words.checker.left, displays), new Screen("B", words.checker.right, displays)];
    for (const [n, screen] of this.screens.entries()) {
      screen.picker.value = n ? "144hz" : "60hz";
      screen.picker.onchange = () => (n ? on.pick(screen.picker.value) : undefined) ?? void this.restart();
      takeInput(screen, (action) => this.act(action));
    }
    const play = (): Play => ({ inputs: [...this.inputs], length: this.time });
    this.playButtons = [
      button(words.checker.checkPlay, () => on.play(play())),
      button(icon("save"), () => save(savedPlay(play()), "play.json"), {
        "aria-label": words.checker.savePlay,
        title: words.checker.savePlay,
      }),
    ];
    this.setPlayed(false);
    const restart = button(icon("restart"), () => void this.restart(), {
      "aria-label": words.control.restart,
      title: words.control.restart,
    });
    find(".screens", section).replaceChildren(...this.screens.map(({ element }) => element));
    find(".tools", section).append(this.clock, this.pause, restart, ...this.playButtons);
    section.append(this.problem);
    this.setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
    new IntersectionObserver((entries) => {
      this.onScreen = Boolean(entries.at(-1)?.isIntersecting);
    }).observe(section);
  }

  /** Runs a game from its start. With none, the section goes. */
  show(game: Runnable | undefined): void {
    this.section.hidden = !game;
    if (game === this.game) return;
    this.game = game;
    void this.restart();
  }

  get shown(): boolean {
    return !this.section.hidden;
  }

  /** Puts a device on the right, if it is a display. It returns whether it is. */
  compare(device: string): boolean {
    const { picker } = this.screens[1] as Screen;
    const isDisplay = [...picker.options].some(({ value }) => value === device);
    if (isDisplay && picker.value !== device) {
      picker.value = device;
      void this.restart();
    }
    return isDisplay;
  }

  private setPaused(paused: boolean): void {
    this.paused = paused;
    this.pause.replaceChildren(icon(paused ? "play" : "pause"));
    this.pause.ariaLabel = this.pause.title = paused ? words.control.play : words.control.pause;
  }

  private setPlayed(played: boolean): void {
    this.played = played;
    for (const each of this.playButtons) each.disabled = !played;
  }

  private act(action: Action): void {
    const isPress = /down$/.test(action.type);
    if (isPress && !this.played && this.time > LATE_MS) void this.restart();
    if (isPress) this.setPaused(false);
    if (this.paused && action.type === "move") return;
    if (isPress) this.setPlayed(true);
    this.inputs.push({ ...action, at: this.time });
  }

  private async restart(): Promise<void> {
    const { game, screens } = this;
    const take = ++this.take;
    [this.time, this.inputs, this.sent] = [0, [], 0];
    this.setPlayed(false);
    showText(this.problem, "");
    for (const screen of screens) screen.stop();
    if (!game) return;
    try {
      await this.keepRunning(take, await Promise.all(screens.map((screen) => screen.start(game))));
    } catch (error) {
      if (take === this.take)
        showText(this.problem, error instanceof Refused ? refusalText(error.refusal) : messageOf(error));
    }
  }

  private async keepRunning(take: number, first: Stretch[]): Promise<void> {
    let [stretches, before, cost] = [first, undefined as number | undefined, 0];
    while (take === this.take) {
      setText(this.clock, words.fill(words.checker.clock, { seconds: Math.floor(this.time / 1000) }));
      if (stretches.every(({ ending }) => ending.left)) return showText(this.problem, words.checker.ended);
      const now = await new Promise(requestAnimationFrame);
      const elapsed = Math.min(now - (before ?? now), LONGEST_TICK_MS);
      before = now;
      if (take !== this.take || this.paused || !this.onScreen || (this.yields && cost > HEAVY_MS && !this.played))
        continue;
      const inputs = this.inputs.slice(this.sent);
      [this.time, this.sent] = [this.time + elapsed, this.inputs.length];
      const began = performance.now();
      stretches = await Promise.all(this.screens.map((screen) => screen.advance(this.time, inputs)));
      cost = performance.now() - began;
    }
  }
}
