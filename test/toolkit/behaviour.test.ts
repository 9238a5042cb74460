// What Palm OS does under the pen, and what it sounds like.
import { describe, expect, test } from "vitest";
import type { Machine } from "../../host/machine/dice/index.js";
import {
  chooseFromMenu,
  control,
  press,
  shown,
  sitDown,
  switchOn,
  tap,
  tapAt,
  type,
} from "../support/play.js";
import { art, box, inverted } from "./pixels.js";

const CLICK = "200 Hz 20 ms";
const BEEP = "500 Hz 80 ms";

function heard(machine: Machine) {
  machine.settle();
  return machine.takeTones().map(({ hz, ms }) => `${hz} Hz ${ms} ms`);
}

const title = (machine: Machine) => shown(machine, "title")[0];
const text = (machine: Machine) => control(machine, "Name").value;

function drag(machine: Machine, from: [number, number], to: [number, number]) {
  machine.penDown(...from);
  machine.penMove(...to);
  machine.penUp();
  machine.settle();
}

async function inPreferences() {
  const machine = await sitDown();
  chooseFromMenu(machine, "Preferences");
  machine.takeTones();
  return machine;
}

describe("a control", () => {
  test.each(["Cancel", "600", "Make It Good", "Sound"])(
    "%s tracks the pen and acts on the lift",
    async (name) => {
      const machine = await inPreferences();
      const { x, y } = control(machine, name);
      const [normal, controls] = [machine.frame, machine.controls()];
      machine.penDown(x, y);
      const pressed = machine.frame;
      expect(pressed).not.toEqual(normal);
      machine.penMove(30, 146);
      expect(machine.frame).toEqual(normal);
      machine.penUp();
      expect([heard(machine), machine.controls()]).toEqual([[], controls]);
      machine.penDown(x, y);
      machine.penMove(0, 219);
      machine.penMove(x + 1, y + 1);
      expect([machine.frame, heard(machine)]).toEqual([pressed, []]);
      machine.penUp();
      expect(heard(machine)).toEqual([CLICK]);
      expect(machine.controls()).not.toEqual(controls);
    },
  );

  test("only a button's bounds take the pen, not its frame", async () => {
    const machine = await switchOn();
    const { x, y, width, height } = control(machine, "Palm");
    const [right, bottom] = [x + width - 1, y + height - 1];
    for (const [atX, atY] of [
      [x - 1, y + 5],
      [right + 1, y + 5],
      [x + 9, y - 1],
      [x + 9, bottom + 1],
    ])
      tapAt(machine, atX, atY);
    expect(heard(machine)).toEqual([]);
    tapAt(machine, x, y);
    tapAt(machine, right, bottom);
    expect(heard(machine)).toEqual([CLICK, CLICK]);
  });

  test("a drag that starts on the empty form presses nothing", async () => {
    const machine = await sitDown();
    const { frame } = machine;
    drag(machine, [80, 125], [20, 150]);
    expect([machine.frame, heard(machine)]).toEqual([frame, []]);
  });
});

describe("a dialog", () => {
  test("a tap outside beeps, and the dialog stays", async () => {
    const machine = await inPreferences();
    const { frame } = machine;
    tapAt(machine, 80, 18);
    expect([machine.frame, heard(machine)]).toEqual([frame, [BEEP]]);
  });

  test("the i opens Tips on the lift, silently, and Done brings the dialog back", async () => {
    const machine = await inPreferences();
    const { frame } = machine;
    machine.penDown(150, control(machine, "Tips").y + 4);
    expect(title(machine)).toBe("Preferences");
    machine.penUp();
    expect([title(machine), heard(machine)]).toEqual(["Tips", []]);
    tap(machine, "Done");
    expect(machine.frame).toEqual(frame);
  });

  test("an alert beeps as it opens", async () => {
    const machine = await inPreferences();
    tap(machine, "600", "OK");
    expect(heard(machine)).toEqual([CLICK, CLICK, BEEP]);
  });

  test("Tips scrolls ten lines by an arrow or a key, and stops at the last line", async () => {
    const machine = await sitDown();
    chooseFromMenu(machine, "Rules");
    const line = (number: number) => art(machine, box(7, 18 + 11 * number, 148, 11));
    const [start, eleventh] = [machine.frame, line(10)];
    tap(machine, "Scroll down");
    expect(line(0)).toEqual(eleventh);
    press(machine, "up");
    expect(machine.frame).toEqual(start);
    press(machine, "down");
    expect(line(0)).toEqual(eleventh);
    press(machine, "down", "down", "down");
    expect(control(machine, "Scroll down").enabled).toBe(false);
    expect(line(10).join()).toContain("#");
  });

  test("Tips that fit have no arrows", async () => {
    const machine = await switchOn();
    press(machine, "keyboard");
    tap(machine, "Tips");
    expect(shown(machine, "button")).toEqual(["Done"]);
  });
});

