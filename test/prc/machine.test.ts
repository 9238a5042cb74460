// The interface of palm5000/prc, on the sample and on tiny programs.
import { describe, expect, test } from "vitest";
import { readSave } from "../../host/machine/prc/files/save.js";
import { createMachine } from "../../host/machine/prc/index.js";
import { seededRandom } from "../support/seeded.js";
import {
  application,
  byte,
  call,
  EVENT_ROOM,
  FOR_EVER,
  keepIn,
  long,
  loop,
  pointer,
  RETURN,
  text,
  WAIT,
  word,
} from "./machine-code.js";
import * as r from "./programs/kit/resources.js";
import { programFile, start } from "./support.js";

const SAMPLE = programFile("sample");
const SOLUTION = [
  [12, 55],
  [58, 55],
  [12, 101],
  [35, 55],
  [58, 101],
];

const namesOn = (palm) => palm.controls().map(({ name }) => name);
const valueNamed = (palm, name) => palm.controls().find((control) => control.name === name)?.value;
const isInk = (palm, x, y) => (palm.frame[20 * y + (x >> 3)] >> (7 - (x % 8))) & 1;
const savedNames = async (palm) => (await readSave(palm.save())).map(({ name }) => name);

function solve(palm) {
  for (const [x, y] of SOLUTION) palm.tap(x, y);
  palm.settle();
}

/** Shows the form, and runs the usual loop of events. */
function withForm(objects, options = {}) {
  const show = [
    ...call("FrmInitForm", word(1)),
    ...keepIn(3),
    ...call("FrmSetActiveForm", pointer(3)),
    ...call("FrmDrawForm", pointer(3)),
  ];
  const [event, skipIfHandled] = [pointer(2), (code) => [0x4a00, 0x6600 + 2 * code.length, ...code]];
  const turn = [
    ...call("EvtGetEvent", event, long(-1)),
    ...call("SysHandleEvent", event),
    ...skipIfHandled([
      ...call("MenuHandleEvent", long(0), event, long(0)),
      ...skipIfHandled(call("FrmDispatchEvent", event)),
    ]),
  ];
  return application(
    [...show, ...EVENT_ROOM, ...loop(...turn)],
    [r.form(1, [0, 0, 160, 160], objects, options)],
  );
}

/** Draws the number that a call gives, in hexadecimal, for ever. */
const showing = (name, ...values) =>
  application([
    ...EVENT_ROOM,
    ...loop(
      ...call(name, ...values),
      ...call("StrIToH", pointer(2), [0x2f00]),
      ...call("WinDrawChars", pointer(2), word(8), word(0), word(0)),
    ),
  ]);

async function framesOf(file, ...options) {
  const palms = await Promise.all(options.map((each) => start([file], each)));
  for (const palm of palms) palm.advance(20);
  return palms.map((palm) => Buffer.from(palm.frame).toString("hex"));
}

