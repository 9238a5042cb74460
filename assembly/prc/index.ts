// The program core: a 68000, and a Palm OS that answers its calls.
import { addTime } from "../device/clock";
import { CALL_NAMES } from "../generated/call-names";
import { FIRST_SLOT, hasAnswer } from "../generated/calls";
import { Font } from "../generated/structures";
import { Input, NEVER, TICK_MS } from "../protocol";
import { entryOf } from "../toolkit/text";
import { cpu } from "./cpu/state";
import { beginMessage, lack, noteFault, stoppage } from "./fault";
import { injectPen, keys, Motion } from "./kernel/input";
import { FIRST_CALL, FIRST_LIBRARY_CALL, program, resetProcessor } from "./kernel/program";
import { task } from "./kernel/task";
import { addInput, waiting } from "./kernel/waiting";
import { beginSettling, loop, runTick, takePicture } from "./loop";
import { directory } from "./palmos/data/directory";
import { FrmHelp, SysGraffitiReferenceDialog } from "./palmos/dialogs/help";
import { SysKeyboardDialog } from "./palmos/dialogs/keyboard";
import { events } from "./palmos/events/events";
import { EvtFlushPenQueue } from "./palmos/events/keys-and-pen";
import { systemDialogs } from "./palmos/events/system-events";
import { FrmGetActiveFormID, forms } from "./palmos/forms/objects";
import { drawState } from "./palmos/graphics/windows";
import { answerRomLibrary, publishLinks } from "./palmos/links/rom-libraries";
import { handles, heaps, isHandle } from "./palmos/memory/heap";
import { resetRandom } from "./palmos/random";
import { switchRing } from "./palmos/scratch";
import { applications } from "./palmos/system/applications";
import { findLibraryCall } from "./palmos/system/libraries";
import { runErrands } from "./palmos/system/notices";
import { restoreSystemPreferences } from "./palmos/system/preferences";
import { AlmDisplayAlarm } from "./palmos/time/alarms";
import { origin } from "./palmos/time/clock";
import { Button, Fault, LAST_CALL_OF_3_3 } from "./protocol";
import { readLong } from "./space/access";
import { Address, BASE, ROM } from "./space/map";

export { addTime, now } from "../device/clock";
export { transferBuffer } from "../device/codec";
export { goLive } from "./audience";
export { focusedControl, formTop, selectionEnd, selectionStart } from "./description";
export {
  frameRevision,
  render,
  renderAfresh,
  reportCaptions,
  reportControls,
  ticksUntilWake,
} from "./display";
export { beginSettling, isListening, run, ticksUntilWork } from "./loop";
export { installBlock, installDatabase, reportDatabase } from "./palmos/data/transfer";

/** The tick count starts within so many, as if the handheld had been on for up to three hours. */
const TICKS_BEFORE = 0xfffff;
/** Under a smaller seed, a program that never seeds SysRandom gets the numbers that it would on a new Palm. */
const FIRST_SEED_WITH_HISTORY: u32 = 0x10000;
const SEED_MIXER = <i32>0x9e3779b1;
const MAX_STARTING_TICKS = 100;

function answerCall(call: i32, values: Address): i32 {
  if (FIRST_CALL + call >= FIRST_LIBRARY_CALL)
    return answerRomLibrary(FIRST_CALL + call - FIRST_LIBRARY_CALL, values);
  if (!hasAnswer(call))
    lack(
      call > LAST_CALL_OF_3_3 ? "Palm OS 3.5 or later, for the call " : "the system call ",
      entryOf(CALL_NAMES, call),
    );
  return call_indirect<i32>(FIRST_SLOT + call, values);
}

