import type { AnyNode } from "acorn";

export function isLoop(node: AnyNode): node is AnyNode & { body: AnyNode } {
  return /^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(node.type);
}
