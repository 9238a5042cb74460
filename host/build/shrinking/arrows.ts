// Writes a bundle's functions as arrows, which are shorter. An arrow is not hoisted, so each is moved up to
// before the first statement that could lead to it.
import type { ESTree } from "vite";
import { type Node, nodesIn, statementsOf } from "./syntax-tree.js";

type Declaration = ESTree.Function & { id: ESTree.BindingIdentifier; body: ESTree.FunctionBody };

/** An arrow has none of these of its own. */
function needsFunction(node: Node): boolean {
  const isArguments = node.type === "Identifier" && node.name === "arguments";
  return isArguments || node.type === "ThisExpression" || node.type === "MetaProperty";
}

export function withArrows(code: string): string {
  const statements = statementsOf(code);
  const functions = new Map(
    statements.flatMap((node) =>
      node.type === "FunctionDeclaration" ? [[node.id?.name, node] as const] : [],
    ),
  );
  const seen = new Set<Node>();
  const texts: string[] = [];

  function emit(statement: Node): void {
    if (seen.has(statement)) return;
    seen.add(statement);
    const nodes = nodesIn(statement);
    const emitCallees = (): void => {
      for (const node of nodes) {
        const callee = node.type === "Identifier" && functions.get(node.name);
        if (callee) emit(callee);
      }
    };
    emitCallees();
    if (statement.type !== "FunctionDeclaration" || statement.generator || nodes.some(needsFunction)) {
      texts.push(code.slice(statement.start, statement.end));
      return;
    }
    const { id, body, async } = statement as Declaration;
    const parameters = code.slice(id.end, body.start).trim();
    texts.push(`var ${id.name}=${async ? "async" : ""}${parameters}=>${code.slice(body.start, body.end)}`);
  }

  for (const statement of statements) emit(statement);
  return texts.join(";\n");
}
