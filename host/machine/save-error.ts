import { SaveFault, TRANSFER_BYTES } from "../../assembly/protocol.js";

const CAUSES: Record<Exclude<SaveFault, SaveFault.None>, string> = {
  [SaveFault.NotASave]: "it is not a palm5000 save, or its start is damaged",
  [SaveFault.Truncated]: "it is damaged: truncated, shorter than its header says",
  [SaveFault.TrailingBytes]: "it is damaged: longer than its header says",
  [SaveFault.Checksum]: "it is damaged: its checksum does not match",
  [SaveFault.TooNew]: "it is too new: a later version of palm5000 wrote it",
  [SaveFault.Impossible]: "it is damaged: it describes a game that cannot occur",
};

type SaveErrorCode = "damaged" | "not-a-save" | "too-new" | "too-large";

const CODES: Partial<Record<SaveFault, SaveErrorCode>> = {
  [SaveFault.NotASave]: "not-a-save",
  [SaveFault.TooNew]: "too-new",
};

/** A save that cannot be opened. The message gives the cause; the name and the code are public. */
export class SaveError extends Error {
  override name = "SaveError";

  constructor(
    cause: string,
    readonly code: SaveErrorCode = "damaged",
  ) {
    super(`cannot open the save: ${cause}`);
  }
}

export function checkSaveSize(bytes: number): void {
  if (bytes <= TRANSFER_BYTES) return;
  throw new SaveError(
    `it is too large: ${bytes} bytes, where a save has at most ${TRANSFER_BYTES}`,
    "too-large",
  );
}

/** Throws a SaveError unless the fault is None. */
export function checkSaveFault(fault: SaveFault): void {
  if (fault !== SaveFault.None) throw new SaveError(CAUSES[fault], CODES[fault]);
}
