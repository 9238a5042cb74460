// Standard MIDI files of one track. The speaker plays one note at a time: the latest.
import { now } from "../../../device/clock";
import { MidiCallbacks, MidiOptions } from "../../../generated/structures";
import { TICK_MS } from "../../../protocol";
import { callProgram, isAbandoned, pushLong, reserve } from "../../kernel/program";
import { sleep, spend, yieldIfDue } from "../../kernel/task";
import { readByte, readLong, readWord } from "../../space/access";
import { Address } from "../../space/map";
import { DataError } from "../data/directory";
import { DmGetResource } from "../data/resources";
import { EvtSysEventAvail } from "../events/events";
import { dataOf } from "../memory/heap";
import { PrefGetPreference } from "../system/preferences";
import { Byte, Err, fourLetters, Long, Word } from "../types";
import { BAD_SOUND, hertzOf, LOUDEST, LOUDEST_VELOCITY, silence, sound } from "./sound";

enum Command {
  Play = 1,
  Measure,
}

enum Message {
  NoteOff = 0x80,
  NoteOn = 0x90,
  Program = 0xc0,
  Bend = 0xe0,
  System = 0xf0,
  Meta = 0xff,
}

const END_OF_TRACK = 0x2f;
const SET_TEMPO = 0x51;
const CHANNEL = 0x0f;
/** In a status, and in each byte of a number but its last. */
const HIGH_BIT = 0x80;
const NUMBER_BYTES = 4;
const CHUNK_HEAD_BYTES = 8;
const FORMAT_OFFSET = 8;
const DIVISION_OFFSET = 12;
const USUAL_BEAT_MICROSECONDS = 500000;
const TICK_MICROSECONDS = 1000 * TICK_MS;
const LONGEST_TICKS = 1 << 27;

const BAD_FORMAT = 0x0807;
const BAD_STREAM = 0x0808;
const INTERRUPTED = 0x0809;
/** While it waits, it calls the program this often. */
const CALLBACK_TICKS = 12;
const MESSAGE_CYCLES = 500;

function numberAt(at: Address): i32 {
  let number = 0;
  for (let index = 0; index < sizeOfNumber(at); index++)
    number = (number << 7) | (readByte(at + index) & ~HIGH_BIT);
  return number;
}

function sizeOfNumber(at: Address): i32 {
  let size = 1;
  while (size < NUMBER_BYTES && readByte(at + size - 1) & HIGH_BIT) size++;
  return size;
}

/** Gives false if the person or the program cuts it short. */
function wait(ticks: i32, isInterruptible: bool, callbacks: MidiCallbacks): bool {
  const callback = callbacks.address ? callbacks.waiting : 0;
  for (const end = now() + ticks; end - now() > 0; ) {
    if (isInterruptible && EvtSysEventAvail(true)) return false;
    if (callback) {
      pushLong(end - now());
      pushLong(callbacks.waitingData);
      pushLong(0);
      if (!(callProgram(callback, 12) & 0xff) || isAbandoned()) return false;
    }
    const left = end - now();
    if (left > 0) sleep(callback ? min(left, CALLBACK_TICKS) : left, isInterruptible);
  }
  return true;
}

/** As on a Palm, each wait is cut down to whole ticks, and a note that has begun is played out. */
function follow(
  file: Address,
  options: MidiOptions,
  channels: Address,
  callbacks: MidiCallbacks,
  plays: bool,
): Err {
  const track = file + CHUNK_HEAD_BYTES + readLong(file + 4);
  const division = readWord(file + DIVISION_OFFSET);
  let beat = USUAL_BEAT_MICROSECONDS;
  let elapsed = 0;
  let status = 0;
  let note = 0;
  let velocity = 0;
  if (readLong(track) !== fourLetters("MTrk")) return BAD_STREAM;
  if (readWord(file + FORMAT_OFFSET) || <i16>division <= 0) return BAD_FORMAT;
  for (let at = track + CHUNK_HEAD_BYTES, end = at + readLong(track + 4); at < end; ) {
    const ticks = <i32>(
      min<i64>((<i64>numberAt(at) * (beat / division)) / TICK_MICROSECONDS, LONGEST_TICKS - elapsed)
    );
    const played = plays ? min(ticks, elapsed + ticks - <i32>(<u32>options.startMs / TICK_MS)) : 0;
    if (plays && <u32>((velocity ? elapsed : elapsed + ticks) * TICK_MS) > <u32>options.endMs) break;
    elapsed += ticks;
    if (played > 0) {
      sound(hertzOf(note), played, (velocity * options.amplitude) / LOUDEST_VELOCITY);
      if (!wait(played, options.isInterruptible !== 0, callbacks)) return INTERRUPTED;
    }
    at += sizeOfNumber(at);
    const message = readByte(at) & HIGH_BIT ? readByte(at++) : status;
    const first = readByte(at);
    if (message >= Message.System) {
      const type = message === Message.Meta ? readByte(at++) : 0;
      if (type === END_OF_TRACK) break;
      if (type === SET_TEMPO) beat = readLong(at) & 0xffffff;
      at += sizeOfNumber(at) + numberAt(at);
    } else if (message) {
      const kind = message & ~CHANNEL;
      const channel = message & CHANNEL;
      const isHeard = !channels || (channel >= readByte(channels) && channel <= readByte(channels + 1));
      if (isHeard && kind === Message.NoteOn && readByte(at + 1)) {
        note = first;
        velocity = readByte(at + 1);
      } else if (isHeard && kind <= Message.NoteOn && first === note) velocity = 0;
      status = message;
      at += kind >= Message.Program && kind < Message.Bend ? 1 : 2;
    } else return BAD_STREAM;
    spend(MESSAGE_CYCLES);
    yieldIfDue();
  }
  if (!plays) options.endMs = elapsed * TICK_MS;
  return 0;
}

function usualOptions(amplitude: i32): MidiOptions {
  const options = MidiOptions.at(reserve(MidiOptions.BYTES));
  options.startMs = 0;
  options.endMs = -1;
  options.amplitude = amplitude;
  options.isInterruptible = 1;
  return options;
}

export function SndPlaySmf(
  _channel: Address,
  command: Byte,
  file: Address,
  given: MidiOptions,
  channels: Address,
  callbacks: MidiCallbacks,
): Err {
  const options = given.address ? given : usualOptions(LOUDEST);
  const plays = command === Command.Play;
  if (!file || (!plays && command !== Command.Measure)) return BAD_SOUND;
  if (readLong(file) !== fourLetters("MThd")) return BAD_STREAM;
  const error = plays && !options.amplitude ? 0 : follow(file, options, channels, callbacks, plays);
  if (error === INTERRUPTED) silence();
  if (plays && callbacks.address && callbacks.completed && !isAbandoned()) {
    pushLong(callbacks.completedData);
    pushLong(0);
    callProgram(callbacks.completed, 8);
  }
  return error;
}

/** `volume` is the choice of a preference. */
export function SndPlaySmfResource(type: Long, id: Word, volume: Byte): Err {
  const resource = DmGetResource(type, id);
  if (!resource) return DataError.CannotFind;
  return SndPlaySmf(
    0,
    Command.Play,
    dataOf(resource),
    usualOptions(PrefGetPreference(volume)),
    0,
    MidiCallbacks.NONE,
  );
}
