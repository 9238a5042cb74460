// The notification manager. Programs tell each other of things; the system here has nothing to tell.
import { Listener, Notice } from "../../../generated/structures";
import { callProgram, isAbandoned, pushLong } from "../../kernel/program";
import { Address } from "../../space/map";
import { copyBytes } from "../bytes";
import { Roll } from "../data/directory";
import { allocate, fixedArena, free, SYSTEM_OWNER } from "../memory/heap";
import { ringAlarms } from "../time/alarms";
import { Byte, Err, Long, SystemError, Word } from "../types";
import { SysAppLaunch } from "./applications";

const MAX_LISTENERS = 64;
const MAX_DEFERRED = 15;
const NOTIFY_LAUNCH = 51;

const NOT_REGISTERED = 0x0510;
const REGISTERED = 0x0511;
const QUEUE_FULL = 0x051b;

/** The lowest priority first. */
const listeners = new Roll(MAX_LISTENERS);
const deferred = new Roll(MAX_DEFERRED);

/** 0 if there is none. */
function findListener(databaseId: i32, kind: i32, priority: i32): Address {
  for (let index = 0; index < listeners.count; index++) {
    const listener = Listener.at(listeners.at(index));
    if (listener.databaseId === databaseId && listener.kind === kind && listener.priority === <i8>priority)
      return listener.address;
  }
  return 0;
}

/** Without a callback, the application is launched. */
export function SysNotifyRegister(
  _card: Word,
  databaseId: Long,
  kind: Long,
  callback: Address,
  priority: Byte,
  data: Address,
): Err {
  if (findListener(databaseId, kind, priority)) return REGISTERED;
  const listener = Listener.at(listeners.isFull ? 0 : allocate(fixedArena, Listener.BYTES, SYSTEM_OWNER));
  if (!listener.address) return SystemError.NoFreeMemory;
  listener.databaseId = databaseId;
  listener.kind = kind;
  listener.callback = callback;
  listener.data = data;
  listener.priority = <i8>priority;
  let index = 0;
  while (index < listeners.count && Listener.at(listeners.at(index)).priority <= listener.priority) index++;
  listeners.insert(index, listener.address);
  return 0;
}

export function SysNotifyUnregister(_card: Word, databaseId: Long, kind: Long, priority: Byte): Err {
  const listener = findListener(databaseId, kind, priority);
  if (!listener) return NOT_REGISTERED;
  listeners.remove(listener);
  free(listener);
  return 0;
}

export function SysNotifyBroadcast(notice: Notice): Err {
  for (let index = 0; index < listeners.count; index++) {
    const listener = Listener.at(listeners.at(index));
    const count = listeners.count;
    if (listener.kind !== notice.kind) continue;
    notice.data = listener.data;
    if (listener.callback) {
      pushLong(notice.address);
      callProgram(listener.callback, 4);
    } else SysAppLaunch(0, listener.databaseId, 0, NOTIFY_LAUNCH, notice.address, 0);
    if (isAbandoned()) break;
    // It may have taken itself off the list.
    if (listeners.count < count && listeners.at(index) !== listener.address) index--;
  }
  return 0;
}

/** It keeps a copy of the notice, and of so many bytes of its details. */
export function SysNotifyBroadcastDeferred(notice: Notice, bytes: Word): Err {
  if (deferred.isFull) return QUEUE_FULL;
  const copy = Notice.at(allocate(fixedArena, Notice.BYTES + bytes, SYSTEM_OWNER));
  if (!copy.address) return SystemError.NoFreeMemory;
  copyBytes(copy.address, notice.address, Notice.BYTES);
  copyBytes(copy.nth(1).address, notice.details, bytes);
  if (bytes) copy.details = copy.nth(1).address;
  deferred.insert(deferred.count, copy.address);
  return 0;
}

/** What the system does while a program waits for an event. Gives the ticks until there is more, or NEVER. */
export function runErrands(): i32 {
  for (let left = deferred.count; left && deferred.count; left--) {
    const notice = deferred.at(0);
    deferred.remove(notice);
    SysNotifyBroadcast(Notice.at(notice));
    free(notice);
  }
  const ticks = ringAlarms();
  return deferred.count ? 1 : ticks;
}
