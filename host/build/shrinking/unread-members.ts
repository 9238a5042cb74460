// A bundler drops unused functions, but not the methods and fields that only Node or the home page reads.
import { type Edit, edited, type Node, nodesIn, statementsOf } from "./syntax-tree.js";

const WITHOUT_EFFECTS = ["Literal", "Identifier", "FunctionExpression", "ArrowFunctionExpression"];
const COMMA = /^\s*,/;

function nameOf(node: Node): string {
  const key = node.type === "MemberExpression" ? node.property : "key" in node ? node.key : undefined;
  return key?.type === "Identifier" && !("computed" in node && node.computed) ? key.name : "";
}

/** Every name that the code reads from an object, or assigns to. */
export function namesRead(nodes: Node[]): Set<string> {
  const reads = nodes.flatMap((node): Node[] =>
    node.type === "ObjectPattern" ? node.properties : node.type === "MemberExpression" ? [node] : [],
  );
  return new Set(reads.map(nameOf));
}

function removableIn(node: Node): Node[] {
  if (node.type === "MethodDefinition") return [node];
  if (node.type !== "ObjectExpression") return [];
  return node.properties.filter((key) => key.type === "Property" && WITHOUT_EFFECTS.includes(key.value.type));
}

/** Only `internal` names can be known to have no other reader. */
export function withoutUnreadMembers(code: string, internal: readonly string[]): string {
  const nodes = nodesIn(statementsOf(code));
  const read = namesRead(nodes);
  const edits = nodes
    .flatMap(removableIn)
    .filter((member) => internal.includes(nameOf(member)) && !read.has(nameOf(member)))
    .map(
      ({ start, end }): Edit => ({
        start,
        end: end + (COMMA.exec(code.slice(end))?.[0].length ?? 0),
        text: "",
      }),
    );
  return edits.length ? withoutUnreadMembers(edited(code, edits), internal) : code;
}
