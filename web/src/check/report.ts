// The parts of a result: its verdict, the card, the findings, or why there are none.

import { button, el, icon, unbroken } from "../common/dom";
import type { FindingInCode, Grade, Health, Scorecard } from "../common/generated";
import { markUp } from "../common/language";
import { severityName } from "../common/severity";
import * as words from "../common/words";
import { refusalText } from "./checker";
import type { Refusal } from "./sandbox/protocol";

function mark(health: Health): SVGElement {
  return icon(({ good: "steady", poor: "warning", broken: "close" } as const)[health]);
}

function codeBlock(code: string): HTMLElement {
  return el("pre", { class: "fix" }, el("code", {}, code));
}

export function verdictOf({ health, headline, summary }: Scorecard): HTMLElement {
  return el(
    "div",
    { class: "outcome", "data-health": health },
    el("h2", {}, mark(health), headline),
    el("p", {}, unbroken(summary)),
  );
}

function rowOf({ id, name, shown, health, remark }: Grade, watch: (device: string) => void): HTMLElement {
  const grade = health === "good" ? words.checker.good : severityName(health);
  return el(
    "tr",
    { "data-device": id, "data-health": health },
    el(
      "th",
      { scope: "row" },
      button(name, () => watch(id), { title: words.checker.watchIt }),
    ),
    ...shown.map((text) => el("td", {}, text)),
    el(
      "td",
      { class: "grade" },
      el(
        "div",
        {},
        mark(health),
        el("span", { class: "visually-hidden" }, `${grade} `),
        el("span", { class: "remark" }, remark),
      ),
    ),
  );
}

export function tableOf({ devices }: Scorecard, watch: (device: string) => void): HTMLElement {
  const headings = [
    words.checker.device,
    words.checker.speed,
    words.checker.fps,
    words.checker.burst,
    words.checker.mark,
  ];
  return el(
    "table",
    { class: "grades", "aria-label": words.checker.card },
    el("thead", {}, el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)))),
    el("tbody", {}, ...devices.map((device) => rowOf(device, watch))),
  );
}

/** `more` adds a page's own buttons. */
export function findingOf(fault: FindingInCode, ...more: (Node | false)[]): HTMLElement {
  return el(
    "li",
    { "data-finding": fault.id, "data-severity": fault.severity },
    el("h3", {}, el("b", {}, severityName(fault.severity)), " ", fault.title),
    el("p", {}, ...markUp(unbroken(fault.text))),
    el("p", { class: "help" }, unbroken(fault.where)),
    fault.fix !== "" && el("figure", {}, el("figcaption", {}, words.checker.fix), codeBlock(fault.fix)),
    ...more,
  );
}

export function refusalOf(refusal: Refusal, ...actions: (Node | false)[]): HTMLElement {
  return el(
    "div",
    { class: "outcome refusal", "data-health": "poor" },
    el("h2", {}, mark("poor"), words.checker.refused),
    el("p", {}, ...markUp(refusalText(refusal))),
    refusal.add !== undefined && codeBlock(refusal.add),
    el("div", { class: "buttons" }, ...actions),
  );
}
