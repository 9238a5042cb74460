// What any core may call in its host. Texts are pointers to zero-terminated bytes.
import { Role, ValueKind } from "../protocol";

export declare function tone(tick: i32, hz: i32, ticks: i32, amplitude: i32): void;
/** A line starts, or started, at that tick. Its words are a byte each. */
export declare function speak(tick: i32, ticks: i32, words: usize, count: i32): void;
export declare function hushed(tick: i32): void;
/** Reset was pressed in the Fatal Alert. */
export declare function resetPressed(): void;

/** The answer to reportControls, one call a control. */
export declare function tellControl(
  id: i32,
  item: i32,
  role: Role,
  name: usize,
  x: i32,
  y: i32,
  width: i32,
  height: i32,
  enabled: bool,
  valueKind: ValueKind,
  value: i32,
): void;
