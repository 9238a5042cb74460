// Walks every screen by keys, with the element's own ring and no browser.
import { expect, test } from "vitest";
import { Ring } from "../../host/browser/input/ring.js";
import { FORM_NAMES } from "../../host/machine/dice/generated/names.js";
import { createHostedMachine, type HostedMachine } from "../../host/machine/dice/hosted-machine.js";
import type { MachineOptions } from "../../host/machine/dice/index.js";
import { takesPen } from "../../host/machine/find-control.js";
import type { KeyName } from "../../host/machine/types.js";

/** The title opens the menu, as M does. Left and Right open a menu's pull-downs, and a field has the cursor. */
const NEED_NO_FOCUS = ["text", "title", "menu", "textbox"];
const COMPUTERS = [{ computer: "novice" }, { computer: "classic" }] as const;

function settle(device: HostedMachine) {
  device.settle();
  const ring = new Ring((_, x, y) => device.focus(x, y));
  ring.keep({ device, controls: device.identifiedControls() });
}

async function start(options: MachineOptions, ...taps: string[]) {
  const machine = await createHostedMachine({ seed: 7, ...options });
  for (const name of taps) {
    machine.settle();
    if (name === "menu") machine.press(name);
    else machine.tap(name);
  }
  settle(machine);
  return machine.save();
}

test("keys reach every control of every screen, and something always has the focus", async () => {
  const players = ["Ann", "Bob"];
  const coach = ["menu", "Extras", "Coach"];
  const saves = await Promise.all([
    start({ players }, ...coach, "Coach", "OK", "Roll"),
    start({ players, app: "sam5000" }, "Roll"),
    start({ players: COMPUTERS }, ...coach, "Coach", "OK"),
    start({ players: COMPUTERS, app: "sam5000" }, ...coach, "Back to the game"),
    start({}),
    start({}, "menu", "Extras", "Keyboard"),
    start({ players }, "Roll", "menu", "New Game"),
    start({ app: "sam5000" }),
    start({ players, edition: "demo" }, "menu", "Preferences", "600"),
    start({ players }, "Roll", "menu", "Preferences", "600", "OK"),
    start({ players }, "Roll", "menu", "Extras", "House Rules", "Farkle", "OK"),
    start({ players }, "menu", "Extras", "House Rules", "10000", "Three 1s", "+500", "OK"),
    start({ players, locked: true }, "menu", "Preferences", "600"),
  ]);
  const forms = new Set<string>();
  const queued = new Set<string>();
  const press = (machine: HostedMachine, key: KeyName) => {
    machine.press(key);
    settle(machine);
  };
  const enqueue = (machine: HostedMachine) => {
    const shape = `${machine.formNumber} ${machine.controls().filter(takesPen).length}`;
    if (!queued.has(shape)) saves.push(machine.save());
    queued.add(shape);
  };
  const branch = async (from: HostedMachine, key: KeyName) => {
    const machine = await createHostedMachine({ save: from.save() });
    press(machine, key);
    enqueue(machine);
    machine.discard();
  };
  for (const save of saves) {
    const machine = await createHostedMachine({ save });
    const form = FORM_NAMES[machine.formNumber];
    const controls = machine.identifiedControls();
    const address = ({ id, item, name }) => (id ? `${id} ${item}` : name);
    forms.add(form);
    for (const key of ["menu", "apps"] as const) await branch(machine, key);
    const reached = new Set<string>();
    const sweep = (key: KeyName): KeyName[] => controls.map(() => key);
    for (const key of [...sweep("down"), "right", "down", ...sweep("right")] as const) {
      const focused = machine.identifiedControls()[machine.focusedControl];
      expect(focused ?? controls.find(({ role }) => role === "textbox"), form).toBeDefined();
      if (focused && !reached.has(address(focused))) {
        reached.add(address(focused));
        await branch(machine, "fire");
      }
      press(machine, key);
      if (FORM_NAMES[machine.formNumber] !== form) break;
    }
    enqueue(machine);
    // Until the dice are thrown, SAM5000's cursor keeps to Roll. Left from the dice opens its hint.
    const isOffered = ({ role, name, enabled }) =>
      !NEED_NO_FOCUS.includes(role) &&
      (form !== "SamTable" || (name !== "Hint" && (enabled || machine.game().rolledPoints > 0)));
    expect(
      controls.filter((each) => isOffered(each) && !reached.has(address(each))),
      form,
    ).toEqual([]);
    machine.discard();
  }
  // Only a crash leads to the first two, and only the pen to the bar with no pull-down.
  expect(Object.values(FORM_NAMES).filter((form) => !forms.has(form))).toEqual([
    "Blank",
    "FatalAlert",
    "TableMenu",
  ]);
});
