// A program cannot trap, hang or escape the host, and what stops it is named.
import { expect, test } from "vitest";
import { ANSWERED_CALLS } from "../../host/machine/prc/generated/calls.js";
import { seededRandom } from "../support/seeded.js";
import {
  application,
  byte,
  call,
  EVENT_ROOM,
  keepIn,
  long,
  loop,
  pointer,
  text,
  WAIT,
  word,
} from "./machine-code.js";
import * as r from "./programs/kit/resources.js";
import { programFile, start } from "./support.js";

/** For a longer run, set FUZZ_ROUNDS and FUZZ_SEED. */
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const TIME_LIMIT_MS = 120_000 * ROUNDS;

const storeByte = (value: number, address: number) => [0x13fc, value, address >>> 16, address];
const SCREEN_START = [0x2078, 0xfa00];
const ASK_FOR_GREY = [
  ...EVENT_ROOM,
  0x24bc,
  0,
  2,
  ...call("WinScreenMode", byte(3), long(0), long(0), pointer(2), long(0)),
];
/** A form whose handler dispatches the same event again. */
const HANDLER = [0x487a, 6, 0x6000, 14, 0x2f2f, 4, ...call("FrmDispatchEvent")];
const ENDLESS_NESTING = [
  ...[...call("FrmInitForm", word(1)), ...keepIn(3), ...call("FrmSetActiveForm", pointer(3))],
  ...[
    ...call("FrmSetEventHandler", pointer(3), HANDLER),
    ...EVENT_ROOM,
    ...call("FrmDispatchEvent", pointer(2)),
  ],
];

test.each([
  ["a call that is not here", call("MdmDial"), "unsupported", "the system call MdmDial"],
  ["a later call", call("WinScreenLock"), "unsupported", "Palm OS 3.5 or later, for the call WinScreenLock"],
  ["ARM code", call(0xa45a), "unsupported", "an ARM processor and Palm OS 5"],
  ["a hardware register", storeByte(1, 0xfffff900), "unsupported", "register at 0xFFFFF900"],
  ["grey by the LCD's register", storeByte(1, 0xfffffa20), "unsupported", "shades of grey"],
  [
    "grey drawn though it was refused",
    [...ASK_FOR_GREY, ...SCREEN_START, 0x50e8, 4000, ...WAIT],
    "unsupported",
    "shades of grey",
  ],
  ["a ROM's resource", call("FrmAlert", word(10001)), "unsupported", "the ROM's resource Talt 10001"],
  [
    "a ROM's resource, used unchecked",
    [...call("DmGetResource", long(1), word(10000)), ...call("MemHandleLock", pointer(0))],
    "unsupported",
    "resource 10000",
  ],
  [
    "a private variable, followed",
    [0x2078, 0x0164, 0x3010],
    "unsupported",
    "private variables in low memory",
  ],
  ["a wild write", storeByte(1, 0x12345678), "crash", "at 0x12345678"],
  ["a write to storage", storeByte(1, 0x200000), "crash", "at 0x200000"],
  ["an odd address", [0x3038, 0x1001], "crash", "odd address at 0x1001"],
  ["a wild jump", [0x4ef9, 0x7000, 0], "crash", "jumped to a wild address at 0x70000000"],
  ["a wild pointer in a call", call("StrLen", long(-4)), "crash", "wild address"],
  ["a division by zero", [0x80fc, 0], "crash", "divided by zero"],
  ["an illegal instruction", [0x4afc], "crash", "illegal instruction"],
  ["endless recursion", [0x61fe], "crash", "The program crashed"],
  ["endless nesting of calls", ENDLESS_NESTING, "crash", "nest too deeply"],
  ["a missing form", call("FrmInitForm", word(9)), "crash", "no resource tFRM 9"],
  ["a flood of events", loop(...call("FrmUpdateForm", word(1), word(0))), "crash", "queue of events"],
  [
    "its own message",
    call("ErrDisplayFileLineMsg", text("a.c"), word(12), text("<b>Oops\x01")),
    "error",
    "a.c, line 12: <b>Oops",
  ],
])("%s stops the program, on screen too", async (_, code, kind, words) => {
  const palm = await start([application(code, [r.form(1, [0, 0, 160, 160], [])])]);
  palm.tap(5, 5);
  palm.settle();
  expect(palm.fault).toEqual({ code: kind, message: expect.stringContaining(words) });
  expect(palm.controls().map(({ name }) => name)).toEqual(["Stopped", expect.stringContaining(words)]);
  expect(palm.frame.some(Boolean)).toBe(true);
  expect(palm.msUntilWake).toBeUndefined();
});

