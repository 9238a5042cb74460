import { Id } from "../../generated/apps";

/** What a game tells and asks of whatever has installed itself in it. This one is nothing at all. */
export class Extension {
  /** Whether a control that is there for the extension's sake is to be shown. */
  offers(_id: Id): bool {
    return false;
  }

  get needsThought(): bool {
    return false;
  }

  think(): void {}

  /** Other people are about to sit down. */
  playersCleared(): void {}

  /** A game begins, or the number of its seats changes. */
  tableLaid(): void {}

  diceLanded(): void {}

  /** The player is done with a roll, which still lies on the table. */
  rollPlayed(_stops: bool): void {}
}
