// Makes up input, looking at the screen so that it gets everywhere and still gets things done.
import { DIGITIZER_HEIGHT, JOYSTICKS, SCREEN_SIZE } from "../../../assembly/protocol.js";
import { takesPen, within } from "../../machine/find-control.js";
import type { HostedDevice } from "../../machine/hosted-device.js";
import { KEY_NAMES } from "../../machine/names.js";
import type { Control, ControlAddress, IdentifiedControl, KeyName } from "../../machine/types.js";
import type { Action, Point } from "../../script/steps.js";
import type { Chance } from "./chance.js";
import { dragThrough, tapAt } from "./gestures.js";
import type { Errand, Guide } from "./guide.js";
import { randomStroke } from "./strokes.js";

const MISCHIEF = {
  explore: 500,
  tap: 60,
  drag: 40,
  stroke: 25,
  key: 120,
  focus: 20,
  joystick: 120,
  type: 30,
  pen: 60,
  own: 20,
  flood: 1,
};
const PAUSES = { none: 2, wait: 3, settle: 11 };
/** One gesture in so many is mischief; the rest are sensible. */
const MOODS = [1, 1, 2, 5, 30];
const MOOD_GESTURES = 60;
const ERRAND_GESTURES = 200;
const RESTART_GESTURES = 500;
/** A restored device must think anew. */
const RESTART_GESTURES_IF_THINKING = 1500;
/** The frame, the save and a restored copy are checked around one pause in so many. */
const SNAP_GESTURES = 4;
const SNAP: Action = { kind: "snap", name: "look" };
/** Waits that end within a click, an animation, a pause, a spoken line, the cursor's blinking, and long after. */
const LONGEST_WAITS_MS = [30, 30, 300, 300, 1000, 3000, 15_000];
const DAY_MS = 24 * 60 * 60 * 1000;
const DAY_WAITS = 20_000;
const JOYSTICK_KEYS: readonly KeyName[] = ["up", "down", "left", "right", "fire", "fire", "done"];
const TEXTS = [
  "a",
  "W",
  " ",
  "7",
  "é",
  "€",
  "漢",
  "\n",
  "^1",
  "|",
  "%",
  "\u00a0",
  "WWWWWWWWW",
  "Ann Lee\n",
  "\t",
];
const MOST_DRAG_MOVES = 5;
/** More events than the core's queue holds. */
const MOST_FLOOD_GESTURES = 400;

/** How often each control has been explored, by form and id. It lasts for a whole run. */
export type Visits = Map<string, number>;

/** What a gremlin sees of the device under test. */
export interface Quarry {
  readonly device: HostedDevice;
  readonly form: string;
  readonly guide: Pick<Guide, "sensibleGesture" | "randomOwnSteps" | "randomErrand" | "leadsToThought">;
}

/** For a device that lacks some kinds of input, or whose time is costly. */
export interface Habits {
  mischief?: Partial<typeof MISCHIEF>;
  longestWaitMs?: number;
}

export class Gremlin {
  #mood = 1;
  /** It is dropped at a restart, with the device that it was for. */
  #errand?: Errand;

  constructor(
    private readonly chance: Chance,
    private readonly visits: Visits,
    private readonly mayThink: boolean,
    private readonly habits: Habits = {},
  ) {}

  /** A gesture and what follows it. */
  next(quarry: Quarry): Action[] {
    const { chance } = this;
    const steps = [...this.#gesture(quarry), ...this.#pause()];
    // Anywhere, even with the pen down.
    if (chance.oneIn(this.mayThink ? RESTART_GESTURES_IF_THINKING : RESTART_GESTURES)) {
      steps.splice(chance.below(steps.length + 1), 0, { kind: "restart" });
      this.#errand = undefined;
    }
    return steps;
  }

  #gesture(quarry: Quarry): Action[] {
    const { chance } = this;
    const { guide, device } = quarry;
    if (guide.randomErrand && chance.oneIn(ERRAND_GESTURES))
      this.#errand ??= guide.randomErrand(chance, device, this.mayThink);
    const onErrand = this.#errand?.();
    if (onErrand) return onErrand;
    this.#errand = undefined;
    if (chance.oneIn(MOOD_GESTURES)) this.#mood = chance.pick(MOODS);
    return chance.oneIn(this.#mood)
      ? this.#mischief(chance.weighted({ ...MISCHIEF, ...this.habits.mischief }), quarry)
      : guide.sensibleGesture(device);
  }

  #pause(): Action[] {
    const { chance } = this;
    const kind = chance.weighted(PAUSES);
    const { longestWaitMs = DAY_MS } = this.habits;
    const ms = chance.below(chance.oneIn(DAY_WAITS) ? longestWaitMs : chance.pick(LONGEST_WAITS_MS));
    const pause: Action[] = kind === "none" ? [] : [kind === "wait" ? { kind, ms } : { kind }];
    if (!chance.oneIn(SNAP_GESTURES)) return pause;
    // A frame can go stale only if it was drawn before the time passed.
    return pause.length ? [SNAP, ...pause, SNAP] : [SNAP];
  }

