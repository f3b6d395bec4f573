// Finds the parts of a reader's loop that a change to it needs.

import type { AnyNode, CallExpression } from "acorn";
import type { Scorecard } from "../../common/generated";
import type { Build } from "../prepare/build";
import { lastPart } from "../prepare/names";
import type { Script } from "../prepare/parse";
import { calleeOf, chainOf, contains, type Fn, isFunction, isStatement, nodesIn, scopeOf } from "../prepare/syntax";
import { comparisonIn, type Site } from "../prepare/watch";
import { codeOf } from "./edits";

/** The condition that lets a step run: `waiting >= STEP`, or `now - then > INTERVAL`. */
export interface Gate {
  site: Site;
  statement: AnyNode;
  body: AnyNode;
  /** The larger side, as it is written and with any variable written out, and the code of the other. */
  amount: AnyNode;
  value: AnyNode;
  step: string;
}

export class Loop {
  /** The function that each frame or tick calls. */
  readonly site?: Site;
  readonly gate?: Gate;

  constructor(
    readonly build: Build,
    readonly card: Scorecard,
  ) {
    const { loop, first, gate } = card.clues;
    this.site = build.sites[loop] ?? build.sites[first];
    // A gate that never opened was not seen to pace anything.
    const step = this.callsOf(card.clues.plan.step)[0];
    const around = build.sites.findLast(
      ({ point, script, node }) => point.kind === "gate" && step?.script === script && contains(node, step.node),
    );
    this.gate = gateOf(build.sites[gate] ?? around);
  }

  /** Lists the calls of a function, by its name. */
  callsOf(point: number): { script: Script; node: CallExpression }[] {
    const name = lastPart(this.build.sites[point]?.point.name ?? "");
    return this.build.scripts.flatMap((script) =>
      nodesIn(script.tree).flatMap((node) =>
        name && node.type === "CallExpression" && lastPart(calleeOf(node)) === name ? { script, node } : [],
      ),
    );
  }

  /** Lists the places where a frame's time is worked out, with their units, the first first. */
  times(kind: "gap" | "value"): (Site & { ms: number })[] {
    return this.card.clues.times.flatMap(({ point, ms }) => {
      const site = this.build.sites[point];
      return site?.point.kind === kind ? { ...site, ms } : [];
    });
  }

  /** Lists the statements outside the loop that start it: by a call, or with setInterval. */
  starts(): { script: Script; statement: AnyNode; call: CallExpression }[] {
    const { site } = this;
    const name = site?.point.name;
    return this.build.scripts.flatMap((script) =>
      nodesIn(script.tree).flatMap((statement) => {
        const call = statement.type === "ExpressionStatement" ? statement.expression : undefined;
        if (call?.type !== "CallExpression" || (site?.script === script && contains(site.node, call))) return [];
        const [first] = call.arguments;
        const isTimer =
          /\bset(Interval|Timeout)$/.test(calleeOf(call)) &&
          (first === site?.node || (Boolean(name) && chainOf(first) === name));
        return isTimer || (name && calleeOf(call) === name) ? { script, statement, call } : [];
      }),
    );
  }
}

export function statementOf({ ancestors }: Site): AnyNode {
  return ancestors.findLast(isStatement) as AnyNode;
}

export function functionOf({ ancestors }: Site): Fn | undefined {
  return ancestors.findLast(isFunction);
}

function gateOf(site: Site | undefined): Gate | undefined {
  const statement = site?.node;
  if (!site || !statement || !("test" in statement)) return undefined;
  const test = comparisonIn(statement.test);
  const body =
    statement.type === "IfStatement" ? statement.consequent : (statement as AnyNode & { body: AnyNode }).body;
  if (!test) return undefined;
  const { left: amount, right } = test;
  const fn = functionOf(site);
  const value = (fn && scopeOf(fn).values.get(chainOf(amount) ?? "")) ?? amount;
  return { site, statement, body, amount, value, step: codeOf(site.script, right) };
}