describe("a popup list", () => {
  test("a row is picked with a click, and becomes the trigger's label", async () => {
    const machine = await inPreferences();
    tap(machine, "Play To");
    const first = control(machine, "3000");
    tap(machine, "10000");
    expect([control(machine, "Play To").value, heard(machine)]).toEqual(["10000", [CLICK, CLICK]]);
    tap(machine, "Play To");
    expect(control(machine, "3000")).toEqual(first);
  });

  test("a tap outside closes it with a beep, and reaches nothing", async () => {
    const machine = await inPreferences();
    const { frame } = machine;
    tap(machine, "Play To");
    tapAt(machine, 20, 146);
    expect([machine.frame, heard(machine)]).toEqual([frame, [CLICK, BEEP]]);
  });
});

describe("the menu", () => {
  async function inMenu() {
    const machine = await sitDown();
    tapAt(machine, 10, 200);
    expect(heard(machine)).toEqual([CLICK]);
    return machine;
  }

  test("an item is picked on the lift, silently, and is highlighted the next time", async () => {
    const machine = await inMenu();
    const item = control(machine, "Total Wins");
    const normal = art(machine, item);
    drag(machine, [20, 18], [20, item.y]);
    expect([title(machine), heard(machine)]).toEqual(["Total Wins", []]);
    tap(machine, "OK", "5000");
    expect(art(machine, item)).toEqual(inverted(normal));
  });

  test("the separator does nothing", async () => {
    const machine = await inMenu();
    const { frame } = machine;
    tapAt(machine, 30, control(machine, "Rules").y - 3);
    expect(machine.frame).toEqual(frame);
  });

  test("the empty bar, or a drag off the pull-down, leaves only the bar", async () => {
    const machine = await inMenu();
    tapAt(machine, 150, 6);
    expect(shown(machine)).toEqual(["Game"]);
    tap(machine, "Game");
    expect(shown(machine, "menuitem")).toHaveLength(5);
    drag(machine, [20, 18], [140, 120]);
    expect(shown(machine)).toEqual(["Game"]);
  });

  test("a tap elsewhere closes it silently and reaches nothing, and so does Menu", async () => {
    const machine = await inMenu();
    const { frame } = await sitDown();
    tapAt(machine, 20, 150);
    expect([machine.frame, heard(machine)]).toEqual([frame, []]);
    press(machine, "menu", "menu");
    expect(machine.frame).toEqual(frame);
  });
});

describe("the silkscreen", () => {
  test.each([
    ["Menu", 0, 192, "Game"],
    ["Calculator", 133, 164, "Total Wins"],
    ["Find", 133, 192, "Rules"],
  ])("%s acts over its whole area, on the lift, unless the pen slides off", async (_, x, y, opens) => {
    for (const corner of [
      [x, y],
      [x + 26, y + 27],
    ] as [number, number][]) {
      const machine = await sitDown();
      drag(machine, corner, [80, 100]);
      machine.penDown(...corner);
      expect([shown(machine)[0], heard(machine)]).toEqual(["5000", []]);
      machine.penUp();
      expect([shown(machine)[0], heard(machine)]).toEqual([opens, [CLICK]]);
    }
  });

  test.each([
    [30, "q"],
    [129, "7"],
  ])("the dot at x %i opens the keyboard on its page", async (x, key) => {
    const machine = await switchOn();
    tapAt(machine, x, 216);
    expect(shown(machine)).toContain(key);
  });
});