describe("playing", () => {
  test("starts on the first screen, and takes taps that come with no time between", async () => {
    const palm = await createMachine({ files: [SAMPLE] });
    expect(palm.controls()).toContainEqual({
      role: "button",
      name: "gadget 10",
      x: 2,
      y: 22,
      width: 115,
      height: 115,
      enabled: true,
      value: null,
    });
    solve(palm);
    expect(namesOn(palm)).toEqual(["All Dark", expect.stringContaining("Solved in 5 moves."), "Next"]);
    expect(palm.takeTones().length).toBeGreaterThan(5);
    palm.tap("Next");
    palm.settle();
    expect(namesOn(palm)).toContain("Restart");
  });

  test("describes a menu, and follows it to Tips", async () => {
    const palm = await start([SAMPLE]);
    palm.press("menu");
    palm.settle();
    expect(namesOn(palm)).toEqual(["Game", "Help", "New Puzzle", "Restart", "Forget Best"]);
    for (const name of ["Help", "Rules"]) {
      palm.tap(name);
      palm.settle();
    }
    expect(namesOn(palm)).toEqual(["Tips", "Done", expect.stringContaining("Put out all the lights.\n")]);
  });

  test("a field takes typing, Graffiti and the keyboard dialog", async () => {
    const palm = await start([withForm([r.field(7, [2, 20, 100, 11], { maxCharacters: 20 })])]);
    palm.tap("field 7");
    palm.type("Zoë €");
    palm.press("backspace");
    palm.penDown(50, 170);
    for (const [x, y] of [
      [50, 185],
      [50, 200],
      [62, 200],
      [75, 200],
    ])
      palm.penMove(x, y);
    palm.penUp();
    palm.press("keyboard");
    palm.tap(7, 86);
    palm.settle();
    palm.tap("Done");
    palm.settle();
    expect(valueNamed(palm, "field 7")).toBe("Zoë lq");
  });

  test("the system's Edit menu and its shortcuts work on a field", async () => {
    const palm = await start([
      withForm([r.field(7, [2, 20, 100, 11], { maxCharacters: 20 })], { menu: 10000 }),
    ]);
    palm.tap("field 7");
    palm.type("ab");
    for (const item of ["Select All", "Cut", "Paste"]) {
      palm.press("menu");
      palm.settle();
      palm.tap(item);
    }
    palm.settle();
    const before = `${palm.frame.slice(-20)}`;
    palm.penDown(50, 200);
    palm.penMove(80, 170);
    palm.penUp();
    palm.settle();
    expect(`${palm.frame.slice(-20)}`).not.toBe(before);
    palm.type("p");
    palm.settle();
    expect([valueNamed(palm, "field 7"), `${palm.frame.slice(-20)}`]).toEqual(["abab", before]);
  });

  test("a popup list's choice becomes its trigger's name", async () => {
    const list = r.list(2, ["One", "Two"], [2, 20, 40, 22], { usable: false });
    const palm = await start([withForm([r.popupTrigger(1, "One", [2, 20, 40, 12]), list, r.popup(1, 2)])]);
    for (const name of ["One", "Two"]) {
      palm.tap(name);
      palm.settle();
    }
    expect(palm.controls()).toMatchObject([{ role: "combobox", name: "Two", value: "Two" }]);
  });

  test("a program that polls sees a held button, and a press however short", async () => {
    const palm = await start([showing("KeyCurrentState")]);
    const framesDuring = (ms) => {
      const seen = new Set();
      for (let passed = 0; passed < ms; passed += 10) seen.add(`${palm.advance(10) ?? palm.frame}`);
      return seen;
    };
    palm.settle();
    const rest = `${palm.frame}`;
    palm.keyDown("app2");
    palm.settle();
    const held = `${palm.frame}`;
    expect(held).not.toBe(rest);
    palm.keyUp("app2");
    palm.settle();
    expect(`${palm.frame}`).toBe(rest);
    palm.press("app2");
    expect(framesDuring(200)).toContain(held);
    expect(`${palm.frame}`).toBe(rest);
  });

  test("Home stops the program, and the launcher starts it or another", async () => {
    const palm = await start([SAMPLE, application([0x4afc], [], "Other")]);
    solve(palm);
    palm.press("apps");
    palm.settle();
    expect(namesOn(palm)).toEqual(["Applications", "Other", "Lights"]);
    palm.tap("Lights");
    palm.settle();
    expect(namesOn(palm)).toContain("5");
    expect(
      (await start([SAMPLE, application(RETURN, [], "Other")], { launch: "Other" })).controls()[0].name,
    ).toBe("Applications");
  });
});

