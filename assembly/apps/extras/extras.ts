// Extras in one game: the coach's switch, the history that they keep of it, and their thinking.

import { closeSection, keep, keepFlag, openSection } from "../../device/codec";
import { Match } from "../../dice/match";
import { isSolved, solveSlice } from "../../dice/solver/chances";
import { Id } from "../../generated/apps";
import { FormNumber } from "../../os/forms";
import { isOpen } from "../../os/windows";
import { game } from "../common/dice-app";
import { Extension } from "../common/extension";
import { terms } from "../common/terms";
import { History } from "./history";
import { isReviewed, reviewSlice } from "./review";

export class Extras extends Extension {
  readonly history: History = new History();
  /** False where the site has hidden them. */
  isOffered: bool = true;
  coach: bool = false;
  /** Whom the review and the dice counts are about. */
  chosenSeat: i32 = 0;
  /** The seats that are this handheld's, as they stand in the open dialog. */
  draftSeats: i32 = 0;
  private readonly hintForm: FormNumber;
  private readonly reviewForm: FormNumber;

  constructor(
    readonly match: Match,
    hintForm: FormNumber,
    reviewForm: FormNumber,
  ) {
    super();
    this.hintForm = hintForm;
    this.reviewForm = reviewForm;
  }

  /** The coach's own control leads to all the other Extras. */
  offers(id: Id): bool {
    return id === Id.Coach ? this.isOffered && !terms.isLocked : this.coach;
  }

  get needsThought(): bool {
    if (isOpen(this.reviewForm)) return !isSolved(this.match) || !isReviewed(this.history);
    return isOpen(this.hintForm) && !isSolved(this.match);
  }

  think(): void {
    if (isSolved(this.match)) reviewSlice(this.match, this.history, this.chosenSeat);
    else solveSlice(this.match);
  }

  playersCleared(): void {
    this.history.clearCounts();
  }

  tableLaid(): void {
    this.chosenSeat = 0;
    this.history.beginGame();
  }

  diceLanded(): void {
    this.history.countRoll(this.match);
  }

  rollPlayed(stops: bool): void {
    this.history.addRoll(this.match, stops);
  }

  keep(): void {
    this.coach = keepFlag(this.coach);
    this.chosenSeat = keep(this.chosenSeat, 0, this.match.seats - 1);
    this.history.keep();
  }
}

/** For the handlers of Extras' forms, which run only while their game is active. */
export function extras(): Extras {
  assert(game().extension instanceof Extras, "Extras are installed in the game");
  return changetype<Extras>(game().extension);
}

export function keepExtras(first: Extras, second: Extras): void {
  if (openSection("XTRA")) {
    first.keep();
    second.keep();
    closeSection();
  } else first.history.isKept = second.history.isKept = false;
}
