// Writes a trial as a .taps script.
import type { Dialect, SetUp } from "../../script/dialect.js";
import { writeSetUp } from "../../script/recorder.js";
import type { Action } from "../../script/steps.js";
import { quote } from "../../script/words.js";

/** These lines let no time pass unless they name it. Any other settles unless it ends in a time. */
const TIMELESS: readonly Action["kind"][] = ["own", "wait", "settle", "snap"];

const AIMED = { penDown: "pen down", penMove: "pen move", focus: "focus" };

function writeStep(step: Action, snaps: number): string {
  const { kind } = step;
  if (kind === "penDown" || kind === "penMove" || kind === "focus") {
    const { target } = step;
    return `${AIMED[kind]} ${typeof target === "string" ? quote(target) : target.join(" ")}`;
  }
  if (kind === "penUp" || kind === "penCancel") return kind === "penUp" ? "pen up" : "pen cancel";
  if (kind === "press") return `press ${step.key} ${step.joystick ?? ""}`.trim();
  if (kind === "type") return `type ${quote(step.text, true)}`;
  if (kind === "own") return `${step.command} ${step.numbers.join(" ")}`;
  if (kind === "ownInput") return `${step.command} ${step.choices.join(" ")}`;
  if (kind === "wait") return `wait ${step.ms}ms`;
  return kind === "snap" ? `snap look-${snaps}` : kind;
}

export interface Played {
  guide: { dialect: Dialect };
  options: SetUp;
  steps: readonly Action[];
}

export function writeScript({ guide, options, steps }: Played, heading: string): string {
  let snaps = 0;
  const lines = steps.map((step) => {
    const line = writeStep(step, step.kind === "snap" ? ++snaps : snaps);
    return TIMELESS.includes(step.kind) ? line : `${line} +0ms`;
  });
  // A script settles before its first step unless that is a wait, and a trial does not.
  if (lines[0] !== "settle") lines.unshift("wait 0ms");
  const play = `${lines.join("\n")}\n`
    .replace(/^pen down (.*) \+0ms\npen up/gm, "tap $1")
    .replace(/ \+0ms\n(?:settle|wait (.*))/g, (_, time) => (time ? ` +${time}` : ""));
  return [`# ${heading.replace(/[\s\p{Cc}]+/gu, " ")}`, ...writeSetUp(options, guide.dialect), "", play].join(
    "\n",
  );
}
