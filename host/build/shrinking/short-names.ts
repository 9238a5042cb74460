// Shortens the names of a bundle's internal properties.
import { transform } from "esbuild";
import type { Naming } from "../packing/trim-core.js";
import { nodesIn, statementsOf } from "./syntax-tree.js";
import { namesRead, withoutUnreadMembers } from "./unread-members.js";

export interface Shortened {
  code: string;
  naming: Naming;
}

export async function withShortNames(bundle: string, internal: readonly string[]): Promise<Shortened> {
  const live = withoutUnreadMembers(bundle, internal);
  const { code, mangleCache } = await transform(live, {
    format: "esm",
    target: "es2022",
    minify: true,
    mangleProps: new RegExp(`^(${internal.map((name) => name.replaceAll("$", "\\$")).join("|")})$`),
    mangleCache: {},
  });
  const nodes = nodesIn(statementsOf(code));
  const strings = nodes.flatMap((node) => (node.type === "Literal" ? [String(node.value)] : []));
  const mentioned = new Set([...namesRead(nodes), ...strings]);
  return {
    code,
    naming(name: string): string | undefined {
      const short = mangleCache[name] || name;
      return mentioned.has(short) ? short : undefined;
    },
  };
}
