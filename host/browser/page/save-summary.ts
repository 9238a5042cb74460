// What a save holds, for the list of games and the form of options.
import { Phase } from "../../../assembly/dice/protocol.js";
import { createHostedMachine } from "../../machine/dice/hosted-machine.js";
import { APP_NAMES } from "../../machine/dice/names.js";
import type { Table } from "../../machine/dice/reports.js";
import { PREFERENCES } from "../../machine/dice/rule-fields.js";
import type { AppName, Game, Preferences } from "../../machine/dice/types.js";

export interface Summary {
  /** The game on screen, or last on screen, and then the other if it has been begun. */
  games: [app: AppName, game: Game][];
  demo: boolean;
  extras: boolean;
  launcher: boolean;
  /** With the speed and sound of the first of `games`. */
  preferences: Preferences;
}

// As docs/saves.md describes a save. Each number read here takes one byte.
const HEADER_BYTES = 8;
const TAG_BYTES = 4;
const SECTION_HEADER_BYTES = 6;
/** The preferences come three times: chosen, in the open dialog, and in play. */
const IN_PLAY_AT = 2 * PREFERENCES.length;

function sectionOf(save: Uint8Array, tag: string): number[] {
  const view = new DataView(save.buffer, save.byteOffset, save.length);
  for (let at = HEADER_BYTES; at + SECTION_HEADER_BYTES <= save.length; ) {
    const start = at + SECTION_HEADER_BYTES;
    const end = start + view.getUint16(at + TAG_BYTES, true);
    if (String.fromCharCode(...save.subarray(at, at + TAG_BYTES)) === tag)
      return [...save.subarray(start, end)];
    at = end;
  }
  return [];
}

/** The rules in play in 5000, with the speed and sound of `app`. */
export function preferencesOf(save: Uint8Array, app: AppName): Preferences {
  const places = sectionOf(save, "5000");
  const [, sound, speed] = app === "sam5000" ? sectionOf(save, "SAM5") : [];
  const entries = PREFERENCES.map(([name, { choices }], index) => {
    const atOnce = name === "speed" || name === "sound";
    const place = atOnce ? ({ speed, sound }[name] ?? places[index]) : places[IN_PLAY_AT + index];
    return [name, choices[place as number]];
  });
  return Object.fromEntries(entries);
}

function isBegun({ game, phase }: Table): boolean {
  return phase !== Phase.Ready || game.current > 0 || game.players.some(({ score, wins }) => score || wins);
}

/** Rejects with the cause if the save cannot be opened. */
export async function summarize(save: Uint8Array): Promise<Summary> {
  const machine = await createHostedMachine({ save });
  const [demo, extras, launcher] = sectionOf(save, "SYST");
  const [, latest = 0] = sectionOf(save, "APPS");
  const app = APP_NAMES[latest] ?? "5000";
  const others = APP_NAMES.filter((other) => other !== app && isBegun(machine.tableOf(other)));
  const games = [app, ...others].map((each): [AppName, Game] => [each, machine.tableOf(each).game]);
  machine.discard();
  return {
    games,
    demo: !!demo,
    extras: !!extras,
    launcher: !!launcher,
    preferences: preferencesOf(save, app),
  };
}
