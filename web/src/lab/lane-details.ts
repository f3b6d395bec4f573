import { codeButton } from "../common/code/dialog";
import { button, el, icon, setText, showText } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { codeBox, type LaneCard } from "../common/figure/lane-card";
import { LedgerView } from "../common/figure/ledger";
import type { LaneSetup } from "../common/generated";
import * as words from "../common/words";
import type { LaneEditor } from "./editor";
import { FindingList } from "./findings";

type Topic = "findings" | "ledger" | "code";

function drawers(topic: Topic): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>(`.lane details[data-topic=${topic}]`)];
}

export function isLedgerOpen(): boolean {
  return drawers("ledger").some((drawer) => drawer.open);
}

/** Lanes are there to be compared, so a topic opens in all of them at once. */
export function openEverywhere(topic: Topic, open: boolean): void {
  for (const drawer of drawers(topic)) drawer.open = open;
}

function drawer(experiment: Experiment, topic: Topic, title: (Node | string)[], ...content: Node[]): HTMLElement {
  const open = drawers(topic).some((other) => other.open);
  const details = el("details", { "data-topic": topic, open }, el("summary", {}, ...title), ...content);
  details.addEventListener("toggle", () => {
    openEverywhere(topic, details.open);
    experiment.refresh();
  });
  return details;
}

function describeLoop({ rule, code, engine }: LaneSetup, editCopy: (query: string) => void): Node[] {
  const parts: Node[] = [el("p", {}, rule), codeBox(el("code", {}, code))];
  if (!engine) return parts;
  const facts = [
    [words.lab.follows, engine.version],
    [words.lab.leavesOut, engine.leftOut],
    [words.lab.ownNames, engine.names],
  ];
  parts.push(...facts.map(([term, text]) => el("p", {}, el("strong", {}, `${term}. `), text)));
  if (engine.copy) parts.push(button(words.lab.editCopy, () => editCopy(engine.copy)));
  return parts;
}

/** Adds what the lab page shows of a lane beyond what an embed does. */
export function addLaneDetails(experiment: Experiment, card: LaneCard, editor: LaneEditor, signal: AbortSignal): void {
  const { index } = card;
  const name = words.fill(words.lab.editLane, { letter: experiment.setup.lanes[index]?.letter });
  card.header.append(
    button(icon("edit"), () => editor.edit(index), { class: "quiet", "aria-label": name, title: name }),
  );

  const findings = new FindingList((cure) => experiment.do("amend", { lane: index, query: cure }));
  const count = el("span", { class: "count", hidden: true });
  const healthy = el("p");
  const ledger = new LedgerView(true);
  const loop = el("div", { class: "loop" });
  card.element.append(
    drawer(experiment, "findings", [words.lab.findings, count], findings.element, healthy),
    drawer(experiment, "ledger", [words.lab.ledger], ledger.element),
    drawer(
      experiment,
      "code",
      [words.lab.loop],
      loop,
      codeButton(() => ({ query: experiment.setup.query, lane: index })),
    ),
  );

  let described = "";
  const editCopy = (query: string): void => {
    experiment.do("amend", { lane: index, query });
    editor.edit(index);
  };
  experiment.watch(({ lanes }) => {
    const lane = lanes[index];
    if (!lane || described === lane.rule + lane.code) return;
    described = lane.rule + lane.code;
    loop.replaceChildren(...describeLoop(lane, editCopy));
  }, signal);
  experiment.on(
    "panel",
    ({ lanes }) => {
      const lane = lanes[index];
      if (!lane) return;
      const found = lane.findings;
      findings.update(found);
      const faults = found.filter(({ severity }) => severity !== "note").length;
      showText(count, faults ? String(faults) : "");
      setText(healthy, found.length ? "" : words.lab.healthy);
      ledger.update(lane);
    },
    signal,
  );
}
