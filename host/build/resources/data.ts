// Pieces of generated AssemblyScript. The layout of a table's row is defined once, here in the build: the core
// reads it through the class that is generated beside the data.

const BYTE = 256;

/** Field names, by size. The 16-bit ones come first, so that none needs padding. */
export interface Layout {
  wide: readonly string[];
  narrow: readonly string[];
}

export const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

export function emitData(name: string, type: string, values: readonly number[]): string {
  return `export const ${name}: usize = memory.data<${type}>([${values.join(", ")}]);`;
}

export function emitEnum(name: string, members: readonly string[]): string {
  return `export enum ${name} { ${members.map(capitalised).join(", ")} }`;
}

export function emitNamespace(
  name: string,
  type: string,
  members: Iterable<[name: string, value: string]>,
): string {
  const lines = [...members].map(
    ([member, value]) => `  export const ${capitalised(member)}: ${type} = ${value};`,
  );
  return [`export namespace ${name} {`, ...lines, "}"].join("\n");
}

export function emitTable(name: string, { wide, narrow }: Layout, rows: Record<string, number>[]): string {
  const bytes = rows.flatMap((row) => [
    ...wide.flatMap((field) => [(row[field] ?? 0) % BYTE, Math.floor((row[field] ?? 0) / BYTE)]),
    ...narrow.map((field) => row[field] ?? 0),
  ]);
  const fields = [
    ...wide.map((field) => `${field}: u16 = 0;`),
    ...narrow.map((field) => `${field}: u8 = 0;`),
  ];
  return [
    `@unmanaged export class ${name}Resource { ${fields.join(" ")} }`,
    `export const ${name.toUpperCase()}_BYTES = ${2 * wide.length + narrow.length};`,
    emitData(`${name.toUpperCase()}S`, "u8", bytes),
  ].join("\n");
}

/** Bytes laid end to end, each distinct run once. Offset 0 is taken, so it can stand for none. */
export class Pool {
  readonly bytes: number[] = [0];
  readonly #offsets = new Map<string, number>([["0", 0]]);

  add(run: readonly number[]): number {
    const key = run.join();
    if (!this.#offsets.has(key)) {
      this.#offsets.set(key, this.bytes.length);
      this.bytes.push(...run);
    }
    return this.#offsets.get(key) as number;
  }
}
