// Compiles C for the 68000 with Debian's gcc-m68k-linux-gnu.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { words } from "./resources.js";

const KIT = fileURLToPath(new URL(".", import.meta.url));
/** Palm OS has 16-bit ints, keeps its globals at A5 and lets a call change D2. */
const PALM_OPTIONS = ["-m68000", "-mshort", "-mpcrel", "-ffixed-a5", "-fcall-used-d2"];
/** With 16-bit ints, GCC 12 crashes in its ivopts pass. */
const C_OPTIONS = [
  "-Os",
  "-fno-ivopts",
  "-Wall",
  "-Wno-maybe-uninitialized",
  "-ffreestanding",
  "-fno-strict-aliasing",
  "-ffunction-sections",
  "-fdata-sections",
];
const LINK_OPTIONS = [
  "--gc-sections",
  "--no-warn-rwx-segments",
  "-z",
  "noexecstack",
  "-T",
  join(KIT, "link.ld"),
];
/** Linking again at this address changes the second byte of every pointer, and nothing else. */
const OTHER_ADDRESS = 0x10000;
/** How much of the stack a call with a variable number of arguments passes on. */
const VARIABLE_LONGS = 12;

const C_TYPES: Record<string, string> = {
  v: "void",
  b: "u8",
  w: "u16",
  s: "i16",
  l: "u32",
  i: "i32",
  d: "u64",
  p: "void *",
  ".": "...",
};

/** Pushes the arguments again, as Palm OS wants them: with no return address, and each byte in the high half of its word. */
function stub(name: string, trap: string, selector: string | undefined, result: string, parameters: string) {
  const kinds = [...parameters.replace(".", "l".repeat(VARIABLE_LONGS)).replaceAll("d", "ll")];
  const size = kinds.reduce((sum, kind) => sum + ("bws".includes(kind) ? 2 : 4), 0);
  const push = (kind: string) => {
    if (kind === "b") return `move.b ${size + 3}(%sp),-(%sp)`;
    return "ws".includes(kind) ? `move.w ${size + 2}(%sp),-(%sp)` : `move.l ${size}(%sp),-(%sp)`;
  };
  return [
    `.section .text.${name},"ax"\n.balign 2\n.globl ${name}\n${name}:`,
    ...kinds.reverse().map(push),
    selector ? `moveq #${selector},%d2` : "",
    `trap #15\n.word 0x${trap}`,
    size ? `lea ${size}(%sp),%sp` : "",
    result === "p" ? "move.l %a0,%d0" : "",
    "rts\n",
  ].join("\n");
}

function writeCalls(folder: string) {
  const calls = readFileSync(join(KIT, "calls.txt"), "utf8").matchAll(
    /^(\w+)(?::(\d+))? (\w) (\w+)\((.*)\)$/gm,
  );
  let [header, stubs] = ["", ""];
  for (const [, trap = "", selector, result = "", name = "", parameters = ""] of calls) {
    const types = [...parameters].map((kind) => (kind === "p" ? "const void *" : C_TYPES[kind]));
    header += `${C_TYPES[result]} ${name}(${types.join(", ") || "void"});\n#define TRAP_${name} 0x${trap}\n`;
    stubs += stub(name, trap, selector, result, parameters);
  }
  writeFileSync(join(folder, "calls.h"), header);
  writeFileSync(join(folder, "calls.s"), stubs);
}

function link(sources: string[], options: string[], addresses: number[]) {
  const folder = mkdtempSync(join(tmpdir(), "prc-"));
  const run = (tool: string, ...rest: string[]) =>
    execFileSync(`m68k-linux-gnu-${tool}`, rest, { cwd: folder, stdio: "inherit" });
  try {
    writeCalls(folder);
    const objects = [...sources, join(KIT, "runtime.c"), "calls.s"].map((source, at) => {
      run("gcc", ...PALM_OPTIONS, ...C_OPTIONS, ...options, "-I.", `-I${KIT}`, "-c", source, "-o", `${at}.o`);
      return `${at}.o`;
    });
    return addresses.map((address) => {
      run("ld", ...LINK_OPTIONS, `--section-start=.image=${address.toString(16)}`, ...objects, "-o", "elf");
      run("objcopy", "-O", "binary", "elf", "image");
      return [...readFileSync(join(folder, "image"))];
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The `code` 1 resource of a program. */
export function compileProgram(source: string, creator: string) {
  const kit = readFileSync(source, "utf8").includes('"check.h"') ? ["start.c", "check.c"] : ["start.c"];
  const sources = [...kit.map((file) => join(KIT, file)), source];
  const define = `-DCREATOR=0x${Buffer.from(creator).toString("hex")}UL`;
  const [image = [], moved = []] = link(sources, [define], [0, OTHER_ADDRESS]);
  const pointers = image.flatMap((byte, at) => (byte === moved[at] ? [] : [at - 1]));
  return [...image, ...words(...pointers, 0)];
}

/** Code that runs where it lies, from its `.start` section, such as a library. It can have no globals. */
export const compileBare = (source: string) => link([source], [], [0])[0] ?? [];
