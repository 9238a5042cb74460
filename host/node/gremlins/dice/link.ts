// A game that is played by link: the handheld plays its own seats, and no others.
import { ALL_SEATS, NO_SEAT_YET, Phase } from "../../../../assembly/dice/protocol.js";
import { FormId, Id } from "../../../machine/dice/generated/names.js";
import type { HostedMachine } from "../../../machine/dice/hosted-machine.js";
import type { Game } from "../../../machine/dice/types.js";
import type { IdentifiedControl } from "../../../machine/types.js";
import { fail } from "../fault.js";
import { wayToItem } from "./menus.js";
import type { Dialog } from "./ok-watch.js";

/** The place of "Here" among a seat's choices. */
const HERE_ITEM = 1;
const HERE = "Here";

/** A bit for each seat that is played elsewhere. None while turns from elsewhere are being shown. */
export function awaySeats({ core: { wasm } }: HostedMachine): number {
  const own = wasm.ownSeats();
  return own === NO_SEAT_YET || wasm.rollsToShow() ? 0 : ~own & ALL_SEATS;
}

function isAwayTurn({ players, current }: Game, away: number): boolean {
  return !players[current]?.computer && Boolean((away >> current) & 1);
}

/** Whether the game on screen can go on only elsewhere. */
export function waitsForLink(machine: HostedMachine): boolean {
  const { app } = machine;
  const away = awaySeats(machine);
  if (!away || app === "system") return false;
  const { game, phase } = machine.tableOf(app);
  return phase <= Phase.Choosing && isAwayTurn(game, away);
}

/** The next control on the way to playing every seat here, from a menu on. */
export function wayToPlayHere(controls: readonly IdentifiedControl[]): IdentifiedControl | undefined {
  const isNext = ({ id, item, role, value }: IdentifiedControl): boolean =>
    id === Id.Where && (role === "option" ? item === HERE_ITEM : value !== HERE);
  return controls.find(isNext) ?? wayToItem(controls, Id.Link);
}

/** Holds the core's seats to those that Play by Link showed. With nobody here, whoever rolls first takes that seat. */
export function checkSeatsChosen(machine: HostedMachine, { form, controls }: Dialog): void {
  if ((form !== FormId.Link && form !== FormId.SamLink) || machine.core.wasm.rollsToShow()) return;
  const seats = controls.filter(({ id }) => id === Id.Where);
  if (seats.every(({ value }) => value !== HERE)) return;
  for (const { item, value } of seats) {
    const isHere = !((awaySeats(machine) >> item) & 1);
    if (isHere !== (value === HERE)) fail("link", `seat ${item} was set to "${value}", and is not played so`);
  }
}

/** The seat on turn has just rolled or stopped. `away` is as it was before the step. */
export function checkOwnSeat(game: Game, away: number): void {
  if (isAwayTurn(game, away)) fail("link", `seat ${game.current} is played by link, and was played here`);
}
