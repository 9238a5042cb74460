// Reads a bundle, and edits its text by the places of its nodes.
import { type ESTree, parseAst } from "vite";

export type Node = ESTree.Node;

export interface Edit {
  start: number;
  end: number;
  text: string;
}

export function statementsOf(code: string): Node[] {
  return parseAst(code).body;
}

/** Each node comes before those inside it. */
export function nodesIn(root: unknown, nodes: Node[] = []): Node[] {
  if (typeof root !== "object" || !root) return nodes;
  if ("type" in root) nodes.push(root as Node);
  for (const child of Object.values(root)) nodesIn(child, nodes);
  return nodes;
}

/** An edit inside another is left out. */
export function edited(code: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const { start, end, text } of edits.toSorted((first, second) => first.start - second.start)) {
    if (start < done) continue;
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done);
}
