// Derives the host's types of what a core exports and imports from the compiled program itself.
import { posix } from "node:path";
import {
  type Element,
  ElementKind,
  type File,
  type FunctionPrototype,
  type NamedTypeNode,
  type Program,
  type TypeNode,
} from "assemblyscript";

/** Type names by the AssemblyScript file whose exports they describe. */
export type Interfaces = Record<string, string>;

function exportsOf(file: File): [string, Element][] {
  return [...(file.exports ?? []), ...(file.exportsStar ?? []).flatMap(exportsOf)];
}

/** JavaScript may pass a flag as a boolean, and gets one as 0 or 1. A protocol's enum stays itself. All else is a number. */
function hostType(node: TypeNode, scope: Element, isFromHost: boolean, folder: string): string {
  const name = (node as NamedTypeNode).name.identifier.text;
  if (name === "void") return name;
  if (name === "bool") return isFromHost ? "boolean" : "number";
  const type = scope.lookup(name);
  const file = type?.kind === ElementKind.Enum ? type.file.internalName : "";
  return file.endsWith("/protocol") ? `import("${posix.relative(folder, file)}.js").${name}` : "number";
}

function signature(name: string, declared: FunctionPrototype, isImport: boolean, folder: string): string {
  const { parameters, returnType } = declared.functionTypeNode;
  const list = parameters.map(
    (each) => `${each.name.text}: ${hostType(each.type, declared, !isImport, folder)}`,
  );
  return `  ${name}: (${list.join(", ")}) => ${hostType(returnType, declared, isImport, folder)};`;
}

/** For a file in `folder`. */
export function emitInterfaces(program: Program, interfaces: Interfaces, folder: string): string {
  return Object.entries(interfaces)
    .map(([path, name]) => {
      const functions = exportsOf(program.filesByName.get(path) as File).filter(
        ([, { kind }]) => kind === ElementKind.FunctionPrototype,
      );
      const members = functions.map(([member, element]) =>
        signature(member, element as FunctionPrototype, path.endsWith("/host"), folder),
      );
      return `export interface ${name} {\n${members.join("\n")}\n}\n`;
    })
    .join("");
}
