// Who sits where, and how often each has won.
import { keepEach } from "../../device/codec";
import { ALL_SEATS, Level, MAX_PLAYERS, NO_SEAT_YET } from "../../dice/protocol";
import { Texts } from "../../generated/apps";
import { keepText } from "../../os/workspace";
import { characterAt, format, isBlank, lengthOf, numberText, Text, textsMatch } from "../../toolkit/text";
import { MAX_WINS, NAME_LENGTH } from "../protocol";

const NAME_BYTES = NAME_LENGTH + 1;

export function defaultName(seat: i32): Text {
  return format(Texts.DefaultName, numberText(seat + 1));
}

export class Roster {
  readonly levels: StaticArray<Level> = new StaticArray<Level>(MAX_PLAYERS);
  readonly wins: StaticArray<i32> = new StaticArray<i32>(MAX_PLAYERS);
  /** Those that are played on this handheld. */
  ownSeats: i32 = ALL_SEATS;
  /** As typed. An empty one stands for the default name. */
  private names: usize = heap.alloc(MAX_PLAYERS * NAME_BYTES);

  constructor(readonly computerName: Text) {}

  /** People with default names and no wins. */
  clear(): void {
    memory.fill(this.names, 0, MAX_PLAYERS * NAME_BYTES);
    for (let seat = 0; seat < MAX_PLAYERS; seat++) this.levels[seat] = Level.Person;
    this.ownSeats = ALL_SEATS;
    this.clearWins();
  }

  clearWins(): void {
    for (let seat = 0; seat < MAX_PLAYERS; seat++) this.wins[seat] = 0;
  }

  get hasWins(): bool {
    let wins = 0;
    for (let seat = 0; seat < MAX_PLAYERS; seat++) wins |= this.wins[seat];
    return wins !== 0;
  }

  /** As `clear` leaves it. A default name that was merely accepted counts as none. */
  get isClear(): bool {
    for (let seat = 0; seat < MAX_PLAYERS; seat++) {
      if (this.isComputer(seat) || !textsMatch(this.nameOf(seat, MAX_PLAYERS), defaultName(seat)))
        return false;
    }
    return !this.hasWins;
  }

  addWin(seat: i32): void {
    this.wins[seat] = min(MAX_WINS, this.wins[seat] + 1);
  }

  isComputer(seat: i32): bool {
    return this.levels[seat] !== Level.Person;
  }

  /** Whether the seat is played by link. */
  isAway(seat: i32): bool {
    return this.ownSeats !== NO_SEAT_YET && !((this.ownSeats >> seat) & 1);
  }

  /** The person at this handheld is playing that seat. */
  claim(seat: i32): void {
    this.ownSeats |= 1 << seat;
  }

  /** Drops the blanks at both ends. */
  setName(seat: i32, name: Text): void {
    let start = name;
    while (isBlank(characterAt(start))) start++;
    let length = lengthOf(start);
    while (length && isBlank(characterAt(start, length - 1))) length--;
    assert(length <= NAME_LENGTH, "the name fits");
    memory.copy(this.typedName(seat), start, length);
    store<u8>(this.typedName(seat) + length, 0);
  }

  /** Computers are numbered when there are several among the seats in play. */
  nameOf(seat: i32, seats: i32): Text {
    if (!this.isComputer(seat)) {
      const typed = this.typedName(seat);
      return characterAt(typed) ? typed : defaultName(seat);
    }
    if (this.computersAmong(seats) === 1) return this.computerName;
    return format(Texts.NumberedName, this.computerName, numberText(this.computersAmong(seat + 1)));
  }

  keep(): void {
    keepEach(this.levels, MAX_PLAYERS, Level.Person, Level.Expert);
    keepEach(this.wins, MAX_PLAYERS, 0, MAX_WINS);
    for (let seat = 0; seat < MAX_PLAYERS; seat++) keepText(this.typedName(seat), NAME_LENGTH);
  }

  private typedName(seat: i32): Text {
    assert(<u32>seat < <u32>MAX_PLAYERS, "there is such a seat");
    return this.names + seat * NAME_BYTES;
  }

  private computersAmong(seats: i32): i32 {
    let count = 0;
    for (let seat = 0; seat < seats; seat++) count += <i32>this.isComputer(seat);
    return count;
  }
}
