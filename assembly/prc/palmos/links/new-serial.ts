// The serial manager that came with Palm OS 3.3. D2 says which call, and most are the older library's.
import { cpu } from "../../cpu/state";
import { lackNumbered } from "../../fault";
import { giveLong, giveWord, readLong, readWord, writeLong } from "../../space/access";
import { Address } from "../../space/map";
import { Err, Long, Rest } from "../types";
import { answerSerial, SerialCall, SerialError, serialPort, serialSettings } from "./serial";

enum Call {
  Open = 1,
  OpenInBackground,
  GetStatus = 8,
  Control = 10,
}

/** By call: the library's that takes the same arguments, or 0. */
// biome-ignore format: eight to a row
const SAME_CALLS: StaticArray<i32> = [
  0, 0, 0, SerialCall.Close, 0, 0, 0, 0,
  0, SerialCall.ClearErrors, 0, SerialCall.Send, SerialCall.SendWait, SerialCall.SendCheck, SerialCall.SendFlush, SerialCall.Receive,
  SerialCall.ReceiveWait, SerialCall.ReceiveCheck, SerialCall.ReceiveFlush, SerialCall.SetBuffer, 0, 0, SerialCall.SetWakeUp, SerialCall.PrimeWakeUp,
];

const CRADLE_PORT = 0x8000;
const INFRARED_PORT = 0x8001;
const PORT_ID = 0xc001;
const RTS_IS_ON = 0x02;
/** From 1 on, the controls set and then get each of the settings in turn. */
const SETTING_CONTROLS = 6;

function open(port: i32, values: Rest): Err {
  if (port && port !== CRADLE_PORT && port !== INFRARED_PORT) return SerialError.BadPort;
  if (serialPort.users) return SerialError.AlreadyOpen;
  giveWord(readLong(values + 8), PORT_ID);
  return answerSerial(SerialCall.Open, values + 2);
}

function control(which: i32, value: Address): Err {
  if (!which || which > SETTING_CONTROLS) lackNumbered("a control of the serial port, number ", which);
  const setting = serialSettings.address + 4 * ((which - 1) >> 1);
  if (which & 1) writeLong(setting, readLong(value));
  else giveLong(value, readLong(setting));
  return 0;
}

export function SerialDispatch(values: Rest): Long {
  const call = cpu.register<u16>(2);
  if (call < SAME_CALLS.length && SAME_CALLS[call]) return answerSerial(SAME_CALLS[call], values + 2);
  if (call === Call.Open || call === Call.OpenInBackground) return open(readLong(values), values);
  if (call === Call.Control) return control(readWord(values + 2), readLong(values + 4));
  if (call !== Call.GetStatus) lackNumbered("a call of the serial manager, number ", call);
  giveLong(readLong(values + 2), RTS_IS_ON);
  giveWord(readLong(values + 6), 0);
  return 0;
}
