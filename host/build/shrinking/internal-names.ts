// Asks the type checker which names of properties mean nothing outside a script, and so may be shortened.
// When in doubt it keeps a name, and a name that is kept in one place is kept everywhere.
import { resolve } from "node:path";
import * as ts from "typescript/ast";
import { API, type Checker, type Symbol as Member, SymbolFlags, type Type, TypeFlags } from "typescript/sync";
import { Exposure, isClass, isOurs } from "./exposure.js";

const UNKNOWN = TypeFlags.Any | TypeFlags.Unknown;
/** Those that give a value which may have members. */
const VALUES = [
  ts.isIdentifier,
  ts.isPropertyAccessExpression,
  ts.isElementAccessExpression,
  ts.isCallExpression,
  ts.isAwaitExpression,
  ts.isAsExpression,
  ts.isObjectLiteralExpression,
  ts.isArrayLiteralExpression,
  ts.isArrowFunction,
  ts.isNewExpression,
];
/** The name of an identifier, or words with nothing but a space between them. */
const NAMES = /^\w+( \w+)*$/;

const partsOf = (type: Type | undefined): readonly Type[] =>
  type?.isUnionType() ? type.getTypes() : type ? [type] : [];

/** Whether it takes an object whatever its keys are. */
function isLoose(type: Type): boolean {
  if (type.flags & (UNKNOWN | TypeFlags.NonPrimitive)) return true;
  if (!type.isObjectType() || type.getCallSignatures().length) return false;
  return !!type.getStringIndexType() || !type.getProperties().length;
}

/** Whether a class or a type of ours declares it. The keys of a table declare themselves. */
function isDeclared(member: Member | undefined): boolean {
  const isKey = (node: ts.Node | undefined): boolean => !!node && ts.isObjectLiteralExpression(node.parent);
  return (
    !!member &&
    !!(member.flags & SymbolFlags.ClassMember) &&
    isOurs(member) &&
    !member.declarations.some((declaration) => isKey(declaration.resolve()))
  );
}

const hasMembers = (type: Type): boolean => type.isObjectType() || type.isIntersectionType();

/** A function's result and parameters, or else what an array, a promise or the like holds. */
function typesInside(checker: Checker, type: Type): readonly Type[] {
  const [signature] = type.getCallSignatures();
  if (signature) return [signature.getReturnType(), ...checker.getTypeOfSymbol(signature.getParameters())];
  return type.isTypeReference() ? checker.getTypeArguments(type) : [];
}

class Survey {
  readonly #checker: Checker;
  readonly #exposure: Exposure;
  readonly #met = new Set<string>();
  readonly #used = new Set<string>();

  constructor(checker: Checker) {
    this.#checker = checker;
    this.#exposure = new Exposure(checker);
  }

  get internalNames(): string[] {
    return [...this.#used].filter((name) => !this.#exposure.names.has(name)).sort();
  }

  exposeExports(file: ts.SourceFile): void {
    const checker = this.#checker;
    const module = checker.getSymbolAtLocation(file);
    for (const exported of module ? checker.getExportsOfModule(module) : []) {
      const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      this.#exposure.add(checker.getDeclaredTypeOfSymbol(symbol), "api");
      this.#exposure.add(checker.getTypeOfSymbol(symbol), "api");
    }
  }

  visit = (node: ts.Node): void => {
    if (ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node))
      return;
    this.#noteNames(node);
    this.#noteExposure(node);
    node.forEachChild(this.visit);
  };

  #noteName(name: ts.Node | undefined, members: (name: string) => (Member | undefined)[]): void {
    if (!name || !ts.isIdentifier(name)) return;
    const found = members(name.text);
    const isInternal = found.length > 0 && found.every(isDeclared);
    (isInternal ? this.#used : this.#exposure.names).add(name.text);
  }

