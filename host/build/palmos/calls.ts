// Binds the system calls. A call is answered by the exported function of its name in assembly/prc/palmos/,
// whose parameters' types say how to take its arguments from the program's stack.
import { readdirSync, readFileSync } from "node:fs";
import { fail, type Line } from "../resources/source.js";

const FOLDER = "assembly/prc/palmos";
const FIRST_CALL = 0xa000;
/** In the module's table of functions. Those before it are the compiler's. */
export const FIRST_SLOT = 32;
/** Only a system call's name starts with a capital. */
const DECLARATION = /^export function ([A-Z]\w+)\(([^)]*)\): (\w+)/gm;

/** By type: the bytes on the stack, and the code that reads them. Any other type is a structure's. */
const READERS: Record<string, [bytes: number, read: (at: string) => string]> = {
  bool: [2, (at) => `readByte(${at}) != 0`],
  Byte: [2, (at) => `readByte(${at})`],
  Word: [2, (at) => `readWord(${at})`],
  Short: [2, (at) => `readShort(${at})`],
  Long: [4, (at) => `readLong(${at})`],
  Address: [4, (at) => `readLong(${at})`],
  Handle: [4, (at) => `readLong(${at})`],
  Rest: [0, (at) => at],
};

interface Answer {
  name: string;
  module: string;
  parameterTypes: string[];
  returnType: string;
}

function findAnswers(): Answer[] {
  const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".ts"),
  );
  return files.sort().flatMap((file) =>
    [...readFileSync(`${FOLDER}/${file}`, "utf8").matchAll(DECLARATION)].map(
      ([, name = "", parameters = "", returnType = ""]) => ({
        name,
        module: `../prc/palmos/${file.replaceAll("\\", "/").replace(/\.ts$/, "")}`,
        parameterTypes: parameters.match(/(?<=: )\w+/g) ?? [],
        returnType,
      }),
    ),
  );
}

function emitThunk({ name, parameterTypes, returnType }: Answer): string {
  let offset = 0;
  const values = parameterTypes.map((type) => {
    const [bytes, read] = READERS[type] ?? [4, (at: string): string => `S.${type}.at(readLong(${at}))`];
    offset += bytes;
    return read(`at + ${offset - bytes}`);
  });
  const call = `${name}(${values.join(", ")})`;
  const isNumber = returnType in READERS || returnType === "Err";
  const body =
    returnType === "void" ? `${call}; return 0` : `return ${isNumber ? `i32(${call})` : `${call}.address`}`;
  return `export function answer${name}(at: i32): i32 { ${body}; }`;
}

function readNames(lines: readonly Line[]): string[] {
  const names: string[] = [];
  for (const line of lines) {
    const [number = "", ...more] = line.text.trim().split(/\s+/);
    if (Number.parseInt(number, 16) !== FIRST_CALL + names.length)
      fail(line, "the numbers skip or repeat here");
    names.push(...more);
  }
  return names;
}

interface Calls {
  /** The core's answers and its list of names, and what the host needs of both. */
  answers: string;
  names: string;
  host: string;
  /** By call: the export that answers it. One that has no answer is never looked up. */
  table: string[];
}

export function emitCalls(lines: readonly Line[]): Calls {
  const names = readNames(lines);
  const answers = findAnswers();
  for (const { name, module } of answers) {
    if (!names.includes(name)) throw new Error(`${module}: ${name} is not the name of a system call`);
  }
  const places = names.map((name) => answers.findIndex((each) => each.name === name));
  const inOrder = places.flatMap((place) => answers[place] ?? []);
  // The core names a call only to say that it lacks it.
  const lacking = names.map((name, call) => (places[call] === -1 ? name : ""));
  return {
    table: places.map((place) => `answer${(answers[place] ?? inOrder[0])?.name}`),
    answers: [
      'import { readByte, readLong, readShort, readWord } from "../prc/space/access";',
      'import * as S from "./structures";',
      ...inOrder.map(({ name, module }) => `import { ${name} } from "${module}";`),
      ...inOrder.map(emitThunk),
      `export const FIRST_SLOT = ${FIRST_SLOT};`,
      `const ANSWERED: StaticArray<bool> = [${places.map((place) => place >= 0)}];`,
      "export function hasAnswer(call: i32): bool { return ANSWERED[call]; }",
    ].join("\n"),
    names: `export const CALL_COUNT = ${names.length};
export const CALL_NAMES: usize = memory.data<u8>([${[...Buffer.from(`${lacking.join("\n")}\0`)]}]);`,
    host: `export const FIRST_CALL = ${FIRST_CALL};
export const CALL_NAMES: readonly string[] = ${JSON.stringify(names)};
export const ANSWERED_CALLS: ReadonlySet<string> = new Set(${JSON.stringify(inOrder.map(({ name }) => name))});`,
  };
}
