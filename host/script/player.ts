// Plays a script. Its caller passes the time, and so plays it at once or at the pace of a clock.
import { centreOf, takesPen } from "../machine/find-control.js";
import type { HostedDevice } from "../machine/hosted-device.js";
import { controlNamed, noSuchControl } from "./controls.js";
import type { Dialect, Script, SetUp } from "./dialect.js";
import { FaultWatch } from "./fault-watch.js";
import { type Action, atLine, type Check, checkDuration, mistake, type Point, type Target } from "./steps.js";

/** The caller advances `device` by exactly `ms`, in any slices, before it asks for the next cue. */
export interface Cue<Kind extends HostedDevice = HostedDevice> {
  /** A new one after each `restart`. */
  device: Kind;
  ms: number;
  line: number;
  /** A snap, hear or expect, for a caller that wants to make it. */
  check?: Check;
}

function placeOf(device: HostedDevice, target: Target): Point {
  if (typeof target !== "string") return target;
  const controls = device.controls();
  return centreOf(
    controlNamed(controls, target) ?? mistake(noSuchControl(controls.filter(takesPen), target)),
  );
}

/** Does nothing for a step that is no input. */
export function giveInput<Kind extends HostedDevice>(
  device: Kind,
  step: Action,
  { ownSteps, ownInputs }: Dialect<SetUp, Kind>,
): void {
  const { kind } = step;
  if (kind === "penDown" || kind === "penMove" || kind === "focus")
    device[kind](...placeOf(device, step.target));
  else if (kind === "penUp" || kind === "penCancel") device[kind]();
  else if (kind === "press") device.press(step.key, step.joystick);
  else if (kind === "type") device.type(step.text);
  else if (kind === "own") ownSteps[step.command]?.give(device, step.numbers);
  else if (kind === "ownInput") ownInputs?.[step.command]?.give(device, step.choices);
}

/**
 * The first cue comes before any step, and the last after them all. Throws a ScriptError at a mistake or a fault.
 * `hand` gives each input in place of `giveInput`, by the step's index, and may take real time over it.
 */
export async function* playScript<Options extends SetUp, Kind extends HostedDevice>(
  { dialect, options, optionsLine, steps }: Script<Options, Kind>,
  hand?: (index: number) => Promise<void>,
): AsyncGenerator<Cue<Kind>, void> {
  const start = async (setUp: Options): Promise<Kind> => {
    const started = await dialect.start(setUp);
    // A save made in the middle of some thinking has that still due.
    started.advance(0);
    return started;
  };
  const restart = async (setUp: Options, now: number): Promise<Kind> => {
    if (dialect.restart) return dialect.restart(setUp, now);
    const started = await start(setUp);
    // A save does not hold how often the core's counter has started again.
    started.core.clock.carriedMs = now - started.now;
    return started;
  };
  let line = optionsLine;
  try {
    let device = await start(options);
    const startedAt = device.now;
    const pass = (ms: number): Cue<Kind> => {
      checkDuration(device.now - startedAt + ms);
      return { device, ms, line };
    };
    const watch = new FaultWatch(dialect, steps);
    yield pass(0);
    watch.check(device, -1, line);
    for (const [index, step] of steps.entries()) {
      const { kind } = step;
      line = step.line;
      if (kind === "wait") yield pass(step.ms);
      else if (kind === "snap" || kind === "hear" || kind === "expect") yield { ...pass(0), check: step };
      else if (kind === "settle") {
        dialect.beginSettling?.(device);
        for (let ms = device.msUntilWork; ms !== undefined; ms = device.msUntilWork) yield pass(ms);
      } else if (kind === "restart") {
        // The caller gets a last look at the old device, to take its sound.
        yield pass(0);
        device = await restart({ ...options, save: device.save() }, device.now);
        // And a first look at the new one, which may have stopped as it started.
        if (dialect.faultOf) yield pass(0);
      } else if (hand) await hand(index);
      else giveInput(device, step, dialect);
      watch.check(device, index, line);
    }
    yield pass(0);
  } catch (error) {
    throw atLine(line, error);
  }
}
