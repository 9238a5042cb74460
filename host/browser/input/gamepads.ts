// Real joysticks. They go to the element last used, and are polled only while one is plugged in.

/** Button numbers in the standard mapping. */
export const PAD = {
  bottom: 0,
  east: 1,
  west: 2,
  top: 3,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

export interface PadMove {
  button: number;
  isDown: boolean;
  /** Gamepad.index. */
  index: number;
  /** Its place among so many pads that are in use. */
  pad: number;
  pads: number;
}

export interface PadUser {
  /** When the player last turned to it. */
  usedAt: number;
  /** Whether a button means anything to it. */
  minds(button: number): boolean;
  move(move: PadMove): void;
  /** It will not hear of the end of the presses under way. */
  release(): void;
}

/** The left stick counts as the pad's directions. By axis, then direction. */
const AXIS_BUTTONS = [
  [PAD.left, PAD.right],
  [PAD.up, PAD.down],
] as const;
/** A stick counts from the first deflection, and until it is back within the second. */
const PUSHED = 0.6;
const RELEASED = 0.35;

/** The running elements. */
let users: PadUser[] = [];
/** By Gamepad.index. */
let held = new Map<number, Set<number>>();
/** The indexes of those that have been pressed. Browsers also list things that nobody holds. */
const used = new Set<number>();
let frameRequest = 0;
let lastUser: PadUser | undefined;

function pluggedIn(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => Boolean(pad?.connected));
  } catch {
    return []; // The page is insecure, or its permissions policy forbids gamepads.
  }
}

function buttonsOf(pad: Gamepad, before?: Set<number>): Set<number> {
  const buttons = new Set(
    pad.buttons.flatMap(({ pressed }, button) => (pressed && lastUser?.minds(button) ? button : [])),
  );
  AXIS_BUTTONS.forEach(([less, more], axis) => {
    const value = pad.axes[axis] ?? 0;
    const button = value < 0 ? less : more;
    if (Math.abs(value) > (before?.has(button) ? RELEASED : PUSHED)) buttons.add(button);
  });
  return buttons;
}

function poll(): void {
  cancelAnimationFrame(frameRequest);
  const [user] = users.sort((one, other) => other.usedAt - one.usedAt);
  const pads = user ? pluggedIn() : [];
  const [before, earlierUser] = [held, lastUser];
  lastUser = user;
  held = new Map(pads.map((pad) => [pad.index, buttonsOf(pad, before.get(pad.index))]));
  if (pads.length) frameRequest = requestAnimationFrame(poll);
  if (before.size && (user !== earlierUser || held.size < before.size)) earlierUser?.release();
  for (const index of used) if (user && !held.has(index)) used.delete(index);
  for (const [index, buttons] of held)
    if (buttons.size !== (before.get(index) ?? buttons).size) used.add(index);
  const players = pads.filter(({ index }) => used.has(index));
  players.forEach(({ index }, pad) => {
    const now = held.get(index) as Set<number>;
    // What is held when a pad is first seen is the press that woke it, not a move.
    const earlier = before.get(index) ?? now;
    for (const button of [...earlier, ...now]) {
      const isDown = now.has(button);
      if (isDown !== earlier.has(button)) user?.move({ button, isDown, index, pad, pads: players.length });
    }
  });
}

function want(user: PadUser, wants: boolean): void {
  if (wants === users.includes(user)) return;
  users = wants ? [...users, user] : users.filter((other) => other !== user);
  if (users.length) addEventListener("gamepadconnected", poll);
  else removeEventListener("gamepadconnected", poll);
  poll();
}

/** The first of our scripts on a page polls for them all, so that a press goes to one element. */
const POLLER = Symbol.for("palm5000.pads.1");

export function wantPads(user: PadUser, wants: boolean): void {
  const shared = globalThis as { [POLLER]?: typeof want };
  shared[POLLER] ??= want;
  shared[POLLER](user, wants);
}
