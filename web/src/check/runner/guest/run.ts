// One run of a game, on one device.

import type { Ending, Thrown } from "../../../common/generated";
import { Chance } from "../../../common/sandbox/chance";
import { Guard } from "../../../common/sandbox/guard";
import { nextTask, provide, realNow } from "../../../common/sandbox/patch";
import { type Advance, type Halt, PROBES, type Reply, type Setup, type Stretch } from "../protocol";
import { type Cause, Clock } from "./clock";
import { cutOff, disarm, FORBIDDEN, holdEvents, installPage, keepLogs } from "./confine";
import { contentBox } from "./content";
import { makeElements } from "./elements";
import { blankImage, Files } from "./files";
import { Hands } from "./input";
import { Loading } from "./loading";
import { Pictures } from "./pictures";
import { Player } from "./player";
import { Probes } from "./probes";
import { Recorder } from "./recorder";
import { StandIns } from "./stand-ins";
import { Animations, installTime } from "./time";

/** More frames than this, all wanted at once, are a loop that asks for two for each that it gets. */
const [MOST_FRAMES, MOST_PENDING] = [1000, 20_000];
/** A game may draw its level at the start, and read that back later, so this much is painted on every device. */
const PAINTED_MS = 50;
const ANIMATION_MS = 30;
/** The browser has a turn of its own after this many of the game's. */
const TURNS_A_TASK = 24;

export class Run {
  private readonly clock: Clock;
  private readonly recorder: Recorder;
  private readonly guard = new Guard((inLoop) => this.halt(inLoop ? "endless" : "endlessPromise"));
  private readonly chance = new Chance();
  private readonly blank = blankImage();
  private readonly animations = new Animations();
  private readonly observer = new MutationObserver((records) => this.changed(records));
  private readonly logs = keepLogs();
  private readonly hands = new Hands();
  private readonly files: Files;
  private readonly loading: Loading;
  private readonly pictures: Pictures;
  private readonly standIns: StandIns;
  private readonly probes: Probes;
  private readonly player: Player;
  private thrown?: Thrown;
  private halted?: Halt;
  private left = false;
  private restyled = true;
  private animatedAt = 0;
  private picture = 0;
  private heardAt = 0;

  constructor(
    private readonly setup: Setup,
    private readonly reply: (reply: Reply) => void,
  ) {
    const { game, machine, plan, watch } = setup;
    this.clock = new Clock(machine, (cause, at, call) => this.turn(cause, at, call), this.guard);
    this.recorder = new Recorder(this.clock, plan, machine.hang, game.points, watch, () => this.halt("endlessSteps"));
    this.files = new Files(game, this.blank.toDataURL());
    this.loading = new Loading(this.files);
    this.standIns = new StandIns(game.standIns?.calls ?? {}, (point, args) => this.probes.call(point, 0, ...args));
    this.pictures = new Pictures((image) => (game.standIns && !isDrawable(image) ? this.blank : image));
    const leave = (): void => {
      this.left = true;
    };
    const location = new Proxy({}, { get: () => leave, set: () => leave() ?? true });
    const load = (address: unknown, from: string): Promise<unknown> =>
      this.loading.track(import(new URL(String(address), from).href));
    this.probes = new Probes(this.recorder, this.guard, this.chance, location, load, (name) =>
      this.standIns.named(name),
    );
    this.player = new Player(this.hands, this.pictures, setup, (key) => {
      this.recorder.press = key;
    });
  }

  /** Opens the game's page in this frame, and waits until it has loaded. */
  async load(): Promise<void> {
    const { game } = this.setup;
    await this.files.readSheets();
    const page = new DOMParser().parseFromString(game.html, "text/html");
    for (const element of page.querySelectorAll(`${FORBIDDEN}, base, script[type=importmap]`)) disarm(element);
    for (const element of page.querySelectorAll("*")) this.loading.adopt(element, false);
    const base = Object.assign(page.createElement("base"), { href: game.address });
    const map = Object.assign(page.createElement("script"), { type: "importmap", text: this.files.importMap() });
    page.head.prepend(base, map);

    document.open();
    const loaded = new Promise((done) => addEventListener("load", done));
    this.install();
    document.write(`<!doctype html>${page.documentElement.outerHTML}`);
    document.close();
    await loaded;
    this.animations.advance(this.clock.now, true);
    for (const audio of document.querySelectorAll("audio")) this.loading.announce(audio);
    await nextTask();
  }

