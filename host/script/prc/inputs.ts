// The keys of a handheld with buttons on its case.
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import { BUTTON_NAMES, PROGRAM_KEY_NAMES } from "../../machine/prc/names.js";
import type { ButtonName, ProgramKeyName } from "../../machine/prc/types.js";
import type { OwnInput } from "../dialect.js";
import { type Action, mistake, type Word } from "../steps.js";
import { choose } from "../suggest.js";
import { checkEnd, items } from "../words.js";

export const KEY_MOTIONS = ["down", "up"] as const;

export function pressStep(key: ProgramKeyName): Action {
  return { kind: "ownInput", command: "press", choices: [key] };
}

export function keyStep(motion: (typeof KEY_MOTIONS)[number], button: ButtonName): Action {
  return { kind: "ownInput", command: "key", choices: [motion, button] };
}

function readPress(words: Word[]): string[] {
  const [name, ...rest] = items(words);
  const key = choose("key", name?.text, PROGRAM_KEY_NAMES);
  if (/^\d$/.test(rest[0]?.text ?? "")) mistake("a Palm program has no joysticks; give the key alone");
  checkEnd(rest);
  return [key];
}

function readKey(words: Word[]): string[] {
  const [motion, button, ...rest] = items(words);
  const choices = [
    choose("key motion", motion?.text, KEY_MOTIONS),
    choose("button", button?.text, BUTTON_NAMES),
  ];
  checkEnd(rest);
  return choices;
}

export const KEY_INPUTS: Record<string, OwnInput<HostedProgram>> = {
  press: { read: readPress, give: (palm, [key]) => palm.press(key as ProgramKeyName) },
  key: {
    read: readKey,
    give: (palm, [motion, button]) => palm[motion === "down" ? "keyDown" : "keyUp"](button as ButtonName),
  },
};
