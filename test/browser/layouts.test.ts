import { describe, expect, test } from "vitest";
import { commandFor } from "../../host/browser/input/keys.js";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { lacksChromium } from "../support/chromium.js";
import { focusInSight } from "./focus.js";
import { type Palm, PHONE, palm5000, TABLE, useChromium } from "./visit.js";

const ROLL = { tap: { id: 1, item: 0 } };
const DIE = { tap: { id: 2, item: 1 } };

test.each([
  ["Russian", "к", "KeyR", ROLL],
  ["Russian with Caps Lock", "К", "KeyR", ROLL],
  ["Greek", "ρ", "KeyR", ROLL],
  ["Hebrew", "'", "KeyW", { key: "calculator" }],
  ["Arabic, which has two letters on a key", "لا", "KeyB", { toggle: "backlight" }],
  ["an input method", "Process", "KeyR", ROLL],
  ["Caps Lock", "R", "KeyR", ROLL],
  ["Dvorak", "r", "KeyO", ROLL],
  ["Dvorak", "p", "KeyR", undefined],
  ["Dvorak", ",", "KeyW", undefined],
  ["AZERTY", "a", "KeyQ", { key: "apps" }],
  ["AZERTY", "q", "KeyA", undefined],
  ["AZERTY", ",", "KeyM", undefined],
  ["AZERTY", "é", "Digit2", DIE],
  ["the number pad", "2", "Numpad2", DIE],
  ["Turkish F", "ı", "KeyR", undefined],
  ["Turkish F", "r", "KeyI", ROLL],
  ["a dead key", "Dead", "KeyR", undefined],
])("%s: %s at %s", (_, key, code, command) => {
  expect(commandFor({ key, code } as KeyboardEvent, false, false, { r: ROLL, 2: DIE })).toEqual(command);
});

/** As the machine has it, not as the input does. */
async function fieldOf(palm: Palm) {
  await palm.settle();
  const machine = await createHostedMachine({ save: Uint8Array.from(await palm.save()) });
  return {
    text: machine.controls().find(({ role }) => role === "textbox")?.value,
    cursor: machine.selection[1],
  };
}

async function keyboardOf(palm: Palm) {
  const devtools = await palm.page.context().newCDPSession(palm.page);
  return {
    async press(key: string, code: string, windowsVirtualKeyCode?: number) {
      await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, windowsVirtualKeyCode });
      await palm.settle();
    },
    async compose(...texts: string[]) {
      for (const text of texts) {
        const end = text.length;
        await devtools.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
        await palm.settle();
      }
    },
    commit: (text: string) => devtools.send("Input.insertText", { text }),
  };
}

describe.skipIf(lacksChromium())("keyboards of the world", () => {
  const { visit } = useChromium();

  test("Cyrillic keys roll and pick from the menu, under a Turkish locale", async () => {
    const palm = await visit(palm5000(TABLE), { locale: "tr-TR" });
    await palm.press("Tab");
    const keyboard = await keyboardOf(palm);
    await keyboard.press("к", "KeyR");
    expect(await palm.events("roll")).toHaveLength(1);
    await keyboard.press("ь", "KeyM");
    await keyboard.press("Е", "KeyT");
    expect(await palm.names()).toContain("Clear");
  });

  test("the Enter that ends a composition does not submit the name", async () => {
    const palm = await visit(palm5000());
    await palm.press("Tab", "A");
    await (await keyboardOf(palm)).press("Enter", "Enter", 229);
    expect((await fieldOf(palm)).text).toBe("A");
  });

  test("an accent that waits for its letter is not refused, and one that stays alone is", async () => {
    const palm = await visit(palm5000());
    await palm.press("Tab", "I");
    const keyboard = await keyboardOf(palm);
    await keyboard.compose("˜");
    await keyboard.commit("ñ");
    expect((await fieldOf(palm)).text).toBe("Iñ");
    expect(await palm.element.getByRole("log").textContent()).toBe("");
    await keyboard.compose("˜");
    await keyboard.commit("˜");
    expect((await fieldOf(palm)).text).toBe("Iñ");
    expect(await palm.names()).toContain("No such letter here");
    expect(await palm.control("Name").inputValue()).toBe("Iñ");
  });

  test("a composed name that is too long can still be corrected", async () => {
    const palm = await visit(palm5000());
    await palm.press("Tab");
    const keyboard = await keyboardOf(palm);
    await keyboard.compose("Bartholo", "Bartholom", "Bartholomeu");
    await keyboard.commit("Bartholomew");
    expect((await fieldOf(palm)).text).toBe("Bartholo");
  });

  test("on a phone the first tap moves the cursor, and a composed name still replaces the default", async () => {
    const palm = await visit(palm5000(), PHONE);
    await palm.page.touchscreen.tap(...(await palm.point(18, 125)));
    expect(await fieldOf(palm)).toEqual({ text: "Player 1", cursor: 3 });
    const keyboard = await keyboardOf(palm);
    await keyboard.compose("A", "An", "Ann");
    await keyboard.commit("Ann");
    await palm.page.keyboard.insertText("e");
    expect((await fieldOf(palm)).text).toBe("Anne");
    expect(await palm.control("Name").inputValue()).toBe("Anne");
  });
});

describe.skipIf(lacksChromium())("SAM5000's names", () => {
  const { visit } = useChromium();
  const SAM = palm5000('app="sam5000" seed="7"');
  const namesOf = async (palm: Palm) => (await palm.game()).players.map(({ name }) => name);

  test("Space is a space in a name, and fire on an offered name or after the cursor has moved", async () => {
    const palm = await visit(SAM);
    await palm.press("Tab", "4");
    await palm.page.keyboard.type("Mary Jo");
    await palm.press("Enter", "Space", "B", "o", "ArrowDown", "ArrowUp", "Space", "ArrowDown", "Space");
    expect(await namesOf(palm)).toEqual(["Mary Jo", "Player 2", "Bo", "SAM"]);
  });

  test("a digit answers how many play, however fast, and leaves the name and the cursor alone", async () => {
    const palm = await visit(SAM);
    await palm.press("Tab");
    for (const digits of ["3", "2", "2", "4", "243"]) {
      await palm.page.keyboard.type(digits);
      expect(await fieldOf(palm)).toEqual({ text: "Player 1", cursor: 8 });
      expect(await namesOf(palm)).toHaveLength(Number(digits.at(-1)));
      expect(await focusInSight(palm)).toBe("OK");
    }
    expect(await palm.element.getByRole("log").textContent()).toMatch(/Players: 3\..*$/);
    await palm.press("Backspace", "4", "2", "Enter", "3", "Enter");
    expect(await namesOf(palm)).toEqual(["42", "3", "Player 3"]);
  });

  test("a phone's keyboard answers it too", async () => {
    const palm = await visit(SAM, PHONE);
    await palm.control("Name").tap();
    await palm.settle();
    await palm.page.keyboard.insertText("4");
    expect((await fieldOf(palm)).text).toBe("Player 1");
    expect(await namesOf(palm)).toHaveLength(4);
  });
});
