// Gathers the names of the members that code outside a script can see through a type.
import { ModifierFlags, SyntaxKind } from "typescript/ast";
import { type Checker, type Symbol as Member, SymbolFlags, type Type } from "typescript/sync";

/** Data is only read, as by `JSON.stringify`. The methods of an API are called too. */
export type View = "data" | "api";

const HIDDEN = ModifierFlags.Private | ModifierFlags.Protected;

/** Whether our own TypeScript declares it, and no library does. */
export function isOurs({ declarations }: Member): boolean {
  return declarations.length > 0 && declarations.every(({ path }) => !path.endsWith(".d.ts"));
}

export function isClass(type: Type): boolean {
  return !!((type.getSymbol()?.flags ?? 0) & SymbolFlags.Class);
}

function isHidden({ name, valueDeclaration }: Member): boolean {
  const declaration = valueDeclaration?.resolve() as { modifierFlags?: number } | undefined;
  return name.includes("#") || !!((declaration?.modifierFlags ?? 0) & HIDDEN);
}

/** The build renames these in the core as well. */
function isCoreFunction({ valueDeclaration }: Member): boolean {
  return !!valueDeclaration?.path.endsWith("/generated/signatures.ts");
}

export class Exposure {
  readonly names = new Set<string>();
  readonly #checker: Checker;
  readonly #seen = new Set<string>();

  constructor(checker: Checker) {
    this.#checker = checker;
  }

  add(type: Type | undefined, view: View): void {
    const key = `${type?.id} ${view}`;
    if (!type || this.#seen.has(key)) return;
    this.#seen.add(key);
    for (const inner of this.#innerTypes(type, view)) this.add(inner, view);
  }

  #innerTypes(type: Type, view: View): readonly (Type | undefined)[] {
    const checker = this.#checker;
    if (type.isUnionType() || type.isIntersectionType()) return type.getTypes();
    if (type.isTypeParameter()) return [checker.getConstraintOfTypeParameter(type)];
    if (!type.isObjectType()) return [];
    const inner = [
      ...(type.isTypeReference() ? checker.getTypeArguments(type) : []),
      ...type.getIndexInfos().map(({ valueType }) => valueType),
    ];
    for (const member of type.getProperties()) {
      if ((member.declarations.length && !isOurs(member)) || isCoreFunction(member)) continue;
      if (view === "data" && member.valueDeclaration?.kind === SyntaxKind.MethodDeclaration) continue;
      this.names.add(member.name);
      if (!isHidden(member)) inner.push(checker.getTypeOfSymbol(member));
    }
    const symbol = type.getSymbol();
    if (view === "data" || (symbol && !isOurs(symbol))) return inner;
    for (const signature of type.getCallSignatures())
      inner.push(signature.getReturnType(), ...checker.getTypeOfSymbol(signature.getParameters()));
    return inner;
  }
}
