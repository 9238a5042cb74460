// The serial port, with nothing plugged in: what is sent is lost, and nothing ever comes.
import { SerialSettings } from "../../../generated/structures";
import { NEVER } from "../../../protocol";
import { lackNumbered } from "../../fault";
import { CYCLES_PER_TICK, notePoll, sleep, spend } from "../../kernel/task";
import { giveByte, giveLong, giveWord, readLong } from "../../space/access";
import { copyBytes } from "../bytes";
import { permanent } from "../scratch";
import { TICKS_PER_SECOND } from "../time/clock";
import { Err, Long, Rest } from "../types";

/** The library's calls. */
export enum SerialCall {
  Open = 1,
  Close,
  GetSettings = 5,
  SetSettings,
  GetStatus,
  ClearErrors,
  OldSend,
  SendWait,
  SendCheck,
  SendFlush,
  OldReceive,
  ReceiveWait,
  ReceiveCheck,
  ReceiveFlush,
  SetBuffer,
  SetWakeUp = 20,
  PrimeWakeUp,
  Send = 23,
  Receive,
}

export enum SerialError {
  BadPort = 0x0302,
  Timeout = 0x0305,
  AlreadyOpen = 0x0307,
  StillOpen,
  NotOpen,
}

/** Eight bits, one stop bit, and RTS. */
const USUAL_FLAGS = 0xd0;
const WAITS_FOR_CTS = 0x20;
const USUAL_TIMEOUT = 500;
const BITS_PER_BYTE = 10;

export const serialSettings = SerialSettings.at(permanent(SerialSettings.BYTES));

class Port {
  users: i32 = 0;
}

export const serialPort = new Port();

/** A negative timeout is for ever. */
function waitInVain(bytes: i32, timeout: i32): Err {
  notePoll();
  while (bytes && timeout < 0) sleep(NEVER, true);
  if (bytes && timeout) sleep(timeout);
  return bytes ? SerialError.Timeout : 0;
}

function send(bytes: i32): Err {
  if (serialSettings.flags & WAITS_FOR_CTS) return waitInVain(bytes, serialSettings.timeout);
  const cycles =
    (<i64>bytes * BITS_PER_BYTE * TICKS_PER_SECOND * CYCLES_PER_TICK) / max(1, serialSettings.baud);
  spend(<i32>min<u64>(cycles, TICKS_PER_SECOND * CYCLES_PER_TICK));
  return 0;
}

/** `values` are the arguments after the library's number. */
export function answerSerial(call: i32, values: Rest): Long {
  const first = readLong(values);
  const second = readLong(values + 4);
  switch (call) {
    case SerialCall.Open:
      if (serialPort.users++) return SerialError.AlreadyOpen;
      serialSettings.baud = readLong(values + 2);
      serialSettings.flags = USUAL_FLAGS;
      serialSettings.timeout = USUAL_TIMEOUT;
      return 0;
    case SerialCall.Close:
      if (!serialPort.users) return SerialError.NotOpen;
      return --serialPort.users ? SerialError.StillOpen : 0;
    case SerialCall.GetSettings:
      copyBytes(first, serialSettings.address, SerialSettings.BYTES);
      return 0;
    case SerialCall.SetSettings:
      copyBytes(serialSettings.address, first, SerialSettings.BYTES);
      return 0;
    case SerialCall.GetStatus:
      giveByte(first, 0);
      giveByte(second, 0);
      return 0;
    case SerialCall.OldSend:
      return send(second);
    case SerialCall.Send: {
      const error = send(second);
      giveWord(readLong(values + 8), error);
      return error ? 0 : second;
    }
    case SerialCall.OldReceive:
      return waitInVain(second, readLong(values + 8));
    case SerialCall.Receive:
      giveWord(readLong(values + 12), waitInVain(second, readLong(values + 8)));
      return 0;
    case SerialCall.ReceiveWait:
      return waitInVain(first, second);
    case SerialCall.SendCheck:
    case SerialCall.ReceiveCheck:
      notePoll();
      giveLong(first, 0);
      return 0;
    case SerialCall.ReceiveFlush:
      waitInVain(1, max(0, first));
      return 0;
    case SerialCall.ClearErrors:
    case SerialCall.SendWait:
    case SerialCall.SendFlush:
    case SerialCall.SetBuffer:
    case SerialCall.SetWakeUp:
    case SerialCall.PrimeWakeUp:
      return 0;
  }
  lackNumbered("a call of the serial library, number ", call);
  return 0;
}
