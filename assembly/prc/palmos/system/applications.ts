// Launches applications: as the one that a person uses, or for a moment as a subroutine of that one.
import { AppInfo } from "../../../generated/structures";
import { A0, cpu } from "../../cpu/state";
import { callProgram, reserve } from "../../kernel/program";
import { giveLong, giveWord } from "../../space/access";
import { Address } from "../../space/map";
import { fillBytes } from "../bytes";
import { DmCloseDatabase, indexOfKind, Mode, openDatabase } from "../data/databases";
import { databaseWithId, directory } from "../data/directory";
import { resourceIn } from "../data/resources";
import { events } from "../events/events";
import { allocate, fixedArena, free, PROGRAM_OWNER, SYSTEM_OWNER } from "../memory/heap";
import { MemHandleLock, MemHandleToLocalID } from "../memory/memory";
import { Err, fourLetters, Handle, Long, SystemError, Word } from "../types";
import { makeGlobals } from "./globals";

const A5 = A0 + 5;

export const NEW_GLOBALS = 0x04;
const NEW_STACK = 0x02;
const HAS_SCREEN = 0x08;
export const AS_MAIN = NEW_STACK | NEW_GLOBALS | HAS_SCREEN;
const SUB_CALL = 0x10;
const RELOCATED = 0x80;

/** Far more than a program asks for. The system's own calls take little of it here. */
const STACK_BYTES = 0x8000;

class Applications {
  /** The one whose code is running, and the one that the person uses. */
  current: AppInfo = AppInfo.NONE;
  main: Handle = 0;
  /** What is to run next, or 0 for the launcher. */
  next: Handle = 0;
  nextCommand: i32 = 0;
  nextParameters: Address = 0;
  stack: Address = 0;
}

export const applications = new Applications();

export function resetStack(): void {
  if (!applications.stack) applications.stack = allocate(fixedArena, STACK_BYTES, SYSTEM_OWNER);
  cpu.sp = applications.stack + STACK_BYTES;
}

export function isRunnable(database: Handle): bool {
  return database !== 0 && resourceIn(database, fourLetters("code"), 1) !== 0;
}

/** Gives what its PilotMain does. */
export function launch(database: Handle, flags: i32, command: i32, parameters: Address): i32 {
  const caller = applications.current;
  const callersA5 = cpu.register<i32>(A5);
  const info = AppInfo.at(reserve(AppInfo.BYTES));
  fillBytes(info.address, AppInfo.BYTES);
  info.command = command;
  info.parameters = parameters;
  info.code = resourceIn(database, fourLetters("code"), 1);
  info.database = openDatabase(database, Mode.Read);
  info.owner = PROGRAM_OWNER;
  info.stack = applications.stack;
  info.stackEnd = applications.stack + STACK_BYTES;
  info.root = caller.address ? caller.root : info;
  info.a5 = callersA5;
  if (flags & NEW_GLOBALS) makeGlobals(info, database);
  const isOwnSubCall = caller.address !== 0 && database === applications.main;
  info.flags = flags | (flags & NEW_GLOBALS ? RELOCATED : isOwnSubCall ? SUB_CALL : 0);
  applications.current = info;
  cpu.setRegister<i32>(A5, info.a5);
  const result = callProgram(MemHandleLock(info.code), 0);
  cpu.setRegister<i32>(A5, callersA5);
  applications.current = caller;
  DmCloseDatabase(info.database);
  if (info.globals) free(info.globals);
  return result;
}

/** The program's start-up code calls this, once all is ready for it. */
export function SysAppStartup(info: Address, earlierGlobals: Address, globals: Address): Err {
  giveLong(info, applications.current.address);
  giveLong(earlierGlobals, 0);
  giveLong(globals, applications.current.globals);
  return 0;
}

/** `launch` clears up, when the start-up code returns. */
export function SysAppExit(): Err {
  return 0;
}

export function SysAppLaunch(
  _card: Word,
  localId: Long,
  flags: Word,
  command: Word,
  parameters: Address,
  result: Address,
): Err {
  const database = databaseWithId(localId);
  if (!isRunnable(database)) return SystemError.Parameter;
  giveLong(result, launch(database, flags & NEW_GLOBALS, command, parameters));
  return 0;
}

export function SysBroadcastActionCode(command: Word, parameters: Address): Err {
  const type = fourLetters("appl");
  for (let index = indexOfKind(0, type, 0, true); index >= 0; index = indexOfKind(index + 1, type, 0, true))
    SysAppLaunch(0, directory.databases.at(index), 0, command, parameters, 0);
  return 0;
}

export function SysUIAppSwitch(_card: Word, localId: Long, command: Word, parameters: Address): Err {
  if (!databaseWithId(localId)) return SystemError.Parameter;
  applications.next = databaseWithId(localId);
  applications.nextCommand = command;
  applications.nextParameters = parameters;
  events.isStopping = true;
  return 0;
}

export function SysAppLauncherDialog(): void {
  events.isStopping = true;
}

export function SysCurAppDatabase(card: Address, localId: Address): Err {
  giveWord(card, 0);
  giveLong(localId, MemHandleToLocalID(applications.main));
  return 0;
}

export function SysCurAppInfoPV20(): AppInfo {
  return applications.current;
}

export function SysGetAppInfo(root: Address, subCall: Address): AppInfo {
  const current = applications.current;
  giveLong(root, current.root.address);
  giveLong(subCall, current === current.root ? 0 : current.address);
  return current;
}

export function SysGetStackInfo(start: Address, end: Address): bool {
  giveLong(start, applications.stack);
  giveLong(end, applications.stack + STACK_BYTES);
  return cpu.sp > applications.stack;
}

export function SysSetA5(value: Long): Long {
  const earlier = cpu.register<i32>(A5);
  cpu.setRegister<i32>(A5, value);
  return earlier;
}
