import "../../styles/embed.css";
import { find, messageOf } from "../common/dom";
import { applyTheme, boot, early, pairsOf } from "../common/figure/boot";
import { Experiment } from "../common/figure/experiment";
import { Figure, prefersStill } from "../common/figure/figure";
import { applyLook } from "../common/figure/look";
import { Notices } from "../common/figure/notices";
import { LANGUAGES, type Pair, type Part, type Status } from "../common/generated";
import { translatePage, useLanguage, useMessages } from "../common/language";
import * as words from "../common/words";
import type { Order } from "../element/protocol";
import { isBare } from "../element/size";
import { Card, watchSize } from "./card";
import { ControlPanel } from "./control-panel";
import { Edits } from "./edits";
import { Host, type Written } from "./host";
import { keepState } from "./keep";
import { loadOwnScene } from "./own-scene";
import { offerPlay } from "./play-overlay";
import { printAsStill } from "./print";
import { showStill } from "./still";
import { Toolbar } from "./toolbar";

const host = new Host();

function fail(message: string): void {
  host.report({ steplab: "error", message, fatal: true });
}

/** Returns the settings for Go. An element's `lang` is its page's, so one that Steplab lacks is no mistake. */
function settingsOf({ query }: Written): Pair[] {
  const pairs = pairsOf(query).filter(({ key }) => key !== "messages" && key !== "script");
  const lacking = host.present && !LANGUAGES.includes(early(pairs, "lang") ?? "");
  return pairs.filter(({ key }) => !(lacking && key === "lang"));
}

/** Only an element can give these. */
function ownOf({ query }: Written, key: "messages" | "script"): string | null {
  return host.present ? new URLSearchParams(query).get(key) : null;
}

/** A plain iframe has it in its query, as it does `paused`. */
function isLarge({ query, attributes }: Written): boolean {
  return attributes?.includes("large") ?? new URLSearchParams(query).has("large");
}

/** It would have none of an author's scene to paint. */
function wantsEbitengine(written: Written): boolean {
  return early(settingsOf(written), "painter") === "webgl" && ownOf(written, "script") === null;
}

/** Returns what only a fresh start can change: the program, the author's scene, and the words that the page is built with. */
function startKeyOf(written: Written): string {
  const language = early(settingsOf(written), "lang") ?? "en";
  return JSON.stringify([wantsEbitengine(written), language, ownOf(written, "messages"), ownOf(written, "script")]);
}

async function loadWords(written: Written): Promise<void> {
  await useLanguage(early(settingsOf(written), "lang"));
  const source = ownOf(written, "messages");
  if (source) {
    useMessages(await host.messages, source);
    // They may be in any language.
    document.documentElement.lang = new URLSearchParams(written.query).get("lang") || document.documentElement.lang;
  }
  translatePage();
}

