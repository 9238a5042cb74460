// The system manager's other calls: the calls' addresses, strings from resources, and what the hardware says.
import { CALL_COUNT } from "../../../generated/call-names";
import { addressOfCall, FIRST_CALL, program } from "../../kernel/program";
import { LAST_CALL_OF_3_3 } from "../../protocol";
import { giveByte, giveLong, giveWord, readByte, readWord, writeByte, writeLong } from "../../space/access";
import { Address } from "../../space/map";
import { copyText, lengthOfText, textAfter } from "../bytes";
import { needResource } from "../data/resources";
import { dataOf } from "../memory/heap";
import { needHandle, needMemory } from "../memory/memory";
import { literal } from "../scratch";
import { Byte, Err, Handle, Long, Short, SystemError, Word } from "../types";

const UNIMPLEMENTED = 0x8a;

// In hundredths of a volt.
const FULL_BATTERY = 410;
const LOW_BATTERY = 376;
const FLAT_BATTERY = 371;
const LITHIUM_ION = 2;
const WARNING_TICKS = 12000;

class Settings {
  secondsUntilOff: i32 = 300;
  contrast: i32 = 128;
  isBacklit: bool = false;
  busyCount: i32 = 0;
}

const settings = new Settings();

/** Programs tell a call that is too new by its having the address of SysUnimplemented. */
export function SysGetTrapAddress(trap: Word): Address {
  if (trap - FIRST_CALL > LAST_CALL_OF_3_3) return addressOfCall(UNIMPLEMENTED);
  return trap >= FIRST_CALL ? addressOfCall(trap - FIRST_CALL) : 0;
}

/** The system's own use of a call does not go through a patch. */
export function SysSetTrapAddress(trap: Word, code: Address): Err {
  if (<u32>(trap - FIRST_CALL) >= <u32>CALL_COUNT) return SystemError.Parameter;
  program.patches[trap - FIRST_CALL] = code;
  return 0;
}

export function SysCopyStringResource(to: Address, id: Word): void {
  copyText(to, dataOf(needResource("tSTR", id)));
}

/** The resource has a prefix, a count, and then the texts. */
export function SysStringByIndex(id: Word, index: Word, to: Address, size: Word): Address {
  const prefix = dataOf(needResource("tSTL", id));
  const count = textAfter(prefix);
  writeByte(to, 0);
  if (!size) return to;
  const end = copyText(to, prefix, size - 1);
  if (index < readWord(count)) copyText(end, textAfter(count + 2, index), size - 1 - (end - to));
  return to;
}

export function SysFormPointerArrayToStrings(texts: Address, count: Short): Handle {
  const handle = needHandle(4 * max(1, count));
  for (let index = 0, text = texts; index < count; index++, text = textAfter(text))
    writeLong(dataOf(handle) + 4 * index, text);
  return handle;
}

export function SysGetOSVersionString(): Address {
  const version = literal("v. 3.3");
  const copy = needMemory(lengthOfText(version) + 1);
  copyText(copy, version);
  return copy;
}

export function SysBatteryInfoV20(
  sets: bool,
  low: Address,
  flat: Address,
  ticks: Address,
  kind: Address,
  isPluggedIn: Address,
): Word {
  if (sets) return FULL_BATTERY;
  giveWord(low, LOW_BATTERY);
  giveWord(flat, FLAT_BATTERY);
  giveWord(ticks, WARNING_TICKS);
  giveByte(kind, LITHIUM_ION);
  giveByte(isPluggedIn, 0);
  return FULL_BATTERY;
}

export function SysBatteryInfo(
  sets: bool,
  low: Address,
  flat: Address,
  ticks: Address,
  kind: Address,
  isPluggedIn: Address,
  percent: Address,
): Word {
  giveByte(percent, 100);
  return SysBatteryInfoV20(sets, low, flat, ticks, kind, isPluggedIn);
}

export function SysSetAutoOffTime(seconds: Word): Word {
  const earlier = settings.secondsUntilOff;
  settings.secondsUntilOff = seconds;
  return earlier;
}

export function SysLCDContrast(sets: bool, contrast: Byte): Byte {
  const earlier = settings.contrast;
  if (sets) settings.contrast = contrast;
  return earlier;
}

export function HwrBacklightV33(sets: bool, isOn: bool): bool {
  const earlier = settings.isBacklit;
  if (sets) settings.isBacklit = isOn;
  return earlier;
}

export function SysUIBusy(sets: bool, isBusy: bool): Word {
  if (sets) settings.busyCount = max(0, settings.busyCount + (isBusy ? 1 : -1));
  return settings.busyCount;
}

/** This handheld has no serial number. */
export function HwrGetROMToken(_card: Word, _token: Long, data: Address, size: Address): Err {
  giveLong(data, 0);
  giveWord(size, 0);
  return SystemError.Parameter;
}

/** It has never been synchronized, so it has no owner's name. */
export function DlkGetSyncInfo(
  succeeded: Address,
  tried: Address,
  state: Address,
  name: Address,
  log: Address,
  logLength: Address,
): Err {
  giveLong(succeeded, 0);
  giveLong(tried, 0);
  giveByte(state, 0);
  giveByte(name, 0);
  giveByte(log, 0);
  giveLong(logLength, 0);
  return 0;
}

/** Nor has it a password. */
export function PwdExists(): bool {
  return false;
}

export function PwdVerify(password: Address): bool {
  return !password || !readByte(password);
}

/** As on a real Palm, no emulator answers. */
export function HostControl(): Long {
  return 0;
}