describe("input", () => {
  /** Marks a pixel for each event of a kind, in rows of 128, and does `work` after each event. */
  function counting(kind, work = []) {
    const place = [0x3007, 0xee48, 0x3207, 0x0241, 0x007f];
    const mark = [...place, 0x5247, 0x3f00, 0x3f01, 0x3f00, 0x3f01, ...call("WinDrawLine"), 0x508f];
    const ifOfKind = [0x0c52, kind, 0x6600 + 2 * mark.length, ...mark];
    return application([
      0x7e00,
      ...EVENT_ROOM,
      ...loop(...call("EvtGetEvent", pointer(2), long(work.length ? 0 : -1)), ...ifOfKind, ...work),
    ]);
  }
  const marks = (palm) =>
    palm.frame.reduce((sum, bits) => sum + bits.toString(2).replaceAll("0", "").length, 0);
  const [PEN_UP, KEY] = [2, 4];

  test.each([
    ["a slow loop", 20, 10],
    ["a program that is busy for 12 s at a time", 1200, 3],
  ])("no tap is lost on %s", async (_, ticks, taps) => {
    const palm = await start([counting(PEN_UP, call("SysTaskDelay", long(ticks)))]);
    for (let tap = 0; tap < taps; tap++) palm.tap(5, 5);
    palm.advance(40 * ticks * taps);
    expect(marks(palm)).toBe(taps);
  });

  test("long typing arrives whole, and more than can wait is refused", async () => {
    const palm = await start([counting(KEY)]);
    palm.type("a".repeat(1000));
    palm.settle();
    expect(marks(palm)).toBe(1000);
    palm.keyDown("up");
    palm.type("a".repeat(10_000));
    expect(() => palm.type("a".repeat(10_000))).toThrow("let time pass");
    palm.keyUp("up");
  });

  test("neither input that is never taken nor a held button keeps settle going", async () => {
    const [deaf, idle] = [await start([application(FOR_EVER)]), await start([application(WAIT)])];
    deaf.type("abcdefghij");
    idle.keyDown("up");
    for (const palm of [deaf, idle]) palm.settle();
    expect(deaf.now).toBeLessThan(11_100);
    expect(idle.now).toBeLessThan(1100);
  });

  test("a control is named by what was drawn, though its label's buffer is used again", async () => {
    const label = (id, words) => [
      ...[...call("StrCopy", pointer(2), text(words)), ...call("FrmGetObjectPtr", pointer(3), word(id))],
      ...call("CtlSetLabel", pointer(0), pointer(2)),
    ];
    const show = [
      ...call("FrmInitForm", word(1)),
      ...keepIn(3),
      ...call("FrmSetActiveForm", pointer(3)),
      ...call("FrmDrawForm", pointer(3)),
    ];
    const form = r.form(
      1,
      [0, 0, 160, 160],
      [r.button(1, "", [2, 2, 30, 12]), r.button(2, "", [2, 20, 30, 12])],
    );
    const palm = await start([
      application([...show, ...EVENT_ROOM, ...label(0, "A"), ...label(1, "B"), ...WAIT], [form]),
    ]);
    expect(namesOn(palm)).toEqual(["A", "B"]);
  });
});

describe("time and chance", () => {
  test("a delay loop takes as long as its cycles do at 16.58 MHz", async () => {
    // SUBQ.L and BNE take 18 cycles, so this is 3 s.
    const count = Math.round((3 * 16_580_600) / 18);
    const palm = await start([
      application([
        0x203c,
        count >>> 16,
        count,
        0x5380,
        0x66fc,
        ...call("WinDrawLine", word(0), word(0), word(9), word(0)),
        ...WAIT,
      ]),
    ]);
    while (!isInk(palm, 0, 0)) palm.advance(10);
    expect(palm.now).toBeGreaterThanOrEqual(3000);
    expect(palm.now).toBeLessThanOrEqual(3020);
  });

  test("a program that waits for a person has nothing due", async () => {
    const palm = await start([SAMPLE]);
    palm.settle();
    const revision = palm.stateRevision;
    palm.advance(30 * 24 * 3600_000);
    expect([palm.msUntilWake, palm.stateRevision]).toEqual([undefined, revision]);
  });

  test.each([
    ["stands still, after 1 s", showing("KeyCurrentState"), 1000],
    ["animates, after 10 s", showing("TimGetTicks"), 10_000],
    ["never ends a loop, after 10 s", application(FOR_EVER), 10_000],
  ])("settle leaves one that %s", async (_, file, ms) => {
    const palm = await start([file]);
    const before = palm.now;
    palm.settle();
    expect(palm.now - before).toBeGreaterThanOrEqual(ms - 20);
    expect(palm.now - before).toBeLessThanOrEqual(ms + 20);
    expect(palm.fault).toBeUndefined();
  });

  test("neither the slicing of time, nor looking, nor saving changes a frame or a tone", async () => {
    const random = seededRandom(5);
    const [plain, fussy] = [await start([SAMPLE]), await start([SAMPLE])];
    for (let step = 0; step < 40; step++) {
      const [x, y, ms] = [random() * 160, random() * 220, 10 * Math.floor(random() * 30)];
      for (const palm of [plain, fussy]) palm.tap(x, y);
      plain.advance(ms);
      for (let passed = 0; passed < ms; passed += 2.5) {
        fussy.advance(2.5);
        fussy.controls();
      }
      fussy.save();
      expect([fussy.frame, fussy.takeTones()]).toEqual([plain.frame, plain.takeTones()]);
    }
  });

  test("the seed sets the tick count, and the date the clock", async () => {
    const [one, again, other] = await framesOf(showing("TimGetTicks"), { seed: 1 }, { seed: 1 }, { seed: 2 });
    expect([again === one, other === one]).toEqual([true, false]);
    const [early, late] = await framesOf(
      showing("TimGetSeconds"),
      { date: "1904-01-01" },
      { date: "2031-12-31T23:59" },
    );
    expect(early).not.toBe(late);
  });

  test("a small seed leaves SysRandom as on a new Palm, and a large one stirs it", async () => {
    const seeds = [1, 2, 70_000, 70_001].map((seed) => ({ seed }));
    const frames = await framesOf(showing("SysRandom", long(0)), ...seeds);
    expect(frames.map((frame) => frames.indexOf(frame))).toEqual([0, 0, 2, 3]);
  });

  test.each(["2000-02-30", "2000-10-11T12:00:00Z", "1903-12-31", "2032-01-01", 5])(
    "the date %s is refused",
    async (date) => {
      await expect(start([SAMPLE], { date })).rejects.toThrow(
        /^date is .*; allowed: a date from 1904 to 2031/,
      );
    },
  );
});

