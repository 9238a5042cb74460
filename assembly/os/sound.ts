import { playTone } from "../device/speaker";
import { activeApplication } from "./application";

/** Pairs of 16-bit numbers, Hz and ms, ending in 0 Hz. */
type Tune = usize;

const NOTE_BYTES = 4;
export const MAX_VOLUME = 3;
const AMPLITUDE_BY_VOLUME: StaticArray<i32> = [0, 8, 32, 64];

function hzOf(note: usize): i32 {
  return load<u16>(note);
}

function noteCount(tune: Tune): i32 {
  let count = 0;
  while (hzOf(tune + count * NOTE_BYTES)) count++;
  return count;
}

export function playNote(tune: Tune, index: i32): void {
  assert(<u32>index < <u32>noteCount(tune), "the tune has the note");
  const note = tune + index * NOTE_BYTES;
  playTone(hzOf(note), load<u16>(note, 2), AMPLITUDE_BY_VOLUME[activeApplication().volume]);
}

export function play(tune: Tune): void {
  for (let index = 0, count = noteCount(tune); index < count; index++) playNote(tune, index);
}

export function click(): void {
  play(activeApplication().clickTune);
}

export function beep(): void {
  play(activeApplication().beepTune);
}

export function clickForKey(): void {
  if (activeApplication().clicksKeys) click();
}
