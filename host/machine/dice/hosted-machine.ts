// The dice games' machine as our own hosts see it. None of this is public.
import { Happening } from "../../../assembly/apps/protocol.js";
import { HostedDevice } from "../hosted-device.js";
import { unpredictableSeed } from "../seed.js";
import type { Speech } from "../types.js";
import { DICE_IMAGE, type DiceCore, type DiceImage } from "./core.js";
import { loadFaces } from "./load-dice.js";
import { APP_NAMES } from "./names.js";
import { seatPlayers, setPreferences } from "./options.js";
import { recordOf } from "./record.js";
import { readRules, readTable, type Table } from "./reports.js";
import type { AllRules } from "./rules.js";
import { startCore } from "./start.js";
import type { AppName, Game, MachineOptions, Preferences, Seat } from "./types.js";
import { VoiceLog } from "./voice.js";

/**
 * `points` is the roll's best for Roll, the points lost for BadRoll (which follows its Roll once
 * the dice lie still), and the points banked for TurnEnd.
 */
export type Listener = (happening: Happening, seat: number, points: number) => void;

const WORD_DIGITS = 8;

export class HostedMachine extends HostedDevice<DiceCore> {
  /** Since this machine started, in either game. */
  turnsEnded = 0;
  /** How often a game under way, or names or wins, have been thrown away. One act may count twice. */
  discards = 0;
  /** How often the player has asked for the game's link. */
  shares = 0;
  readonly #voice: VoiceLog;
  #listener?: Listener;
  #loads = 0;

  constructor(core: DiceCore) {
    super(core);
    this.#voice = new VoiceLog(core);
    core.callbacks.happened = (happening, seat, points): void => {
      if (happening === Happening.TurnEnd) this.turnsEnded++;
      if (happening === Happening.Discard) this.discards++;
      if (happening === Happening.Share) this.shares++;
      this.#listener?.(happening, seat, points);
    };
  }

  override get stateRevision(): number {
    return super.stateRevision + this.#loads;
  }

  /** Of the game that `game()` describes: 16 hexadecimal digits. */
  get gameId(): string {
    const word = (isHigh: boolean): string =>
      (this.core.wasm.gameIdWord(isHigh) >>> 0).toString(16).padStart(WORD_DIGITS, "0");
    return word(true) + word(false);
  }

  /** Makes the game on screen the match of that id, with only these seats played here. */
  joinMatch(id: string, ownSeats: number): void {
    const word = (start: number): number => Number(`0x${id.slice(start, start + WORD_DIGITS)}`);
    this.core.wasm.joinMatch(word(0), word(WORD_DIGITS), ownSeats);
  }

  /** Makes the ids of later games unpredictable, and with `isNew` those of the present ones too. */
  saltIds(isNew: boolean): void {
    this.core.wasm.saltIds(unpredictableSeed(), unpredictableSeed(), isNew);
  }

  loadDice(faces: readonly number[]): void {
    loadFaces(this.core, faces);
    this.#loads++;
  }

  game(): Game {
    return readTable(this.core).game;
  }

  record(): string {
    return recordOf(this.core);
  }

  takeSamples(): Int16Array {
    return this.#voice.takeSamples();
  }

  /** Of either game, on screen or not. */
  tableOf(app: AppName): Table {
    return readTable(this.core, APP_NAMES.indexOf(app));
  }

  /** Those in play, which a changed preference may not have reached yet. */
  rulesOf(app: AppName): AllRules {
    return readRules(this.core, APP_NAMES.indexOf(app));
  }

  /** "system" for any screen but a game's. */
  get app(): AppName | "system" {
    return APP_NAMES[this.core.wasm.activeApp()] ?? "system";
  }

  /** As the launcher would. The players sit down if that game still asks for its first name. */
  switchTo(app: AppName, players?: readonly Seat[]): void {
    const emptySeats = this.core.wasm.switchTo(APP_NAMES.indexOf(app));
    if (players?.length === emptySeats) seatPlayers(this.core, players);
  }

  /** In both games, at once. */
  setSpeedAndSound({ speed, sound }: Preferences): void {
    setPreferences(this.core, { speed, sound });
  }

  override get speaking(): Speech | undefined {
    return this.#voice.current;
  }

  override takeSpeech(): Speech[] {
    return this.#voice.take();
  }

  /** In place of any other. It runs inside the core's call: it may read the games, and must change nothing. */
  listen(listener?: Listener): void {
    this.#listener = listener;
  }
}

export async function createHostedMachine(
  options: MachineOptions = {},
  image?: DiceImage,
): Promise<HostedMachine> {
  return new HostedMachine(await startCore(options, image));
}

/** A fresh machine that shows only the Fatal Alert. */
export async function createFatalAlert(): Promise<HostedMachine> {
  const core = await DICE_IMAGE.start();
  core.wasm.showFatalAlert();
  return new HostedMachine(core);
}