test("a program that is refused grey may go on in black and white", async () => {
  const palm = await start([application([...ASK_FOR_GREY, 0x4a40, 0x6602, 0x4afc, ...WAIT])]);
  palm.settle();
  expect(palm.fault).toBeUndefined();
});

/** A failed assertion throws. A trap of the core's own would give this message. */
async function expectContained(file: Uint8Array, random: () => number, what: string) {
  const palm = await start([file]).catch((error) =>
    expect(error.name, `${what}: ${error}`).toBe("ProgramError"),
  );
  if (!palm) return;
  expect(() => {
    for (let step = 0; step < 4 && !palm.fault; step++) {
      if (step === 2) palm.press("menu");
      else palm.tap(random() * 160, random() * 160);
      palm.advance(200);
      palm.controls();
    }
    void palm.frame;
  }, what).not.toThrow();
  expect(palm.fault?.message ?? "", what).not.toContain("system's own data");
  palm.discard();
}

test.each(["sample", "forms", "fields", "tables", "menus", "windows", "globals"])(
  "%s with damaged resources is contained",
  async (name) => {
    const random = seededRandom(SEED);
    const file = programFile(name);
    const count = file.readUInt16BE(76);
    const startOf = (index) => (index < count ? file.readUInt32BE(84 + 10 * index) : file.length);
    for (let round = 0; round < 40 * ROUNDS; round++) {
      const damaged = Uint8Array.from(file);
      const index = Math.floor(random() * count);
      for (let left = 1 + random() * 4; left >= 1; left--) {
        const at = startOf(index) + Math.floor(random() * (startOf(index + 1) - startOf(index)));
        damaged[at] = [0, 0xff, 0x7f, 0x80, random() * 256][Math.floor(random() * 5)];
      }
      await expectContained(damaged, random, `round ${round}`);
    }
  },
  TIME_LIMIT_MS,
);

test(
  "every call is contained, whatever it is given",
  async () => {
    const random = seededRandom(SEED);
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    const objects = [
      r.field(1, [2, 2, 60, 33], { singleLine: false }),
      r.list(2, ["a", "b"], [2, 40, 40, 11]),
      r.table(3, [2, 60, 40, 22], 2, [20]),
      r.scrollBar(4, [150, 2, 7, 60]),
      r.button(5, "B", [60, 40, 30, 12]),
    ];
    const resources = [
      r.form(1, [0, 0, 160, 160], objects),
      r.string(1, "Text"),
      r.alert(1, "A", "^1", ["OK"]),
    ];
    const anyArgument = () =>
      pick([
        ...[2, 2, 3, 4, 5, 6].map(pointer),
        ...[0, 1, 1, 2, 0x100, 0x7fff, 0x8000, 0xffff, random() * 200].map(word),
        ...[0, 1, -1, 0x7fffffff, 0x80000000].map(long),
      ]);
    for (const name of ANSWERED_CALLS) {
      for (let round = 0; round < ROUNDS; round++) {
        // A2 is noise, A3 a form, A4 one of its objects, A5 an open database and A6 a handle.
        const noise = String.fromCharCode(
          ...Array.from({ length: 40 }, () => pick([0, 0, 1, 0xff, random() * 256])),
        );
        const setUp = [
          ...[
            ...call("MemPtrNew", long(400)),
            ...keepIn(2),
            ...call("MemMove", pointer(2), text(noise), long(40)),
          ],
          ...[...call("FrmInitForm", word(1)), ...keepIn(3), ...call("FrmSetActiveForm", pointer(3))],
          ...[
            ...call("FrmDrawForm", pointer(3)),
            ...call("FrmGetObjectPtr", pointer(3), word(random() * 5)),
            ...keepIn(4),
          ],
          ...[...call("DmCreateDatabase", word(0), text("D"), long(1), long(1), byte(0))],
          ...[...call("DmOpenDatabaseByTypeCreator", long(1), long(1), word(3)), ...keepIn(5)],
          ...[...call("MemHandleNew", long(20)), ...keepIn(6)],
        ];
        const first = { Frm: 3, Fld: 4, Lst: 4, Tbl: 4, Scl: 4, Ctl: 4, DmN: 5, DmG: 5, Cat: 5, Mem: 6 }[
          name.slice(0, 3)
        ];
        const values = Array.from({ length: 12 }, anyArgument);
        if (first && random() < 0.7) values[0] = pointer(first);
        const selector = 0x7400 + Math.floor(random() * 56);
        const code = [
          ...setUp,
          selector,
          ...call(name, ...values),
          ...call("FrmDrawForm", pointer(3)),
          ...WAIT,
        ];
        await expectContained(application(code, resources), random, `${name}, round ${round}`);
      }
    }
  },
  TIME_LIMIT_MS,
);