  #mischief(kind: keyof typeof MISCHIEF, quarry: Quarry): Action[] {
    const { chance } = this;
    switch (kind) {
      case "explore":
        return tapAt(this.#within(this.#leastExplored(quarry)));
      case "tap":
        return tapAt(this.#anywhere());
      case "drag":
        return dragThrough(
          Array.from({ length: 2 + chance.below(MOST_DRAG_MOVES) }, () => this.#aim(quarry)),
        );
      case "stroke":
        return randomStroke(chance).flatMap(dragThrough);
      case "key":
        return [{ kind: "press", key: chance.pick(KEY_NAMES) }];
      case "focus":
        return [{ kind: "focus", target: this.#aim(quarry) }];
      case "joystick":
        return [{ kind: "press", key: chance.pick(JOYSTICK_KEYS), joystick: chance.below(JOYSTICKS) }];
      case "type":
        return [{ kind: "type", text: chance.pick(TEXTS) }];
      case "pen":
        // Half a gesture: the pen stays down over what follows, or its events come out of order.
        return [
          chance.oneIn(3)
            ? { kind: chance.pick(["penUp", "penCancel"] as const) }
            : { kind: chance.pick(["penDown", "penMove"] as const), target: this.#aim(quarry) },
        ];
      case "own":
        return quarry.guide.randomOwnSteps(chance);
      case "flood":
        return Array.from({ length: chance.below(MOST_FLOOD_GESTURES) }, () =>
          this.#mischief(chance.pick(["tap", "explore", "key", "type"] as const), quarry),
        ).flat();
    }
  }

  #targets({ device, guide }: Quarry): IdentifiedControl[] {
    const wanted = (control: IdentifiedControl): boolean => this.mayThink || !guide.leadsToThought(control);
    return device.identifiedControls().filter((control) => takesPen(control) && wanted(control));
  }

  /** One that is untried, or else the less visited of two, which evens out the visits and still leaves any order possible. */
  #leastExplored(quarry: Quarry): Control | undefined {
    const targets = this.#targets(quarry);
    if (!targets.length) return undefined;
    const keyOf = ({ id, item }: ControlAddress): string => `${quarry.form} ${id} ${item}`;
    const visitsTo = (control: ControlAddress): number => this.visits.get(keyOf(control)) ?? 0;
    const untried = targets.filter((control) => !visitsTo(control));
    const [one, other] = [this.chance.pick(untried.length ? untried : targets), this.chance.pick(targets)];
    const control = visitsTo(one) <= visitsTo(other) ? one : other;
    this.visits.set(keyOf(control), visitsTo(control) + 1);
    return control;
  }

  #aim(quarry: Quarry): Point {
    return this.chance.oneIn(3) ? this.#anywhere() : this.#within(this.chance.pick(this.#targets(quarry)));
  }

  #within(control: Control | undefined): Point {
    if (!control) return this.#anywhere();
    // A control may reach past the edge.
    return [
      within(control.x + this.chance.below(control.width), 0, SCREEN_SIZE),
      within(control.y + this.chance.below(control.height), 0, DIGITIZER_HEIGHT),
    ];
  }

  #anywhere(): Point {
    return [this.chance.below(SCREEN_SIZE), this.chance.below(DIGITIZER_HEIGHT)];
  }
}
