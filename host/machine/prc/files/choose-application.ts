import { refuse, show } from "../../checks.js";
import { listNames } from "./archive.js";
import { viewOf } from "./bytes.js";
import { type Database, type Entry, findResource, isApplication, resourceType } from "./database.js";
import { ProgramError } from "./program-error.js";

/** Palm OS 5's native code, and Palm OS 6's. */
const ARM_TYPE = /^(armc|amdc|acod)$/i;
/** `TRAP #15`, and the number of the call. */
const EVT_GET_EVENT = 0x4e4fa11d;
const PCE_NATIVE_CALL = 0x4e4fa45a;
const CALL_BYTES = 4;
const LISTED_NAMES = 20;

function namesCall(entries: readonly Entry[], call: number): boolean {
  return entries.some(({ data }) => {
    const view = viewOf(data);
    for (let at = 0; at + CALL_BYTES <= data.length; at += 2) if (view.getUint32(at) === call) return true;
    return false;
  });
}

function sizeOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, { data }) => sum + data.length, 0);
}

/** Why an application cannot start here, if that is plain from its resources. */
function obstacleOf(application: Database): string | undefined {
  const arm = application.entries.filter((entry) => ARM_TYPE.test(resourceType(entry)));
  const code = application.entries.filter((entry) => resourceType(entry) === "code");
  const hasStart = Boolean(findResource(application, "code", 1)?.data.length);
  // 68000 code that takes no events, and calls a larger body of ARM code, is only there to start it.
  const isArm = hasStart
    ? sizeOf(arm) > sizeOf(code) && namesCall(code, PCE_NATIVE_CALL) && !namesCall(code, EVT_GET_EVENT)
    : arm.length > 0;
  if (isArm) return "it is ARM code, for Palm OS 5 or later; this handheld is a 68000 with Palm OS 3";
  return hasStart ? undefined : "it has no code to start: its resource code 1 is missing";
}

/** The application of that name, or else the first that can run. */
export function chooseApplication(databases: readonly Database[], launch?: string): Database {
  if (launch !== undefined && typeof launch !== "string") refuse("launch", launch, "an application's name");
  const applications = databases.filter(isApplication);
  const wanted = applications.filter(({ name }) => launch === undefined || name === launch);
  const chosen = wanted.find((application) => !obstacleOf(application)) ?? wanted[0];
  if (chosen) {
    const obstacle = obstacleOf(chosen);
    if (obstacle) throw new ProgramError("no-application", show(chosen.name), obstacle);
    return chosen;
  }
  const cause = applications.length
    ? `no application has that name; there is ${listNames(applications, LISTED_NAMES)}`
    : databases.length
      ? `there is no application, only data, libraries or extensions: ${listNames(databases, LISTED_NAMES)}`
      : "no files were given";
  throw new ProgramError("no-application", launch === undefined ? "the program" : show(launch), cause);
}