describe("a field", () => {
  test("a tap places the cursor with a click, and a drag selects", async () => {
    const machine = await switchOn();
    const { x, y } = control(machine, "Name");
    type(machine, "abde");
    tapAt(machine, x + 10, y + 5);
    expect(heard(machine)).toEqual([CLICK]);
    type(machine, "c");
    expect(text(machine)).toBe("abcde");
    drag(machine, [x + 19, y + 5], [x + 5, y + 5]);
    type(machine, "-");
    expect(text(machine)).toBe("a-e");
  });

  test("keys move the cursor and erase on either side of it", async () => {
    const machine = await switchOn();
    type(machine, "abcd");
    press(machine, "left", "left", "backspace", "delete", "right", "right", "delete");
    type(machine, "!");
    expect(text(machine)).toBe("ad!");
  });

  test("a character too many is dropped with a beep", async () => {
    const machine = await switchOn();
    type(machine, "12345678");
    expect(heard(machine)).toEqual([]);
    type(machine, "9");
    expect([text(machine), heard(machine)]).toEqual(["12345678", [BEEP]]);
    tap(machine, "Tips", "Done");
    heard(machine);
    type(machine, "9");
    expect([text(machine), heard(machine)]).toEqual(["12345678", [BEEP]]);
  });

  test("a character that the fonts lack is dropped with a beep, and the rest goes in", async () => {
    const machine = await switchOn();
    type(machine, "a漢e\u0301🎲");
    expect(text(machine)).toBe("aé");
    expect(heard(machine)).toContain(BEEP);
  });
});

describe("the keyboard", () => {
  async function onKeyboard() {
    const machine = await switchOn();
    press(machine, "keyboard");
    return machine;
  }

  test("a key inverts while held and clicks, and Done gives the text to the field", async () => {
    const machine = await onKeyboard();
    const key = control(machine, "g");
    const normal = art(machine, key);
    machine.penDown(key.x, key.y);
    expect(art(machine, key)).toEqual(inverted(normal));
    machine.penUp();
    expect(heard(machine)).toEqual([CLICK]);
    tap(machine, "x", "backspace", "space", "123", "7", "€", "Int'l", "ñ", "abc", "z", "Done");
    expect([title(machine), text(machine)]).toEqual(["Players", "g 7€ñz"]);
  });

  test("shift holds for one key, and cap until it is tapped again", async () => {
    const machine = await onKeyboard();
    tap(machine, "shift", "a", "b", "cap", "c", "d", "cap", "e");
    expect(text(machine)).toBe("AbCDe");
  });

  test("shift changes six signs", async () => {
    const machine = await onKeyboard();
    for (const sign of ";',.-/") {
      const { x, y } = control(machine, sign);
      tap(machine, "shift");
      tapAt(machine, x, y);
    }
    expect(text(machine)).toBe(':"!*_?');
  });

  test("every key of every page types the character on it", async () => {
    const machine = await onKeyboard();
    for (const page of ["abc", "123", "Int'l"]) {
      tap(machine, page);
      for (const key of shown(machine, "button").filter((name) => name.length === 1)) {
        tap(machine, "backspace", key);
        expect(text(machine)).toBe(key);
      }
    }
  });
});

test("a turn and a dialog can be worked with keys alone", async () => {
  const machine = await switchOn();
  machine.loadDice([1, 1, 1, 2, 3, 4]);
  press(machine, "enter", "enter", "fire", "right", "fire", "right", "fire", "right", "fire", "done");
  expect(machine.game()).toMatchObject({ players: [{ score: 1000 }, { score: 0 }], current: 1 });
  press(machine, "menu", "down", "down", "enter");
  expect(title(machine)).toBe("Preferences");
  press(machine, "escape");
  expect(title(machine)).toBe("5000");
});

test("the title of the open pull-down says that it is open", async () => {
  const machine = await sitDown({ extras: true });
  press(machine, "menu");
  tap(machine, "Extras");
  expect([control(machine, "Game").value, control(machine, "Extras").value]).toEqual([false, true]);
});

test("in an open menu a letter picks its item, and any other is ignored", async () => {
  const machine = await sitDown();
  press(machine, "menu");
  machine.type("z");
  expect(shown(machine, "menuitem")).toContain("Total Wins");
  machine.type("t");
  expect(shown(machine, "button")).toEqual(["OK", "Clear"]);
});
