// Public names. Scripts read them without loading the core.
import { KEY_NAMES } from "../names.js";
import type { ButtonName, ProgramFault, ProgramKeyName } from "./types.js";

/** From Button.Up on. */
export const BUTTON_NAMES: readonly ButtonName[] = ["up", "down", "app1", "app2", "app3", "app4"];
export const PROGRAM_KEY_NAMES: readonly ProgramKeyName[] = [...new Set([...KEY_NAMES, ...BUTTON_NAMES])];
export const FAULT_NAMES: readonly ProgramFault["code"][] = ["unsupported", "crash", "error"];
