// A parsed .taps script. docs/snapshot-testing.md describes the language.
import type { KeyName } from "../machine/types.js";

export const MAX_SCRIPT_BYTES = 4_000_000;
const MAX_SCRIPT_DAYS = 30;
const MAX_SCRIPT_MS = MAX_SCRIPT_DAYS * 24 * 60 * 60 * 1000;

export type Point = readonly [x: number, y: number];

/** A place, or the name of a control. */
export type Target = Point | string;

export interface Word {
  text: string;
  quoted: boolean;
  /** Whether space came before it. */
  spaced: boolean;
}

/** A step that looks at the device and leaves it as it is. An `expect` that `stops` ends the script if it fails. */
export type Check =
  { kind: "snap" | "hear"; name: string } | { kind: "expect"; words: Word[]; stops: boolean };

/** An `own` step and an `ownInput` are those that a dialect adds. */
export type Action =
  | { kind: "penDown" | "penMove" | "focus"; target: Target }
  | { kind: "penUp" | "penCancel" | "settle" | "restart" }
  | { kind: "press"; key: KeyName; joystick?: number }
  | { kind: "type"; text: string }
  | { kind: "own"; command: string; numbers: number[] }
  | { kind: "ownInput"; command: string; choices: string[] }
  | { kind: "wait"; ms: number }
  | Check;

export function endsScript(step: Action): boolean {
  return step.kind === "expect" && step.stops;
}

/** One line gives several: a tap is pen down, pen up and settle. */
export type Step = Action & { line: number };

/** A mistake in a script. The message gives the cause; lines count from 1. */
export class ScriptError extends Error {
  override name = "ScriptError";

  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/** The device stopped at that line, and the script did not expect it to. The script itself is in order. */
export class UnexpectedFault extends ScriptError {}

/** Gives a line to a trap, and to the two errors with which the machine and the parser refuse bad input. */
export function atLine(line: number, error: unknown): unknown {
  if (error instanceof Error && error.name === "RuntimeError") {
    return new ScriptError(`the core trapped (${error.message}); this is a fault in palm5000`, line);
  }
  const refusal = error instanceof Error && /^(Range|Save)Error$/.test(error.name);
  return refusal ? new ScriptError(error.message, line) : error;
}

export function mistake(cause: string): never {
  throw new RangeError(cause);
}

export function checkDuration(ms: number): void {
  if (ms > MAX_SCRIPT_MS) mistake(`the script runs past the limit of ${MAX_SCRIPT_DAYS} simulated days`);
}