async function main(): Promise<void> {
  find(".stalled").hidden = true;
  let written = await host.connect();
  const first = written;
  const pairs = settingsOf(first);
  applyTheme(early(pairs, "theme"));
  applyLook(host.look, false);
  await loadWords(first);
  const stage = find(".stage");
  const script = ownOf(first, "script");
  const own = script !== null;
  const loadingScene = own ? loadOwnScene(host.script) : undefined;
  const { program, painter } = await boot(find(".boot", stage), wantsEbitengine(first) ? "webgl" : "canvas", fail);
  const startScene = await loadingScene?.(find(".boot", stage), fail);

  const { attributes, kept, rewritten } = first;
  const experiment = new Experiment(program, { pairs, attributes, edits: kept?.edits, rewritten, own });
  const card = new Card(experiment, script);
  const notices = new Notices();
  const onProblem = (message: string, line?: number): void =>
    host.report({ steplab: "error", message, line, fatal: false });
  const scene = startScene?.({ experiment, stage, notices, edited: kept?.code, onError: onProblem });
  const told = kept?.told ?? [];
  const edits = new Edits(experiment, (change) => host.report({ steplab: "change", ...change }));
  const figure = new Figure(experiment, painter, {
    stage,
    watched: document.body,
    screen: {
      element: find("main"),
      zoom: () => card.layOutLarge(),
      onKey: (key) => isLarge(written) && host.report({ steplab: "key", key }),
      onEnd: () => card.layOut(),
    },
    notices,
    parts: () => card.plan.parts as Part[],
    playable: () => card.plan.pad,
    decorate: (lane, signal) => scene?.attach(lane, signal),
    onPaint: (palette) => scene?.paint(palette),
    told,
    onError: fail,
    onProblem,
    onFallback: (running) => {
      host.serve();
      void running.then(ready);
    },
    onChange: (aspect, lane, { verdict, health, headline, caption }) =>
      host.report(
        aspect === "verdict"
          ? { steplab: aspect, lane, verdict, headline, caption }
          : { steplab: aspect, lane, health, headline, caption },
      ),
  });
  const { projector } = figure;
  const controls = new ControlPanel(experiment, find(".controls"));
  const toolbar = new Toolbar(experiment, find(".toolbar"), projector);
  experiment.extras = () => ({
    findings: false,
    ledger: experiment.setup.parts.includes("ledger"),
    timeline: toolbar.scrubs && !own,
  });
  card.followSettings();
  keepState(
    experiment,
    host,
    () => ({ edits: edits.edits, told, code: scene?.edited }),
    () => (scene ?? experiment).paused,
  );
  if (!own) printAsStill(experiment);

  const measure = watchSize((width, height) => projector.on || host.report({ steplab: "size", width, height }));
  const recolour = (): void => {
    applyLook(host.look, isBare(card.plan));
    figure.recolour();
  };
  const arrange = (): void => {
    controls.arrange();
    projector.fillWindow(isLarge(written));
    recolour();
    measure();
  };
  addEventListener("resize", () => projector.on || card.layOut());
  experiment.watch(() => projector.on || card.layOut());
  arrange();

  // An author's pause is for the start, as before a prediction, so such a figure gets no still.
  if (early(pairs, "paused") !== undefined) experiment.do("pause", { paused: true });
  else if (prefersStill() && !attributes?.includes("paused")) {
    showStill(experiment, early(pairs, "data-poster"), toolbar.scrubs);
  }
  function rewrite(next: Written, changed: string): void {
    if (!changed && `${next.query} ${next.attributes}` === `${written.query} ${written.attributes}`) {
      recolour();
      return;
    }
    written = next;
    edits.rewrite({ pairs: settingsOf(next), attributes: next.attributes, rewritten: changed.split(","), own });
    arrange();
    if (startKeyOf(next) !== startKeyOf(first)) host.reload();
  }
  function answer(id: number): void {
    const report = (status: Status): void => host.report({ steplab: "status", id, status });
    if (scene) void scene.settledStatus().then(report);
    else report(experiment.status());
  }
  function obey(order: Order): void {
    if (order.steplab === "pause") experiment.do("pause", { paused: order.paused });
    else if (order.steplab === "restart") experiment.do("restart");
    else if (order.steplab === "status") answer(order.id);
    else if (order.steplab === "settings") rewrite(host.writtenIn(order), order.changed);
  }
  function ready(): void {
    host.serve(obey);
    host.report({ steplab: "ready", title: words.element.title });
  }
  window.steplab = { status: () => (scene ?? experiment).status() };
  ready();
  if (experiment.status().paused) offerPlay(experiment, stage, toolbar.element);
}

// A page may be cut short, or a cached one may name a style sheet that is gone. Then its own message stays, and the
// element fetches it afresh.
if (document.querySelector(".printed") && getComputedStyle(document.body).getPropertyValue("--radius")) {
  main().catch((error: unknown) => {
    fail(messageOf(error));
    throw error;
  });
}