  private install(): void {
    const { game } = this.setup;
    const watch = (root: Node): void =>
      this.observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    watch(document);
    cutOff(game.withheld, watch);
    installPage();
    installTime(this.clock);
    holdEvents();
    this.animations.holdEvents();
    Math.random = () => this.chance.next();
    provide(globalThis, { [PROBES]: this.probes });
    if (game.standIns) {
      this.standIns.define(game.standIns.names);
      makeElements((name) => this.standIns.count(name));
    }
    addEventListener("error", (event) => {
      event.preventDefault();
      this.threw(event.error ?? event.message, `${event.filename}:${event.lineno}:0`);
    });
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      this.threw(event.reason);
    });
    addEventListener("securitypolicyviolation", ({ blockedURI, effectiveDirective }) => {
      if (/^(blob|eval)/.test(blockedURI) && effectiveDirective.startsWith("script")) this.reply({ halt: "blocked" });
    });
    addEventListener("pagehide", () => this.reply({ halt: "left" }));
    this.hands.begin();
  }

  private changed(records: MutationRecord[]): void {
    for (const record of records) {
      const added = [...record.addedNodes].flatMap((node) =>
        node instanceof Element ? [node, ...node.querySelectorAll("*")] : [],
      );
      for (const element of record.attributeName ? [record.target as Element] : added) {
        if (element.matches(FORBIDDEN)) disarm(element);
        else this.loading.adopt(element);
      }
      this.pictures.changed(record, added);
      this.restyled = true;
    }
  }

  /** Stops the game for good. Code that catches the error meets another at its next call or round. */
  private halt(halt: Halt): never {
    const error = new RangeError(halt);
    if (!this.halted) this.reply({ halt, ...this.files.placeIn(error.stack ?? "") });
    this.halted = halt;
    throw error;
  }

  private threw(error: unknown, place = ""): void {
    const { name, message, stack = "" } = Object(error);
    const { file = "", line = 0 } = this.files.placeIn(`${stack} ${place}`) ?? {};
    const text = (message ? `${name}: ${message}` : String(error)).slice(0, 300).replace(/\.$/, "");
    const at = this.clock.now;
    if (this.thrown?.text === text) Object.assign(this.thrown, { count: this.thrown.count + 1, at });
    // What stops a game at its start is the cause of whatever follows. Later, it is the latest error that matters.
    else if (!this.thrown || this.clock.framesWanted > 0 || this.picture)
      this.thrown = { text, file, line, at, count: 1 };
  }

  private turn(cause: Cause, at: number, call: () => void): void {
    this.endTurn(cause, at);
    try {
      call();
    } catch (error) {
      this.threw(error);
    }
  }

  /** A turn takes in the promises that it settled, so it ends only when the next begins. */
  private endTurn(cause: Cause, at: number): void {
    const { chance, player, clock } = this;
    this.changed(this.observer.takeRecords());
    const drawn = this.pictures.take();
    if (drawn.drew && drawn.picture !== this.picture)
      [this.picture, player.movedAt] = [drawn.picture, at - clock.away(at)];
    this.recorder.next(cause, at, { ...drawn, chances: chance.drawn });
    chance.drawn = this.probes.within = 0;
    this.guard.rest();
  }

  private alive(): void {
    if (realNow() - this.heardAt < 200) return;
    this.heardAt = realNow();
    this.reply("alive");
  }

  async advance({ until, lag, inputs }: Advance): Promise<Stretch> {
    const { clock, recorder, loading, player, setup } = this;
    recorder.lag = lag;
    player.add(inputs);
    for (let turns = 1; !this.halted && !this.left && !recorder.hung; turns++) {
      if (loading.busy) await loading.settle(() => this.alive());
      if (clock.framesWanted > MOST_FRAMES || clock.pending > MOST_PENDING) this.halt("multiplies");
      this.pictures.paints = setup.shown || clock.now < PAINTED_MS;
      if (clock.now - this.animatedAt > ANIMATION_MS) {
        this.animations.advance(clock.now, this.restyled);
        [this.animatedAt, this.restyled] = [clock.now, false];
      }
      const wanted = clock.framesWanted;
      if (!clock.next(until, player)) break;
      await undefined;
      // A loop that awaits its frames asks for the next one only after its promises.
      if (clock.framesWanted < wanted || (turns % TURNS_A_TASK === 0 && !setup.shown)) await nextTask();
      this.alive();
    }
    this.endTurn("event", clock.now);
    return this.stretch(Math.max(clock.now - clock.away(), until));
  }

  private stretch(reached: number): Stretch {
    const { recorder, standIns, files, setup } = this;
    const ending: Ending = {
      hung: recorder.hung,
      running: this.clock.pending > 0 && !this.left,
      left: this.left,
      listens: this.player.needed,
      hasCanvas: this.pictures.hasCanvas,
      spoilt: this.probes.spoilt,
      thrown: this.thrown,
      ran: setup.shown ? [] : [...recorder.ran.keys()].filter((point) => recorder.ran[point]),
    };
    const remarks = {
      missing: [...files.missing],
      workers: [...this.loading.workers],
      standIns: [...standIns.used],
      counted: [...standIns.counted].map(([name, stack]): [string, number] => [name, files.placeIn(stack)?.line ?? 0]),
      logs: this.logs,
    };
    return { turns: recorder.take(), reached, ending, remarks, content: setup.shown ? contentBox() : undefined };
  }
}

function isDrawable(image: unknown): boolean {
  return typeof image === "object" && image !== null && !(image instanceof HTMLDivElement);
}
