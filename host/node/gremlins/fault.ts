/** Gremlins checks trap, hang, stuck, redraw, save and restore; a judge adds its own. `--json` prints these names. */
export type CheckName = string;

/** A broken promise. */
export class Fault extends Error {
  override name = "Fault";

  constructor(
    readonly check: CheckName,
    message: string,
  ) {
    super(message);
  }
}

export function fail(check: CheckName, message: string): never {
  throw new Fault(check, message);
}
