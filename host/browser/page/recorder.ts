// The buttons that record and replay, and the bar that shows which of the two is under way.

import type { Preferences } from "../../machine/dice/types.js";
import type { Dialect } from "../../script/dialect.js";
import { DICE_DIALECT } from "../../script/dice/dialect.js";
import { hasCommand } from "../../script/parse.js";
import { PROGRAM } from "../../script/prc/set-up.js";
import { MAX_SCRIPT_BYTES } from "../../script/steps.js";
import { download } from "../element/download.js";
import { type Recording, record } from "../element/recording.js";
import { type Prepare, sessionOf } from "../element/session.js";
import { byId, onClick, say } from "./dom.js";
import { PAGE_DIALECT } from "./program-scripts.js";
import { startRecordReplay } from "./record-replay.js";
import { type Replay, startReplay } from "./replay.js";
import { bringIntoView, isProgramShown, onStage, palm } from "./stage.js";

let end: (() => unknown) | undefined;
let replaying = false;

/** True from before a replay's first screen until the player's own game is back. */
export function isReplaying(): boolean {
  return replaying;
}

function begin(text: string, stopLabel: string, stop: () => unknown, isProgram: boolean): void {
  end = stop;
  byId("activity").hidden = false;
  byId("activity-text").textContent = text;
  byId("activity-stop").textContent = stopLabel;
  bringIntoView(isProgram);
}

/** Ends a replay, or ends a recording and downloads it, so that none is ever lost. */
export async function endActivity(): Promise<void> {
  const stop = end;
  end = undefined;
  byId("activity").hidden = true;
  await stop?.();
  replaying = false;
}

/** A recording goes on. */
export async function endReplay(): Promise<void> {
  if (replaying) await endActivity();
}

/** From "new" it first starts afresh, as the element's `reset` does. */
async function startRecording(dialect: Dialect, from: "new" | "here"): Promise<Recording> {
  const element = onStage();
  const session = sessionOf(element);
  await element.ready;
  return new Promise((resolve, reject) => {
    const begin: Prepare = (runner) => resolve(record(runner, dialect));
    (from === "here" ? session.rewind(begin) : session.replace(undefined, begin)).catch(reject);
  });
}

async function recordFrom(from: "new" | "here"): Promise<void> {
  await endActivity();
  const isProgram = isProgramShown();
  const recording = await startRecording(isProgram ? PAGE_DIALECT : DICE_DIALECT, from);
  const stem = isProgram ? byId("program-switch").textContent : "5000";
  const warn = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", warn);
  const stop = (): void => {
    removeEventListener("beforeunload", warn);
    say(`Downloaded ${download(recording.stop(), stem, "taps")}`);
  };
  begin("Recording", "Stop and download", stop, isProgram);
  void recording.cutShort.then(() => {
    if (end !== stop) return;
    byId("activity-text").textContent = "The recording has ended: another game took its place";
    byId("activity-stop").textContent = "Download it";
  });
}

export async function replay(file: File): Promise<void> {
  await endActivity();
  // One byte past the limit is enough for the script to be refused.
  const bytes = new Uint8Array(await file.slice(0, MAX_SCRIPT_BYTES + 1).arrayBuffer());
  const isProgram = hasCommand(bytes, PROGRAM);
  const element = isProgram ? document.querySelector("palm-prc") : palm();
  if (!element)
    throw new Error(`${file.name} is of a Palm program: run that first, or drop the two together.`);
  const dialect = isProgram ? PAGE_DIALECT : DICE_DIALECT;
  const playing = await beginReplay(
    () => startReplay(element, dialect, bytes, file.name),
    file.name,
    isProgram,
  );
  await tellEnd(playing, file.name);
}

/** Resolves once its first screen is up. */
export async function replayRecord(record: string, title: string, preferences: Preferences): Promise<void> {
  await endActivity();
  let playing: Replay | undefined;
  const replaced = (): void => void (end && end === playing?.stop && endActivity());
  playing = await beginReplay(() => startRecordReplay(record, preferences, replaced), title);
  void tellEnd(playing, title);
}

async function beginReplay(start: () => Promise<Replay>, title: string, isProgram = false): Promise<Replay> {
  replaying = true;
  const playing = await start().catch((error: Error) => {
    replaying = false;
    throw error;
  });
  begin(`Replaying ${title}`, "Back to my game", playing.stop, isProgram);
  return playing;
}

async function tellEnd({ finished, stop }: Replay, title: string): Promise<void> {
  try {
    await finished;
  } finally {
    if (end === stop) byId("activity-text").textContent = `End of ${title}`;
  }
}

export function offerRecording(): void {
  onClick("record-here", () => recordFrom("here"));
  onClick("record-new", () => recordFrom("new"));
  onClick("activity-stop", async () => {
    await endActivity();
    bringIntoView(isProgramShown());
  });
}
