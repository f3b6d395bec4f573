import { codeButton } from "../common/code/dialog";
import { button, el, find, setText } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { codeBox, type LaneCard } from "../common/figure/lane-card";
import { LedgerView } from "../common/figure/ledger";
import type { LaneSetup } from "../common/generated";
import * as words from "../common/words";
import type { LaneEditor } from "./editor";
import { FindingList } from "./findings";
import { stayOpen } from "./stay-open";

/** The other two show only while `details` is open. */
type Topic = "details" | "ledger" | "code";

function drawers(topic: Topic): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>(`.lane details[data-topic=${topic}]`)];
}

export function isOpen(topic: Topic): boolean {
  return drawers(topic).some((drawer) => drawer.open);
}

/** Lanes are there to be compared, so a topic opens in all of them at once. */
function openEverywhere(topic: Topic, open: boolean): void {
  for (const drawer of drawers(topic)) drawer.open = open;
}

export function reveal(topic: Topic): void {
  openEverywhere("details", true);
  openEverywhere(topic, true);
}

/** Goes to the lanes' code, where the fault stands beside its cure. */
export function showCode(): void {
  reveal("code");
  const [first] = drawers("code");
  if (!first) return;
  find("summary", first).focus({ preventScroll: true });
  first.scrollIntoView({ block: "nearest" });
}

function drawer(experiment: Experiment, topic: Topic, title: string, ...content: Node[]): HTMLElement {
  const details = el("details", { "data-topic": topic, open: isOpen(topic) }, el("summary", {}, title), ...content);
  stayOpen(details, topic);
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

/** Adds all that the lab page shows of a lane on request. `tabs` choose its view. */
export function addLaneDetails(
  experiment: Experiment,
  card: LaneCard,
  editor: LaneEditor,
  tabs: HTMLElement,
  signal: AbortSignal,
): void {
  const { index } = card;
  const findings = new FindingList((cure) => experiment.do("amend", { lane: index, query: cure }));
  const healthy = el("p");
  const ledger = new LedgerView(true);
  const loop = el("div", { class: "loop" });
  const edit = words.fill(words.lab.editLane, { letter: experiment.setup.lanes[index]?.letter });
  card.element.append(
    drawer(
      experiment,
      "details",
      words.lab.details,
      tabs,
      ...card.parts.gauge,
      ...card.parts.numbers,
      el("h3", {}, words.lab.findings),
      findings.element,
      healthy,
      button(edit, () => editor.edit(index)),
    ),
    drawer(experiment, "ledger", words.lab.ledger, ledger.element),
    drawer(
      experiment,
      "code",
      words.lab.loop,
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
      findings.update(lane.findings);
      setText(healthy, lane.findings.length ? "" : words.lab.healthy);
      ledger.update(lane);
    },
    signal,
  );
}
