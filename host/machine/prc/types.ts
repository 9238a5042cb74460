import type { KeyName } from "../types.js";

export interface ProgramOptions {
  /** Each a .prc, a .pdb, or a .zip of them. */
  files: readonly (ArrayBuffer | ArrayBufferView)[];
  /** The name of the application's database. Absent: the first application. */
  launch?: string;
  /** The handheld's clock as it starts, as in "2000-10-11T12:00:00". Absent: now. */
  date?: string;
  /** All else that a program can take for chance. Absent: unpredictable. */
  seed?: number;
  /** From `save()`, with the same files. */
  save?: ArrayBuffer | ArrayBufferView;
}

/** The buttons on the case, which can be held. */
export type ButtonName = "up" | "down" | "app1" | "app2" | "app3" | "app4";

export type ProgramKeyName = KeyName | ButtonName;

export interface ProgramFault {
  /** It needs a call or hardware that is not here; it crashed; or it gave a fatal message of its own. */
  code: "unsupported" | "crash" | "error";
  message: string;
}
