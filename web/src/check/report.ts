// The parts of a result: its verdict, the card, the findings, or why there are none.

import { button, el, icon, unbroken } from "../common/dom";
import type { FindingInCode, Grade, Health, Scorecard } from "../common/generated";
import { markUp } from "../common/language";
import { placeOf, type Refusal, refusalText } from "../common/sandbox/refusal";
import { severityName } from "../common/severity";
import * as words from "../common/words";
import type { Hunk } from "./fix/edits";

/** A line of a minified game is shown up to here. */
const LONGEST_LINE = 300;

function mark(health: Health): SVGElement {
  return icon(({ good: "steady", poor: "warning", broken: "close" } as const)[health]);
}

export function verdictOf({ health, thin, headline, summary }: Scorecard): HTMLElement {
  return el(
    "div",
    { class: "outcome", "data-health": thin ? "poor" : health },
    el("h2", {}, mark(thin ? "poor" : health), headline),
    el("p", {}, unbroken(summary)),
  );
}

export function unjudgedList(sentences: string[]): HTMLElement {
  return el(
    "section",
    { class: "unjudged", hidden: sentences.length === 0 },
    el("h3", {}, words.checker.unjudged),
    el("ul", {}, ...sentences.map((sentence) => el("li", {}, ...markUp(sentence)))),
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

function tableOf(grades: Grade[], label: string, watch: (device: string) => void): HTMLElement {
  const headings = [
    words.checker.device,
    words.checker.speed,
    words.checker.fps,
    words.checker.burst,
    words.checker.mark,
  ];
  return el(
    "table",
    { class: "grades", "aria-label": label },
    el("thead", {}, el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)))),
    el("tbody", {}, ...grades.map((grade) => rowOf(grade, watch))),
  );
}

/** It leads with the devices that differ from 60 Hz, and folds the rest. */
export function cardOf({ devices }: Scorecard, watch: (device: string) => void): HTMLElement {
  const [differing, agreeing] = [false, true].map((agree) => devices.filter(({ agrees }) => agrees === agree)) as [
    Grade[],
    Grade[],
  ];
  const label = words.fill(words.checker.agreeing, { number: agreeing.length });
  return el(
    "div",
    { class: "card" },
    tableOf(differing, words.checker.card, watch),
    agreeing.length > 0 && el("details", {}, el("summary", {}, label), tableOf(agreeing, label, watch)),
    el("p", { class: "help" }, unbroken(words.checker.cardHelp)),
  );
}

/** Shows lines that change, without the indent that they all have. */
export function diffOf(hunks: Hunk[], placed: boolean): HTMLElement[] {
  return hunks.map(({ file, line, before, after }) => {
    const [old, fresh] = [before, after].map((text) => (text ? text.split("\n") : [])) as [string[], string[]];
    const indent = Math.min(...[...old, ...fresh].map((each) => (each.trim() ? each.search(/\S/) : Infinity)));
    const lines = (tag: "del" | "ins", all: string[]): HTMLElement[] =>
      all.map((each) => el(tag, {}, `${each.slice(indent, indent + LONGEST_LINE)}\n`));
    return el(
      "pre",
      { class: "fix" },
      placed && el("span", {}, `${placeOf(file, line)}\n`),
      ...lines("del", old),
      ...lines("ins", fresh),
    );
  });
}

/** `place` and `more` are a page's own buttons. */
export function findingOf(fault: FindingInCode, place?: Node | false, ...more: (Node | false)[]): HTMLElement {
  return el(
    "li",
    { "data-finding": fault.id, "data-severity": fault.severity },
    el("header", {}, el("h3", {}, el("b", {}, severityName(fault.severity)), " ", fault.title), place),
    el("p", {}, ...markUp(unbroken(fault.text))),
    el("p", { class: "help" }, unbroken(fault.where)),
    ...more,
  );
}

export function refusalOf(refusal: Refusal, ...actions: (Node | false)[]): HTMLElement {
  return el(
    "div",
    { class: "outcome refusal", "data-health": "poor" },
    el("h2", {}, mark("poor"), words.checker.refused),
    el("p", {}, ...markUp(refusalText(refusal))),
    el("div", { class: "buttons" }, ...actions),
  );
}
