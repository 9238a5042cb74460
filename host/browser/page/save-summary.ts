// What a save holds, for the list of games and the form of options.
import { ALL_SEATS, Phase } from "../../../assembly/dice/protocol.js";
import { createHostedMachine, type HostedMachine } from "../../machine/dice/hosted-machine.js";
import { APP_NAMES } from "../../machine/dice/names.js";
import type { Table } from "../../machine/dice/reports.js";
import { PREFERENCE_FIELDS, PREFERENCES } from "../../machine/dice/rule-fields.js";
import type { AppName, Game, Preferences, Rules } from "../../machine/dice/types.js";

/** Those that set no rule. */
export type Settings = Pick<Preferences, "players" | "speed" | "sound">;

/** `matchId` is that of a game that is played by link. */
export type SavedGame = [app: AppName, game: Game, matchId?: string];

export interface Summary {
  /** The game on screen, or last on screen, and then the other if it has been begun. */
  games: SavedGame[];
  demo: boolean;
  extras: boolean;
  launcher: boolean;
  locked: boolean;
  dealsByTurn: boolean;
  /** Of the first of `games`. */
  seed: number;
  settings: Settings;
  /** Those in play in 5000. */
  rules: Rules;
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

/** The number of players in play in 5000, with the speed and sound of `app`. */
export function settingsOf(save: Uint8Array, app: AppName): Settings {
  const places = sectionOf(save, "5000");
  const [, samSound, samSpeed] = app === "sam5000" ? sectionOf(save, "SAM5") : [];
  const placeOf = (name: keyof Settings, start = 0): number =>
    places[start + PREFERENCES.findIndex(([each]) => each === name)] as number;
  return {
    players: PREFERENCE_FIELDS.players.choices[placeOf("players", IN_PLAY_AT)],
    speed: PREFERENCE_FIELDS.speed.choices[samSpeed ?? placeOf("speed")],
    sound: PREFERENCE_FIELDS.sound.choices[samSound ?? placeOf("sound")],
  } as Settings;
}

/** Of the latest game. Its record would tell them, but not every game has one. */
function dealerOf({ core }: HostedMachine): Pick<Summary, "seed" | "dealsByTurn"> {
  const dealer = { seed: 0, dealsByTurn: false };
  core.callbacks.tellTerms = (_app, seed, byTurn): void => {
    Object.assign(dealer, { seed: seed >>> 0, dealsByTurn: !!byTurn });
  };
  core.callbacks.tellRoll = (): void => {};
  core.wasm.reportRecord();
  return dealer;
}

/** It leaves that game on the machine's screen, since the core tells the id of no other. */
function savedGame(machine: HostedMachine, app: AppName): SavedGame {
  const { game } = machine.tableOf(app);
  if (machine.app !== app) machine.switchTo(app);
  return [app, game, machine.core.wasm.ownSeats() === ALL_SEATS ? undefined : machine.gameId];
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
  const [locked] = sectionOf(save, "TERM");
  const summary = {
    ...dealerOf(machine),
    rules: machine.rulesOf("5000"),
    games: [app, ...others].map((each) => savedGame(machine, each)),
    demo: !!demo,
    extras: !!extras,
    launcher: !!launcher,
    locked: !!locked,
    settings: settingsOf(save, app),
  };
  machine.discard();
  return summary;
}
