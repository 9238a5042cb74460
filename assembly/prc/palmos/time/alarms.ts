// The alarm manager. An alarm that falls due launches its application at once, while the one in use
// waits for an event, and again to show itself when that one hands the alarm's key to the system.
import { now, sooner } from "../../../device/clock";
import { Alarm } from "../../../generated/structures";
import { NEVER } from "../../../protocol";
import { callProgram, isAbandoned, pushLong, pushWord, release, reserve } from "../../kernel/program";
import { giveLong } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes, fillBytes } from "../bytes";
import { Character, COMMAND } from "../characters";
import { EvtEnqueueKey } from "../events/keys-and-pen";
import { permanent } from "../scratch";
import { SysAppLaunch } from "../system/applications";
import { Err, Long, Word } from "../types";
import { SECONDS_PER_DAY } from "./calendar";
import { TICKS_PER_SECOND, TimGetSeconds } from "./clock";

const CAPACITY = 20;
const TABLE_FULL = 0x0902;
/** In place of a card's number: the owner is a function, not a database. */
const PROCEDURE = 0x8000;

enum Launch {
  Triggered = 6,
  Display,
}

/** One with no time is free. */
const table = Alarm.at(permanent(CAPACITY * Alarm.BYTES));

class Alarms {
  isMuted: bool = false;
  /** Until the last that is set, so that a program with none pays nothing. */
  used: i32 = 0;
}

const alarms = new Alarms();

/** Null if it has none that is still to ring. */
function alarmOf(card: i32, owner: i32): Alarm {
  for (let index = 0; index < alarms.used; index++) {
    const alarm = table.nth(index);
    if (alarm.seconds && !alarm.hasRung && alarm.card === card && alarm.owner === owner) return alarm;
  }
  return Alarm.NONE;
}

/** It takes the place of the owner's earlier one. A time of 0 cancels that. */
export function AlmSetAlarm(card: Word, owner: Long, reference: Long, seconds: Long): Err {
  if (alarmOf(card, owner).address) alarmOf(card, owner).seconds = 0;
  if (!seconds) return 0;
  let index = 0;
  while (index < CAPACITY && table.nth(index).seconds) index++;
  if (index === CAPACITY) return TABLE_FULL;
  const alarm = table.nth(index);
  alarm.reference = reference;
  alarm.seconds = seconds;
  alarm.hasRung = 0;
  alarm.card = card;
  alarm.owner = owner;
  alarms.used = max(alarms.used, index + 1);
  return 0;
}

export function AlmGetAlarm(card: Word, owner: Long, reference: Address): Long {
  const alarm = alarmOf(card, owner);
  if (!alarm.address) return 0;
  giveLong(reference, alarm.reference);
  return alarm.seconds;
}

export function AlmCancelAll(): void {
  fillBytes(table.address, CAPACITY * Alarm.BYTES);
}

export function AlmEnableNotification(isEnabled: bool): void {
  alarms.isMuted = !isEnabled;
}

/** The owner is given a copy, since it may set its next alarm meanwhile. */
function tell(alarm: Alarm, launch: Launch): void {
  const copy = Alarm.at(reserve(Alarm.BYTES));
  const isProcedure = alarm.card === PROCEDURE;
  alarm.hasRung = 1;
  copyBytes(copy.address, alarm.address, Alarm.BYTES);
  if (isProcedure || launch === Launch.Display) alarm.seconds = 0;
  if (isProcedure) {
    pushLong(copy.address);
    pushWord(0);
    callProgram(copy.owner, 6);
  } else if (SysAppLaunch(0, copy.owner, 0, launch, copy.address, 0)) alarm.seconds = 0;
  else if (launch === Launch.Triggered && copy.isDone) alarm.seconds = 0;
  else if (launch === Launch.Triggered) EvtEnqueueKey(Character.Alarm, 0, COMMAND);
  if (!isAbandoned()) release(Alarm.BYTES);
}

/** Gives the ticks until it should be called again, or NEVER. */
export function ringAlarms(): i32 {
  for (let index = 0; index < alarms.used && !alarms.isMuted; index++) {
    const alarm = table.nth(index);
    if (alarm.seconds && !alarm.hasRung && <u32>alarm.seconds <= <u32>TimGetSeconds())
      tell(alarm, Launch.Triggered);
  }
  let ticks = NEVER;
  for (let index = 0; index < alarms.used && !alarms.isMuted; index++) {
    const alarm = table.nth(index);
    const left = max<u32>(alarm.seconds, TimGetSeconds()) - <u32>TimGetSeconds();
    if (alarm.seconds && !alarm.hasRung)
      ticks = sooner(
        ticks,
        max(1, <i32>min<u32>(left, SECONDS_PER_DAY) * TICKS_PER_SECOND - (now() % TICKS_PER_SECOND)),
      );
  }
  return ticks;
}

export function AlmDisplayAlarm(mayShow: bool): bool {
  let hasAny = false;
  for (let index = 0; index < alarms.used; index++) {
    if (!table.nth(index).seconds || !table.nth(index).hasRung) continue;
    hasAny = true;
    if (mayShow) tell(table.nth(index), Launch.Display);
  }
  return hasAny;
}