  #noteKey(type: Type | undefined, name: ts.Node | undefined): void {
    this.#noteName(name, (text) =>
      partsOf(type).flatMap((part) => part.getApparentType().getProperty(text) ?? []),
    );
  }

  #noteNames(node: ts.Node): void {
    const checker = this.#checker;
    if (ts.isStringLiteral(node) || ts.isNoSubstitutionTemplateLiteral(node)) {
      if (NAMES.test(node.text)) for (const word of node.text.split(" ")) this.#exposure.names.add(word);
    } else if (ts.isPropertyAccessExpression(node)) {
      const member = checker.getSymbolAtLocation(node.name);
      // The bundler puts an enum's value in its place.
      if (!((member?.flags ?? 0) & SymbolFlags.EnumMember)) this.#noteName(node.name, () => [member]);
    } else if (ts.isObjectBindingPattern(node)) {
      const type = checker.getTypeAtLocation(node);
      for (const { propertyName, name, dotDotDotToken } of node.elements)
        if (!dotDotDotToken) this.#noteKey(type, propertyName ?? name);
    } else if (ts.isObjectLiteralExpression(node)) {
      const type = checker.getContextualType(node);
      for (const key of node.properties) if (!ts.isSpreadAssignment(key)) this.#noteKey(type, key.name);
    } else if (ts.isClassDeclaration(node)) {
      for (const member of node.members)
        this.#noteName((member as { name?: ts.Node }).name, this.#ownMember(member));
    }
  }

  #ownMember(declaration: ts.Node): () => (Member | undefined)[] {
    return () => [this.#checker.getSymbolOfNode(declaration)];
  }

  #noteExposure(node: ts.Node): void {
    const checker = this.#checker;
    const exposure = this.#exposure;
    if (ts.isClassDeclaration(node)) this.#exposeIfBuiltOn(node);
    if (ts.isForInStatement(node)) this.#exposeData(checker.getTypeAtLocation(node.expression));
    if (ts.isCallExpression(node)) this.#exposeIfGeneric(node);
    if (ts.isAsExpression(node)) {
      const [given, wanted] = [checker.getTypeAtLocation(node.expression), checker.getTypeAtLocation(node)];
      this.#meet(given, wanted);
      if (partsOf(given).some(isLoose)) this.#exposeData(wanted);
    }
    // What is kept under a symbol is there for other scripts.
    if (
      ts.isElementAccessExpression(node) &&
      checker.getTypeAtLocation(node.argumentExpression).flags & TypeFlags.UniqueESSymbol
    )
      exposure.add(checker.getTypeAtLocation(node), "api");
    if (!VALUES.some((isKind) => isKind(node))) return;
    const wanted = checker.getContextualType(node as ts.Expression);
    if (!wanted) return;
    const given = checker.getTypeAtLocation(node);
    this.#meet(given, wanted);
    if (given.flags & TypeFlags.Any) this.#exposeData(wanted);
    else if (partsOf(wanted).some(isLoose)) this.#exposeData(given, isSerialized(node));
  }

  /** A type of ours may stand for one of the platform's, or the other way about, by having the same members. */
  #meet(given: Type, wanted: Type): void {
    const key = `${given.id} ${wanted.id}`;
    if (given.id === wanted.id || this.#met.has(key)) return;
    this.#met.add(key);
    for (const first of partsOf(given).filter(hasMembers))
      for (const second of partsOf(wanted).filter(hasMembers)) this.#meetMembers(first, second);
  }

  #meetMembers(first: Type, second: Type): void {
    const checker = this.#checker;
    const [these, those] = [typesInside(checker, first), typesInside(checker, second)];
    for (const [place, type] of these.slice(0, those.length).entries())
      this.#meet(type, those[place] as Type);
    const others = new Map(second.getProperties().map((member) => [member.name, member]));
    for (const member of first.getProperties()) {
      const other = others.get(member.name);
      if (!other || !(isOurs(member) || isOurs(other))) continue;
      if (!isOurs(member) || !isOurs(other)) this.#exposure.names.add(member.name);
      this.#meet(checker.getTypeOfSymbol(member), checker.getTypeOfSymbol(other));
    }
  }

  /** An instance of a class is handed around loosely for its identity, unless it is being serialized. */
  #exposeData(type: Type, withClasses = false): void {
    for (const part of partsOf(type)) {
      const bound = part.isTypeParameter() ? this.#checker.getBaseConstraintOfType(part) : part;
      if (bound && (withClasses || !isClass(bound))) this.#exposure.add(bound, "data");
    }
  }

  /** The platform and the page both reach an element or an error. */
  #exposeIfBuiltOn(node: ts.ClassDeclaration): void {
    const checker = this.#checker;
    const symbol = checker.getSymbolOfNode(node) as Member;
    const instance = checker.getDeclaredTypeOfSymbol(symbol);
    if (instance.getProperties().every(isOurs)) return;
    this.#exposure.add(instance, "api");
    this.#exposure.add(checker.getTypeOfSymbol(symbol), "api");
  }

  /** Inside a generic function the checker no longer knows what is being stored or read. */
  #exposeIfGeneric(call: ts.CallExpression): void {
    const checker = this.#checker;
    const signature = checker.getResolvedSignature(call);
    const { declaration } = signature;
    if (!declaration || declaration.path.endsWith(".d.ts")) return;
    if (!(declaration.resolve() as { typeParameters?: unknown }).typeParameters) return;
    for (const type of checker.getTypeArgumentsForResolvedSignature(signature)) this.#exposeData(type);
  }
}

function isSerialized({ parent }: ts.Node): boolean {
  return (
    ts.isCallExpression(parent) &&
    /(stringify|structuredClone|postMessage|Object\.(keys|entries))$/.test(parent.expression.getText())
  );
}

/** `sources` are the files of one script, in the project of `config`. What `entry` exports is public. */
export function internalNames(entry: string, sources: string[], config = "tsconfig.json"): string[] {
  const api = new API({ cwd: process.cwd() });
  try {
    const [project] = api.createSnapshot({ openProjects: [resolve(config)] }).getProjects();
    if (!project) throw new Error(`${config} describes no project`);
    const fileAt = (path: string): ts.SourceFile => {
      const file = project.program.getSourceFile(resolve(path));
      if (!file) throw new Error(`${path} is not in ${config}, so its names cannot be shortened`);
      return file;
    };
    const survey = new Survey(project.checker);
    survey.exposeExports(fileAt(entry));
    for (const path of sources) survey.visit(fileAt(path));
    return survey.internalNames;
  } finally {
    api.close();
  }
}
