// The sound manager: tones, and the system's own sounds.
import { now } from "../../../device/clock";
import { tone } from "../../../device/host";
import { toneTicks } from "../../../device/speaker";
import { SoundCommand } from "../../../generated/structures";
import { sleep } from "../../kernel/task";
import { giveWord, readWord } from "../../space/access";
import { Address } from "../../space/map";
import { Byte, Err } from "../types";

enum Command {
  Tone = 1,
  StartNote,
  StartTone,
  Quiet,
}

enum SystemSound {
  Information = 1,
  StartUp = 4,
  Alarm,
  Click = 7,
}

export const BAD_SOUND = 0x0801;
export const LOUDEST = 64;
export const LOUDEST_VELOCITY = 127;
const LOWEST_HZ = 32;
const HIGHEST_HZ = 20000;

const CLICK_HZ = 200;
const CLICK_MS = 9;
const BEEP_HZ = 500;
const START_UP_HZ = 1000;
const BEEP_MS = 70;
/** Hertz and milliseconds, played three times. */
const ALARM: StaticArray<i32> = [2400, 100, 2000, 400];
const ALARM_REST_TICKS = 15;

/** The octave from MIDI note 120 up, in hertz. */
const TOP_OCTAVE: StaticArray<u16> = [
  8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804,
];
const TOP_OCTAVE_NUMBER = 10;

class Volumes {
  alarm: i32 = LOUDEST;
  system: i32 = LOUDEST;
  master: i32 = LOUDEST;
}

const volumes = new Volumes();

export function hertzOf(note: i32): i32 {
  const octavesDown = TOP_OCTAVE_NUMBER - (note & LOUDEST_VELOCITY) / TOP_OCTAVE.length;
  return (
    (<i32>TOP_OCTAVE[(note & LOUDEST_VELOCITY) % TOP_OCTAVE.length] + ((1 << octavesDown) >> 1)) >>
    octavesDown
  );
}

export function sound(hz: i32, ticks: i32, amplitude: i32): void {
  if (hz > 0 && amplitude && ticks)
    tone(now(), min(max(hz, LOWEST_HZ), HIGHEST_HZ), ticks, min(amplitude, LOUDEST));
}

/** The speaker has one voice, so any tone ends the one before. */
export function silence(): void {
  tone(now(), 0, 0, 0);
}

/** It takes no time at all at amplitude 0. */
function soundAndWait(hz: i32, ms: i32, amplitude: i32): void {
  sound(hz, toneTicks(ms), amplitude);
  if (amplitude) sleep(toneTicks(ms));
}

export function SndDoCmd(_channel: Address, command: SoundCommand): Err {
  const kind = command.kind;
  if (kind === Command.Tone) soundAndWait(command.pitch, command.ms, command.amplitude);
  else if (kind === Command.StartTone) sound(command.pitch, toneTicks(command.ms), command.amplitude);
  else if (kind === Command.StartNote)
    sound(hertzOf(command.pitch), toneTicks(command.ms), (command.amplitude * LOUDEST) / LOUDEST_VELOCITY);
  else if (kind === Command.Quiet) silence();
  else return BAD_SOUND;
  return 0;
}

export function click(): void {
  sound(CLICK_HZ, toneTicks(CLICK_MS), volumes.system);
}

export function beep(): void {
  sound(BEEP_HZ, toneTicks(BEEP_MS), volumes.system);
}

export function SndPlaySystemSound(which: Byte): void {
  if (which === SystemSound.Click) click();
  else if (which === SystemSound.StartUp) sound(START_UP_HZ, toneTicks(BEEP_MS), volumes.system);
  else if (which !== SystemSound.Alarm) beep();
  for (let count = 0; which === SystemSound.Alarm && count < 3; count++) {
    for (let at = 0; at < ALARM.length; at += 2) soundAndWait(ALARM[at], ALARM[at + 1], volumes.alarm);
    sleep(ALARM_REST_TICKS);
  }
}

export function SndGetDefaultVolume(alarm: Address, system: Address, master: Address): void {
  giveWord(alarm, volumes.alarm);
  giveWord(system, volumes.system);
  giveWord(master, volumes.master);
}

export function SndSetDefaultVolume(alarm: Address, system: Address, master: Address): void {
  if (alarm) volumes.alarm = readWord(alarm);
  if (system) volumes.system = readWord(system);
  if (master) volumes.master = readWord(master);
}
