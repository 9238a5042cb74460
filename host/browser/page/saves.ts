// Carrying a game to another device, and putting a save on screen.
import { FormId } from "../../machine/dice/generated/names.js";
import { checkSaveSize } from "../../machine/save-error.js";
import { download } from "../element/download.js";
import type { Runner } from "../element/runner.js";
import { byId, onClick, say } from "./dom.js";
import type { Chooser } from "./options.js";
import { endActivity } from "./recorder.js";
import { optionsOfSave } from "./save-options.js";
import { summarize } from "./save-summary.js";
import { bringIntoView, gameSession, isOnStage, isProgramShown, onStage } from "./stage.js";

export const SAVE_EXTENSION = "palm5000";

/** A game that was given up is stored with the question still open. */
const QUESTIONS = [
  FormId.ConfirmNewGame,
  FormId.SamConfirmNewGame,
  FormId.OfferNewGame,
  FormId.OfferNewRules,
];

function declineToGiveUp({ device }: Runner): void {
  if (QUESTIONS.includes(device.formNumber)) device.press("escape");
}

/** The page takes on the save's own options. `near` are those to start from. */
export async function openGame(save: Uint8Array, chooser: Chooser, near = chooser.options()): Promise<void> {
  const earlier = chooser.options();
  const options = optionsOfSave(await summarize(save), near);
  await endActivity();
  const moves = !isOnStage(options);
  const unstored = gameSession().unstored();
  if (moves) chooser.choose(options);
  const session = gameSession();
  await session.replace(save, declineToGiveUp);
  const goBack = (): void => {
    chooser.choose(earlier);
    if (unstored) void gameSession().replace(unstored);
    bringIntoView();
  };
  // Under other options the earlier game has not been touched.
  if (moves) session.undo.offer(goBack);
  else chooser.choose(options);
}

export async function openSave(file: File, chooser: Chooser): Promise<void> {
  try {
    checkSaveSize(file.size);
    await openGame(new Uint8Array(await file.arrayBuffer()), chooser);
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`);
  }
  say(`Opened ${file.name}`);
  bringIntoView();
}

export function offerDownload(): void {
  onClick("download-save", async () => {
    await onStage().ready;
    const save = onStage().save().slice();
    const name = isProgramShown()
      ? download(save, `${byId("program-switch").textContent}-data`, "zip")
      : download(save, "5000", SAVE_EXTENSION);
    say(`Downloaded ${name}`);
  });
}
