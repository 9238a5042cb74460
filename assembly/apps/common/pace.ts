// How long a game waits before it does the next thing by itself.
import { Match } from "../../dice/match";
import { Phase } from "../../dice/protocol";
import { NEVER } from "../../protocol";
import { Speed } from "../protocol";

// In ticks, by Speed.
const TUMBLE_FRAME_TICKS: StaticArray<i32> = [4, 4, 1];
const COMPUTER_PAUSE_TICKS: StaticArray<i32> = [100, 45, 2];
const BAD_ROLL_TICKS: StaticArray<i32> = [200, 150, 50];
/** The banked score shows this long before the turn passes; a double tap on Done falls in it. */
const BANKED_TICKS = 10;
/** Longer for a winning score: a slow double tap must not answer the game-over window. */
const WON_TICKS = 50;

/** NEVER while it waits for a person, whose turn goes at the medium pace. */
export function pauseTicks(match: Match, tumbling: bool, computerPlays: bool, computerSpeed: Speed): i32 {
  const phase = match.phase;
  const speed = computerPlays ? computerSpeed : Speed.Medium;
  if (phase === Phase.Over) return NEVER;
  if (tumbling) return TUMBLE_FRAME_TICKS[speed];
  if (phase === Phase.BadRoll) return BAD_ROLL_TICKS[speed];
  if (phase === Phase.Stopped) return match.topScore >= match.rules.playTo ? WON_TICKS : BANKED_TICKS;
  return computerPlays ? COMPUTER_PAUSE_TICKS[speed] : NEVER;
}
