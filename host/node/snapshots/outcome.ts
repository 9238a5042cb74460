// What a run of `palm5000 test` found.
import type { Control } from "../../machine/types.js";
import type { Box } from "../media/frame.js";
import type { UsageError } from "../usage-error.js";
import type { Mismatch, Pointers } from "./mismatch.js";

export interface Failure extends Omit<Mismatch, "kind">, Pointers {
  kind: Mismatch["kind"] | "expect" | "fault" | "mistake";
  file?: string;
  line?: number;
  /** The snapshot's. */
  name?: string;
  /** Those on the screen, if pixels differ. */
  controls?: Control[];
  remainder?: Remainder;
}

/** Of a failure that has the whole change of some groups, and is not one of their members. */
export interface Remainder {
  /** Their ids. */
  groups: string[];
  /** What still differs once their changes are made. */
  rest?: { message: string; excerpt: string[] };
}

/** The failures that one change has caused. */
export interface Group {
  id: string;
  /** Whether all have the very same patches. Otherwise they only differ in the same controls. */
  alike: boolean;
  members: Failure[];
  /** Round all that differs in any of them. */
  box: Box;
  /** Each with the number of members that differ in it, the most first. */
  controls: { role: string; name: string; snapshots: number }[];
  accept: string;
}

/** A snap, hear or expect that the run was to make. */
export interface CheckRecord {
  file: string;
  line: number;
  /** No other of its script has it. */
  name: string;
  isReached: boolean;
  /** Real time since the check before. */
  ms: number;
  failure?: Failure;
  /** The golden that --update means to write for it. */
  draft?: string;
}

/** Something that a user may have meant to be tested or tidied, and that was not. */
export interface Skipped {
  path: string;
  reason: string;
}

/** A changed font fails everything; a reader needs only so many crops and enlarged pictures. */
export const DETAILED_FAILURES = 20;

export interface Outcome {
  scripts: number;
  /** Snapshots and expectations. */
  passed: number;
  failures: Failure[];
  groups: Group[];
  /** Under --group: how many snapshots fail in some other way, and were left alone. */
  outsideGroup: number;
  checks: CheckRecord[];
  /** The paths of goldens. */
  written: string[];
  unused: string[];
  removed: string[];
  skipped: Skipped[];
}

export function emptyOutcome(): Outcome {
  return {
    scripts: 0,
    passed: 0,
    failures: [],
    groups: [],
    outsideGroup: 0,
    checks: [],
    written: [],
    unused: [],
    removed: [],
    skipped: [],
  };
}

export function mistakeFailure({ message, place }: UsageError): Failure {
  return { kind: "mistake", message, ...place };
}

export function headline({ file, line, name, message }: Failure): string {
  return [file && line ? `${file}:${line}` : file, name, message].filter(Boolean).join(": ");
}
