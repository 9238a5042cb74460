import { saveBytes } from "../save-bytes.js";
import { checkSaveFault, checkSaveSize } from "../save-error.js";
import { DICE_IMAGE, type DiceCore, type DiceImage } from "./core.js";
import { boot, checkOptions } from "./options.js";
import { openRecord } from "./record.js";
import { readRecord } from "./record-text.js";
import type { MachineOptions } from "./types.js";

/** A core on its first screen, new or resumed. */
export async function startCore(
  options: MachineOptions,
  image: Pick<DiceImage, "start"> = DICE_IMAGE,
): Promise<DiceCore> {
  checkOptions(options);
  const core = await image.start();
  if (options.save) {
    const save = saveBytes(options.save);
    checkSaveSize(save.length);
    core.send(save);
    checkSaveFault(core.wasm.restore(save.length));
  } else if (options.record === undefined) boot(core, options);
  else {
    boot(core, { ...options, edition: "registered" });
    openRecord(core, readRecord(options.record));
  }
  return core;
}

let replaying: Promise<DiceCore> | undefined;

/** One silent core serves every replay of a record, so that a solve is done once for each run under the same rules. */
export function coreForReplays(): Promise<DiceCore> {
  replaying ??= startCore({ seed: 0, preferences: { sound: 0 } });
  return replaying;
}