/** The application is what `installDatabase` gave. The clock is in seconds since 1904. */
export function boot(application: i32, seconds: i32, seed: i32): void {
  assert(heap.alloc(0) < BASE, "the core's own data lie below the program's memory");
  const mixed = rotl<i32>((seed + 1) * SEED_MIXER, 15) * SEED_MIXER;
  program.answer = answerCall;
  program.findLibraryCall = findLibraryCall;
  systemDialogs.openKeyboard = SysKeyboardDialog;
  systemDialogs.openHelp = FrmHelp;
  systemDialogs.openGraffitiHelp = SysGraffitiReferenceDialog;
  systemDialogs.showAlarms = AlmDisplayAlarm;
  events.runErrands = runErrands;
  origin.seconds = seconds;
  origin.ticks = (mixed >>> 8) & TICKS_BEFORE;
  resetRandom(<u32>seed < FIRST_SEED_WITH_HISTORY ? 0 : mixed, directory.databases.count);
  applications.next = application;
  publishLinks();
  restoreSystemPreferences();
  resetProcessor();
  cpu.cycles = 0;
}

/** Whether it has yet to look for input, within the time allowed for that. */
export function isStarting(): bool {
  return !stoppage.fault && !task.hasIdled && loop.settlingTicks < MAX_STARTING_TICKS;
}

export function post(input: Input, first: i32, second: i32): void {
  if (stoppage.fault) return;
  addInput(input, first, second);
  beginSettling();
}

export function postButton(button: Button, isPressed: bool): void {
  post(Input.Character, button, isPressed ? Motion.Pressed : Motion.Released);
}

export function takesInput(): bool {
  return !waiting.count;
}

export function waitingInput(): i32 {
  return waiting.count;
}

/** Any tick in which the program runs may change its data. */
export function stateRevision(): i32 {
  return loop.revision;
}

export function topFormNumber(): i32 {
  return <u32>forms.active.address < <u32>ROM ? FrmGetActiveFormID() : 0;
}

export function fault(): Fault {
  return stoppage.fault;
}

export function faultMessage(): usize {
  return stoppage.message;
}

/** After a call into the core has thrown. */
export function recover(): void {
  if (!stoppage.fault)
    noteFault(Fault.Crash, beginMessage("The program crashed: it has spoilt the system's own data"));
  takePicture();
}

/** Of the application in use; 0 at Home. It never faults, whatever a program has spoilt. */
export function applicationHeader(): usize {
  const header = isHandle(applications.main) ? readLong(applications.main) : 0;
  return header && <u32>header < <u32>ROM ? BASE + header : 0;
}

/** All of the core's state lies before the first of these, and from the second on. */
export function usedEnd(): usize {
  return BASE + heaps.usedEnd;
}

export function romStart(): usize {
  return BASE + ROM;
}

/** For a copy of the memory, so this may lose what it likes. */
export function dropAllInput(): void {
  waiting.count = 0;
  injectPen(-1, -1);
  EvtFlushPenQueue();
  keys.held = keys.unseen = keys.count = 0;
  keys.ticksUntilRepeat = NEVER;
}

/** A tick of stopping the application, as Home would. Returns false once there is none that runs. */
export function stopForATick(): bool {
  if (!applications.main || stoppage.fault) return false;
  events.isStopping = true;
  applications.next = 0;
  if (task.wakesOnInput) task.sleepTicks = 0;
  addTime(TICK_MS);
  runTick();
  return true;
}

class Looking {
  cycles: i32 = 0;
  fault: Fault = Fault.None;
  lastError: i32 = 0;
  missingSystemId: i32 = 0;
  fontId: i32 = 0;
  font: Font = Font.NONE;
}

const looking = new Looking();

/** The host reads the controls between these two, so that the program notices nothing: no time, and no fault. */
export function beginLooking(): void {
  looking.cycles = cpu.cycles;
  looking.fault = stoppage.fault;
  looking.missingSystemId = handles.missingSystemId;
  looking.lastError = directory.lastError;
  looking.fontId = drawState.fontId;
  looking.font = drawState.font;
  cpu.cycles = 0;
  switchRing(true);
}

export function endLooking(): void {
  handles.missingSystemId = looking.missingSystemId;
  directory.lastError = looking.lastError;
  drawState.fontId = looking.fontId;
  drawState.font = looking.font;
  cpu.cycles = looking.cycles;
  stoppage.fault = looking.fault;
  switchRing(false);
}
