// Play by Link: which seats are this handheld's. The host makes and opens the links.
import { ALL_SEATS, MAX_PLAYERS } from "../../dice/protocol";
import { Id } from "../../generated/apps";
import { popupItem, showChoice } from "../../os/choices";
import { FormHandler } from "../../os/handler";
import { closeForm } from "../../os/windows";
import { game } from "../common/dice-app";
import { happened } from "../host";
import { Happening } from "../protocol";
import { extras } from "./extras";
import { nameSeat } from "./players";

/** A bit for each seat in play that a person has. */
function people(): i32 {
  let seats = 0;
  for (let seat = 0; seat < game().match.seats; seat++) seats |= i32(!game().roster.isComputer(seat)) << seat;
  return seats;
}

export class LinkHandler extends FormHandler {
  /** For a game that is not yet played by link, it proposes that the first person stays. */
  opened(): void {
    const own = game().roster.ownSeats;
    extras().draftSeats = own === ALL_SEATS ? people() & -people() : own;
  }

  prepare(): void {
    for (let seat = 0; seat < MAX_PLAYERS; seat++) {
      showChoice(Id.Where, (extras().draftSeats >> seat) & 1, true, seat);
      nameSeat(Id.Where, seat, ((people() >> seat) & 1) !== 0);
    }
  }

  select(id: Id, isHere: i32): void {
    const seats = extras().draftSeats;
    if (id === Id.Where) {
      extras().draftSeats = (seats & ~(1 << popupItem())) | (isHere << popupItem());
      return;
    }
    closeForm();
    if (id !== Id.Ok) return;
    game().roster.ownSeats = people() & ~seats ? seats : ALL_SEATS;
    happened(Happening.Share, 0, 0);
  }
}
