// The rows on what a frame costs the main thread.

import type { Tab } from "./bench-browser";
import { Paced } from "./bench-paced";
import { OWNERS, type Profile, profile } from "./bench-profile";
import type { Stage } from "./bench-stage";
import { alternate, figure, type Line, type Pairs, ratio } from "./bench-table";

const ROUNDS = 7;
/** A whole number of the page's text updates, which come every tenth frame. */
const FRAMES = 80;
/** Set STEPLAB_HOT to a number to list that many of a profile's costliest functions. */
const HOT = Number(process.env.STEPLAB_HOT ?? 0);

function race(ours: Paced, theirs: Paced): Promise<Pairs> {
  return alternate(
    ROUNDS,
    () => ours.run(FRAMES),
    () => theirs.run(FRAMES),
  );
}

/** Compares with a peer, and closes it. */
async function beside(what: string, ours: Paced, peer: Paced, target?: Line["target"]): Promise<Line> {
  const before = [await ours.steps(), await peer.steps()];
  const line = ratio(what, await race(ours, peer), "ms a frame", target);
  const steps = [await ours.steps(), await peer.steps()].map((count, i) => count - (before[i] ?? 0));
  await peer.tab.close();
  return { ...line, detail: `${line.detail}, over ${steps.join(" and ")} steps` };
}

function box2dShare({ shares, functions }: Profile): Line {
  const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
  const rest = OWNERS.slice(1).filter((owner) => shares[owner] > 0);
  const hot = functions.slice(0, HOT).map(([name, share]) => `${figure(100 * share)}% ${name}`);
  const detail = [rest.map((owner) => `${owner} ${percent(shares[owner])}`).join(", "), ...hot].join("\n");
  return { what: "Box2D's share of the frame", rounds: [100 * shares.Box2D], unit: "%", detail };
}

export async function* defaultPage(stage: Stage): AsyncGenerator<Line> {
  const ours = await Paced.open(stage.browser, stage.site.url);
  const peer = await Paced.open(stage.browser, stage.ebitenginePeer(await ours.tab.canvasSize()));
  yield await beside("Default page ÷ a minimal Ebitengine program", ours, peer, { atMost: 1.5 });
  yield box2dShare(await profile(ours, "full", 2 * FRAMES));
  await ours.tab.close();
}

export async function* lightFigure(stage: Stage, scene: string): AsyncGenerator<Line> {
  const ours = await Paced.open(stage.browser, stage.figure(scene));
  const pictureHeight = await ours.tab.page.locator(".scene").evaluate((box) => box.clientHeight);
  const url = stage.planckPeer(scene, await ours.tab.canvasSize(), pictureHeight);
  const peer = await Paced.open(stage.browser, url);
  yield await beside(`Light figure of the ${scene} ÷ planck.js, same picture`, ours, peer, { atMost: 1 });
  yield box2dShare(await profile(ours, "light", 2 * FRAMES));
  await ours.tab.close();
  // A scene's cost changes as it runs, so both sides start again.
  const [again, bare] = [
    await Paced.open(stage.browser, stage.figure(scene)),
    await Paced.open(stage.browser, `${url}&bare`),
  ];
  yield await beside("The same ÷ planck.js drawing bare bodies", again, bare);
  await again.tab.close();
}

/** Each round is a whole round of the platformer's demo, as its frames cost more while the camera moves. */
export async function* platformer(stage: Stage): AsyncGenerator<Line> {
  const demoFrames = 430;
  for (const [what, address] of [
    ["The lab", (scene: string) => `${stage.site.url}?scene=${scene}`],
    ["A light figure", (scene: string) => stage.figure(scene)],
  ] as const) {
    const [jump, harbour] = [
      await Paced.open(stage.browser, address("jump")),
      await Paced.open(stage.browser, address("harbour")),
    ];
    const times = await alternate(
      5,
      () => jump.run(demoFrames),
      () => harbour.run(demoFrames),
    );
    yield ratio(`${what} with the platformer ÷ with the harbour`, times, "ms a frame", { atMost: 1.2 });
    await Promise.all([jump.tab.close(), harbour.tab.close()]);
  }
}

const OWN_SCENE = `let x = 0;
function update(dt) { x = (x + 100 * dt) % 400; }
function draw(context) { for (let n = 0; n < 16; n++) context.fillRect(x, 18 * n, 16, 16); }
function readout() { return { x }; }`;

/** The author's code runs on other threads, so this is what is left for the page's own. */
export async function* ownScene(stage: Stage): AsyncGenerator<Line> {
  const host = (inside: string): Promise<Paced> => {
    const after = (tab: Tab): Promise<void> =>
      tab.page.evaluate(async (html) => {
        document.body.innerHTML = `<step-lab>${html}</step-lab>`;
        await document.querySelector("step-lab")?.status();
      }, inside);
    return Paced.open(stage.browser, `${stage.site.url}host.html`, { after });
  };
  const [own, harbour] = [await host(`<script type="text/steplab">${OWN_SCENE}</script>`), await host("")];
  yield ratio("A figure with its author's scene ÷ with the harbour", await race(own, harbour), "ms a frame");
  await Promise.all([own.tab.close(), harbour.tab.close()]);
}

export async function* moreBodies(stage: Stage): AsyncGenerator<Line> {
  const own = async (scene: string): Promise<{ bodies: number; measure(): Promise<number>; tab: Tab }> => {
    const paced = await Paced.open(stage.browser, stage.figure(scene));
    const measure = async (): Promise<number> => {
      const { ms, shares } = await profile(paced, "light", FRAMES / 2);
      return ms * (shares["Steplab's Go"] + shares["Steplab's scripts"]);
    };
    return { bodies: stage.drawings[scene]?.Bodies.filter((body) => body.Solid).length ?? 0, measure, tab: paced.tab };
  };
  const [many, few] = [await own("pile"), await own("harbour")];
  const times = await alternate(3, many.measure, few.measure);
  const linear = { atMost: Math.round((10 * many.bodies) / few.bodies) / 10 };
  yield ratio(`Steplab's own time with ${many.bodies} bodies ÷ with ${few.bodies}`, times, "ms a frame", linear);
  await Promise.all([many.tab.close(), few.tab.close()]);
}

export async function* moreFigures(stage: Stage): AsyncGenerator<Line> {
  const host = (offScreen: number): Promise<Paced> => {
    // Each has been on screen and has run, as in a long article.
    const after = (tab: Tab): Promise<void> =>
      tab.page.evaluate(async (count) => {
        for (let i = 0; i < count; i++) {
          const figure = document.body.appendChild(document.createElement("step-lab"));
          figure.style.marginBottom = "100vh";
          figure.scrollIntoView();
          while (!(await figure.status()).lanes[0]?.steps) await window.benchRun(2);
        }
      }, 1 + offScreen);
    return Paced.open(stage.browser, `${stage.site.url}host.html`, { after });
  };
  const [many, few] = [await host(10), await host(1)];
  // Two runs of one page differ by up to a tenth, so a rise is anything beyond that.
  const line = ratio("A page with 10 figures off screen ÷ with 1", await race(many, few), "ms a frame", {
    atMost: 1.1,
  });
  const asking = await many.tab.page.evaluate(() => window.benchGate.waiting.size);
  yield { ...line, detail: `${line.detail}; ${asking} of the 11 figures asks for frames` };
  await Promise.all([many.tab.close(), few.tab.close()]);
}
