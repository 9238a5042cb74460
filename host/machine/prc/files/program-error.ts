export type ProgramErrorCode = "not-palm" | "damaged" | "too-large" | "no-application";

/** Files that cannot be run. The message names the source and the cause; the name and the code are public. */
export class ProgramError extends Error {
  override name = "ProgramError";

  constructor(
    readonly code: ProgramErrorCode,
    source: string,
    cause: string,
  ) {
    super(`cannot open ${source}: ${cause}`);
  }
}

export function damaged(source: string, cause: string): ProgramError {
  return new ProgramError("damaged", source, `it is damaged: ${cause}`);
}
