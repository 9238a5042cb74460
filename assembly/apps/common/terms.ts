/** What a site has laid down for both games. */
class Terms {
  /** Rules, seats and levels stay as they are, there are no hints, and each game has the same dice. */
  isLocked: bool = false;
}

export const terms = new Terms();
