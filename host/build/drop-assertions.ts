// asc's noAssert drops an assertion's trap but still works out its condition, which slows the hot loops.
import {
  type CallExpression,
  type ExpressionStatement,
  type IdentifierExpression,
  Node,
  NodeKind,
} from "assemblyscript";

function isAssertion(statement: Node): boolean {
  const call = statement.kind === NodeKind.Expression && (statement as ExpressionStatement).expression;
  return (
    !!call &&
    call.kind === NodeKind.Call &&
    ((call as CallExpression).expression as IdentifierExpression).text === "assert"
  );
}

/** Removes every statement under a node that is a call of `assert`. */
export function dropAssertions(node: Node): void {
  for (const [name, value] of Object.entries(node)) {
    const children: unknown[] = Array.isArray(value) ? value : [value];
    for (const child of children) if (child instanceof Node) dropAssertions(child);
    if (name === "statements")
      Reflect.set(
        node,
        name,
        (children as Node[]).filter((statement) => !isAssertion(statement)),
      );
  }
}
