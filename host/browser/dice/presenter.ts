// The dice games, as the view shows and tells them.
import { MAX_DICE, MAX_PLAYERS, MIN_PLAYERS } from "../../../assembly/dice/protocol.js";
import { Id } from "../../machine/dice/generated/names.js";
import type { HostedMachine } from "../../machine/dice/hosted-machine.js";
import { readTable } from "../../machine/dice/reports.js";
import type { Game } from "../../machine/dice/types.js";
import { controlWithId } from "../../machine/find-control.js";
import type { Bounds, IdentifiedControl } from "../../machine/types.js";
import type { Manner } from "../element/manner.js";
import type { Presentation, Presenter } from "../element/presenter.js";
import { RingController } from "../input/ring-controller.js";
import { eventFor } from "./events.js";
import { DICE_FACE } from "./face.js";
import { Narrator, summaryOf } from "./narrator.js";
import { collectNews, type News } from "./news.js";

// Not Array.from, which old libraries replace with one that cannot map.
const DIE_KEYS = [...Array(MAX_DICE)].map((_, item) => [item + 1, { tap: { id: Id.Die, item } }]);
const SHORTCUTS = { r: { tap: { id: Id.Roll, item: 0 } }, ...Object.fromEntries(DIE_KEYS) };

const PLAYER_COUNTS = [...Array(MAX_PLAYERS - MIN_PLAYERS + 1)].map((_, more) => `${MIN_PLAYERS + more}`);
/** Those with no id head the rows of dice. */
const TABLE_TEXTS = [Id.None, Id.Player, Id.RolledPoints, Id.TurnPoints];

export const DICE_MANNER: Manner = {
  title: "5000 dice game",
  keysHelp:
    "Arrows move, Space presses, R rolls, 1 to 6 move a die, D is Done, M is the menu, S says the score, Escape goes back.",
  face: DICE_FACE,
  createController: (parts) => new RingController(parts, SHORTCUTS),
};

function nameIn({ dice }: Game, { id, item, name, value }: IdentifiedControl): string {
  if (id === Id.SeatWins) return `Wins of ${name}`;
  if (id !== Id.Die) return name;
  return value === null ? `${name}: not rolled` : `${name}: ${value}, ${dice[item]?.place}`;
}

/** With a pad for every person, each plays its own seat. With fewer they are passed around. */
export function seatOfPad({ players }: Game, pad: number, pads: number): number | undefined {
  const seats = players.flatMap(({ computer }, seat) => (computer ? [] : [seat]));
  return pads >= seats.length ? seats[pad % seats.length] : undefined;
}

export class DicePresenter implements Presenter {
  readonly #narrator = new Narrator();
  readonly #collect: () => News[];
  /** The number of players that taps still waiting in the device will set. */
  #playersAsked?: number;

  constructor(readonly device: HostedMachine) {
    this.#collect = collectNews(device);
  }

  takeEvents(isScripted: boolean): Event[] {
    const news = this.#collect();
    this.#narrator.hear(news);
    return news.flatMap((each) => eventFor(each, isScripted) ?? []);
  }

  present(controls: readonly IdentifiedControl[]): Presentation {
    const { device } = this;
    const { app, turnsEnded, discards } = device;
    const table = readTable(device.core);
    const { game } = table;
    const dice = controls.filter(({ id }) => id === Id.Die);
    // A die has no value before the turn's first roll, and while it tumbles.
    const tumbling = !game.canRoll && dice.some(({ value }) => value === null);
    return {
      app,
      title: `${app === "sam5000" ? "SAM" : ""}${DICE_MANNER.title}`,
      palette: app === "sam5000" ? "atari" : "green",
      narration: tumbling ? undefined : this.#narrator.tell(app, table, discards),
      isFlourish: tumbling,
      joystickOf: (pad, pads) => seatOfPad(device.game(), pad, pads),
      nameOf: (control) => nameIn(game, control),
      summary: app === "system" ? undefined : summaryOf(table),
      isNarrated: ({ id, role }) =>
        role === "text" && TABLE_TEXTS.includes(id) && controlWithId(controls, Id.Roll) !== undefined,
      refusal: controls.find(({ id }) => id === Id.Notice || id === Id.FieldNotice),
      round: turnsEnded + discards,
      scrolls: controls.some(({ id }) => id === Id.ScrollDown),
      tapsFor: (typed, text) =>
        text === game.players[0]?.name ? this.#answerHowMany(controls, typed) : undefined,
    };
  }

  /** SAM5000 asks aloud how many play while its field offers the first name. */
  #answerHowMany(controls: readonly IdentifiedControl[], typed: string): Bounds[] | undefined {
    const popup = controlWithId(controls, Id.Players);
    if (!popup || !PLAYER_COUNTS.includes(typed)) return undefined;
    const shown = (!this.device.takesInput && this.#playersAsked) || popup.value;
    this.#playersAsked = Number(typed);
    const steps = (this.#playersAsked - Number(shown) + PLAYER_COUNTS.length) % PLAYER_COUNTS.length;
    // The cursor follows the pen. A tap on the prompt sends it back to OK.
    return [...Array(steps).fill(popup), controlWithId(controls, Id.Prompt)];
  }
}
