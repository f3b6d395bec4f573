// What is written into every script, a library's too: a guard in each loop, and addresses that the frame can load.

import type { AnyNode, ImportDeclaration } from "acorn";
import { isLoop } from "../../common/sandbox/loops";
import type { Splicer } from "../../common/sandbox/splice";
import { PROBES } from "../runner/protocol";
import { chainOf } from "./syntax";

/** Returns the address to import in place of one that a script names, or undefined if the game has no such file. */
export type Resolve = (specifier: string, node: AnyNode) => string | undefined;

function standInsFor({ specifiers }: ImportDeclaration): string {
  return specifiers.map(({ local: { name } }) => `const ${name} = ${PROBES}.standIn("${name}");`).join(" ");
}

/** Reports whether a node is the `location` with which code would leave its page. */
function leaves(node: AnyNode, parent: AnyNode | undefined, grandparent: AnyNode | undefined): boolean {
  const name = chainOf(node) ?? "";
  if (!/^((window|document|self)\.)?location$/.test(name)) return false;
  if (parent?.type === "AssignmentExpression") return parent.left === node && name !== "location";
  if (parent?.type !== "MemberExpression" || parent.object !== node) return false;
  const key = chainOf(parent.property);
  return grandparent?.type === "AssignmentExpression"
    ? grandparent.left === parent && key === "href"
    : key === "reload" || key === "assign";
}

/** Rewrites one node of the script at `address`. */
export function confine(node: AnyNode, ancestors: AnyNode[], out: Splicer, address: string, resolve: Resolve): void {
  if (isLoop(node)) {
    out.wrap(node.body, `{${PROBES}.round();`, "}");
  } else if (
    /^(Import|ExportNamed|ExportAll)Declaration$/.test(node.type) &&
    "source" in node &&
    node.source?.type === "Literal"
  ) {
    const found = resolve(String(node.source.value), node);
    if (found) out.replace(node.source, JSON.stringify(found));
    else out.replace(node, node.type === "ImportDeclaration" ? standInsFor(node) : "");
  } else if (node.type === "ImportExpression") {
    const found = node.source.type === "Literal" && resolve(String(node.source.value), node);
    out.replace({ start: node.start, end: node.start + "import".length }, `${PROBES}.load`);
    if (found) out.replace(node.source, JSON.stringify(found));
    out.wrap(node.source, "(", `), ${JSON.stringify(address)}`);
  } else if (node.type === "MetaProperty" && node.meta.name === "import") {
    out.replace(node, ` Object(${JSON.stringify({ url: address, env: {} })})`);
  } else if (
    (node.type === "MemberExpression" || node.type === "Identifier") &&
    leaves(node, ancestors.at(-2), ancestors.at(-3))
  ) {
    out.replace(node, ` ${PROBES}.location${ancestors.at(-2)?.type === "AssignmentExpression" ? ".href" : ""}`);
  }
}
