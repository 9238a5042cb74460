// The smallest of cores: a number, and a button that adds one to it a moment later. It has the device
// and the toolkit, and nothing of the dice core's system or games.
import { keepClock, spendTicks, unspentTicks } from "../../../assembly/device/clock";
import {
  beginReading,
  beginWriting,
  closeSection,
  codecPosition,
  keep,
  openSection,
  transfer,
} from "../../../assembly/device/codec";
import { tellControl } from "../../../assembly/device/host";
import { clearScreen, frame } from "../../../assembly/device/screen";
import { keepSpeaker, passSpeakerTime, playTone } from "../../../assembly/device/speaker";
import { Input, Key, NEVER, Role, ValueKind } from "../../../assembly/protocol";
import { drawButton } from "../../../assembly/toolkit/looks";
import { numberText } from "../../../assembly/toolkit/text";
import { drawLines, Widget } from "../../../assembly/toolkit/widget";

export { addTime, now } from "../../../assembly/device/clock";
export { transferBuffer } from "../../../assembly/device/codec";

const DELAY_TICKS = 20;
const COUNT_ID = 1;
const ADD_ID = 2;

class Counter {
  count: i32 = 0;
  ticksLeft: i32 = NEVER;
}

const counter = new Counter();
let pressed = false;
let revision = 0;

function widget(name: string, y: i32): Widget {
  const made = new Widget();
  made.name = changetype<usize>(String.UTF8.encode(name, true));
  made.x = 50;
  made.y = y;
  made.width = 60;
  made.height = 20;
  return made;
}

const label = widget("Count", 40);
const button = widget("Add", 80);

export function post(input: Input, first: i32, second: i32): void {
  const adds = input === Input.Key ? first === Key.Fire : input === Input.PenUp && pressed;
  if (adds && counter.ticksLeft === NEVER) counter.ticksLeft = DELAY_TICKS;
  if (input === Input.PenDown) pressed = button.contains(first, second);
  else if (input !== Input.PenMove) pressed = false;
  revision++;
}

export function run(): void {
  while (unspentTicks()) {
    const ticks = counter.ticksLeft === NEVER ? unspentTicks() : min(unspentTicks(), counter.ticksLeft);
    spendTicks(ticks);
    passSpeakerTime(ticks);
    if (counter.ticksLeft === NEVER) continue;
    counter.ticksLeft -= ticks;
    if (counter.ticksLeft) continue;
    counter.ticksLeft = NEVER;
    counter.count++;
    playTone(440, 20, 32);
    revision++;
  }
}

export function renderAfresh(): usize {
  clearScreen();
  drawLines(label, numberText(counter.count));
  drawButton(button, pressed);
  return frame;
}

function tell(id: i32, role: Role, shown: Widget, kind: ValueKind): void {
  tellControl(
    id,
    0,
    role,
    shown.name,
    shown.x,
    shown.y,
    shown.width,
    shown.height,
    true,
    kind,
    counter.count,
  );
}

export function reportControls(): void {
  tell(COUNT_ID, Role.Text, label, ValueKind.Number);
  tell(ADD_ID, Role.Button, button, ValueKind.None);
}

function keepAll(): void {
  openSection("CNTR");
  keepClock();
  keepSpeaker();
  counter.count = keep(counter.count, 0, i32.MAX_VALUE);
  counter.ticksLeft = keep(counter.ticksLeft, NEVER, DELAY_TICKS);
  closeSection();
}

export function save(): i32 {
  beginWriting(transfer);
  keepAll();
  return <i32>(codecPosition() - transfer);
}

export function restore(length: i32): void {
  beginReading(transfer, transfer + length);
  keepAll();
}

export function setCount(count: i32): void {
  counter.count = count;
}

export function ticksUntilWork(): i32 {
  return counter.ticksLeft;
}

export function stateRevision(): i32 {
  return revision;
}

// It has one form, no field, no focus and nothing to think about, and takes all input at once.
function zero(): i32 {
  return 0;
}

export function focusedControl(): i32 {
  return -1;
}

export function takesInput(): bool {
  return true;
}

export function think(): void {}

export function focusAt(_x: i32, _y: i32): void {}

export {
  focusedControl as firstFocus,
  renderAfresh as render,
  stateRevision as frameRevision,
  ticksUntilWork as ticksUntilWake,
  zero as isThinking,
  zero as selectionEnd,
  zero as selectionStart,
  zero as topFormNumber,
};
