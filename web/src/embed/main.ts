import "../../styles/embed.css";
import { makeTransport } from "../controls/transport";
import { find, messageOf } from "../dom";
import type { Order } from "../element/protocol";
import { applyTheme, boot, early, pairsOf } from "../figure/boot";
import { Experiment } from "../figure/experiment";
import { Figure } from "../figure/figure";
import type { Pair } from "../generated";
import { followSettings, layOut, watchSize } from "./card";
import { ControlPanel } from "./control-panel";
import { Edits } from "./edits";
import { Host } from "./host";
import { offerPlay } from "./play-overlay";

const host = new Host();

function fail(message: string): void {
  host.report({ steplab: "error", message, fatal: true });
}

function wantsEbitengine(written: Pair[]): boolean {
  return early(written, "painter") === "webgl";
}

/** Tells the host of each bad value once, and not again whenever another attribute changes. */
function reportProblems(experiment: Experiment): void {
  let told: string[] = [];
  experiment.watch(() => {
    for (const message of experiment.opened.problems) {
      if (!told.includes(message)) host.report({ steplab: "error", message, fatal: false });
    }
    told = experiment.opened.problems;
  });
}

async function main(): Promise<void> {
  let query = await host.connect();
  const written = pairsOf(query);
  applyTheme(early(written, "theme"));
  const stage = find(".stage");
  const { program, painter } = await boot(find(".boot", stage), wantsEbitengine(written), fail);

  const experiment = new Experiment(program, written);
  const edits = new Edits(experiment, (change) => host.report({ steplab: "change", ...change }));
  new Figure(experiment, painter, {
    stage,
    watched: document.body,
    onError: fail,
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
  const controls = new ControlPanel(experiment, find(".controls"));
  const transport = makeTransport(experiment);
  find(".toolbar").prepend(transport);
  followSettings(experiment);
  reportProblems(experiment);

  const measure = watchSize((width, height) => host.report({ steplab: "size", width, height }));
  const arrange = (): void => {
    controls.arrange();
    layOut(experiment);
    measure();
  };
  addEventListener("resize", () => layOut(experiment));
  arrange();

  if (early(written, "paused") !== undefined) experiment.do("pause", { paused: true });
  function obey(order: Order): void {
    if (order.steplab === "pause") experiment.do("pause", { paused: order.paused });
    else if (order.steplab === "restart") experiment.do("restart");
    else if (order.steplab === "status") host.report({ steplab: "status", id: order.id, status: experiment.status() });
    else if (order.steplab === "settings" && (order.changed || order.query !== query)) {
      query = order.query;
      // The painter decides which program is loaded.
      if (wantsEbitengine(pairsOf(query)) !== wantsEbitengine(written)) host.reload();
      else edits.rewrite(pairsOf(query), order.changed.split(","));
      arrange();
    }
  }
  function ready(): void {
    host.serve(obey);
    host.report({ steplab: "ready" });
  }
  window.steplab = { status: () => experiment.status() };
  ready();
  if (experiment.status().paused) offerPlay(experiment, stage, transport);
}

// A cached page may name a style sheet that is gone. Then its own message stays, and the element fetches it afresh.
if (getComputedStyle(document.body).getPropertyValue("--padding")) {
  main().catch((error: unknown) => {
    fail(messageOf(error));
    throw error;
  });
}