describe("saves", () => {
  const DATA = r.prc("Levels", "DATA", "p5Li", [r.raw("blob", 1, [1, 2, 3])]);

  test("hold what the program writes as it stops, even from inside an alert, and give it back", async () => {
    const palm = await start([SAMPLE, DATA]);
    solve(palm);
    expect(await savedNames(palm)).toEqual(["Levels", "Saved Preferences"]);
    expect(namesOn(palm)).toContain("All Dark");
    expect(namesOn(await start([SAMPLE]))).not.toContain("5");
    expect(namesOn(await start([SAMPLE, DATA], { save: palm.save() }))).toContain("5");
  });

  test("keep a deleted database deleted", async () => {
    const find = call("DmFindDatabase", word(0), text("Levels"));
    const deleter = application([...find, ...call("DmDeleteDatabase", word(0), [0x2f00]), ...WAIT]);
    const save = (await start([deleter, DATA])).save();
    expect(await savedNames(await start([application(WAIT), DATA]))).toEqual(["Levels"]);
    expect(await savedNames(await start([application(WAIT), DATA], { save }))).toEqual(["palm5000 Deleted"]);
  });

  test("give way to a new version of a file that the program never changed", async () => {
    const save = (await start([SAMPLE, DATA])).save();
    const newer = r.prc("Levels", "DATA", "p5Li", [r.raw("blob", 1, [4])]);
    const [levels] = await readSave((await start([SAMPLE, newer], { save })).save());
    expect([...levels.entries[0].data]).toEqual([4]);
  });

  test("give way to new code, though the old has changed its own resources", async () => {
    const open = [...call("DmOpenDatabaseByTypeCreator", long(0), long(0x54696e79), word(3))];
    const old = await start([
      application([...open, ...call("DmNewResource", pointer(0), long(1), word(1), long(2)), ...WAIT]),
    ]);
    expect(await savedNames(old)).toEqual(["Tiny"]);
    expect((await start([application([0x4afc])], { save: old.save() })).fault.code).toBe("crash");
  });

  test("hold the data as they were, if the program fails as it stops", async () => {
    const remove = [
      ...call("DmFindDatabase", word(0), text("Levels")),
      ...call("DmDeleteDatabase", word(0), [0x2f00]),
    ];
    const palm = await start([
      application([...EVENT_ROOM, ...call("EvtGetEvent", pointer(2), long(-1)), ...remove, 0x4afc]),
      DATA,
    ]);
    expect([await savedNames(palm), palm.fault]).toEqual([["Levels"], undefined]);
  });

  test("hold the system's preferences", async () => {
    const save = (
      await start([application([...call("PrefSetPreference", byte(31), long(7)), ...WAIT])])
    ).save();
    const [plain, restored] = await framesOf(showing("PrefGetPreference", byte(31)), {}, { save });
    expect(restored).not.toBe(plain);
  });

  test("can be had from a program that never stops, or has crashed", async () => {
    for (const code of [FOR_EVER, [0x4afc]])
      expect(await savedNames(await start([application(code), DATA]))).toEqual(["Levels"]);
  });
});
