// The lines that play the machine or look at it, as actions.
import { DIGITIZER_HEIGHT, JOYSTICKS, SCREEN_SIZE } from "../../assembly/protocol.js";
import { checkCoordinate, checkInteger } from "../machine/checks.js";
import { KEY_NAMES } from "../machine/names.js";
import { type Action, mistake, type Point, type Target, type Word } from "./steps.js";
import { choose, cite, fold } from "./suggest.js";
import { checkEnd, duration, items, phrase, wholeNumber } from "./words.js";

type Reader = (words: Word[]) => Action[];

/** Ends an `expect` whose failure ends the script. */
export const OR_STOP = "or stop";

const NUMBER = /^-?\d+(\.\d+)?$/;

/** Undefined unless the words are two or more bare numbers; one alone is a name, such as 5000. */
function readPoints(words: Word[]): Point[] | undefined {
  const list = items(words);
  if (list.length < 2 || list.some(({ text, quoted }) => quoted || !NUMBER.test(text))) return undefined;
  if (list.length % 2) mistake(`${list.length} numbers do not make places; give an x and a y for each`);
  return Array.from({ length: list.length / 2 }, (_, index) => [
    checkCoordinate("x", Number(list[2 * index]?.text), SCREEN_SIZE),
    checkCoordinate("y", Number(list[2 * index + 1]?.text), DIGITIZER_HEIGHT),
  ]);
}

function readTarget(words: Word[]): Target {
  const points = readPoints(words) ?? [phrase(words)];
  return (points.length === 1 && points[0]) || mistake("give one control's name, or one x and y");
}

function readWait(words: Word[]): Action {
  const text = phrase(words);
  const ms = duration(text) ?? mistake(`${cite(text)} is not a length of time, such as 250ms or 1.5s`);
  return { kind: "wait", ms };
}

function alone(action: Action, rest: Word[]): Action[] {
  checkEnd(rest);
  return [action];
}

function readTap(words: Word[]): Action[] {
  const at = words.findLastIndex(({ text, quoted }) => !quoted && fold(text) === "for");
  const held = at > 0 && /^[\d.]/.test(words[at + 1]?.text ?? "");
  const hold = held ? [readWait(words.splice(at).slice(1))] : [];
  return [{ kind: "penDown", target: readTarget(words) }, ...hold, { kind: "penUp" }];
}

function readDrag(words: Word[]): Action[] {
  const points = readPoints(words) ?? [];
  if (points.length < 2) mistake("drag takes two or more places, such as: drag 10 20 90 20");
  const stroke = points.map((target, index): Action => ({ kind: index ? "penMove" : "penDown", target }));
  return [...stroke, { kind: "penUp" }];
}

function readPen([first, ...words]: Word[]): Action[] {
  const motion = choose("pen motion", first?.text, ["down", "move", "up", "cancel"]);
  if (motion === "up" || motion === "cancel") {
    return alone({ kind: motion === "up" ? "penUp" : "penCancel" }, words);
  }
  return [{ kind: motion === "down" ? "penDown" : "penMove", target: readTarget(words) }];
}

function readPress(words: Word[]): Action[] {
  const [name, number, ...extra] = items(words);
  const key = choose("key", name?.text, KEY_NAMES);
  const joystick =
    number && checkInteger("joystick", wholeNumber("a joystick", number.text), 0, JOYSTICKS - 1);
  return alone({ kind: "press", key, joystick }, extra);
}

function readName(kind: "snap" | "hear"): Reader {
  return (words) => [{ kind, name: phrase(words) || mistake(`${kind} takes a name for its golden`) }];
}

function readExpect(words: Word[]): Action[] {
  const ending = words.slice(-2);
  // There is always a subject and something to expect of it.
  const stops = words.length > 3 && !ending.some(({ quoted }) => quoted) && fold(phrase(ending)) === OR_STOP;
  return [{ kind: "expect", words: stops ? words.slice(0, -2) : words, stops }];
}

/** The device settles after these, unless the line ends in a time such as +120ms. */
export const INPUTS: Record<string, Reader> = {
  tap: readTap,
  drag: readDrag,
  pen: readPen,
  focus: (words) => [{ kind: "focus", target: readTarget(words) }],
  press: readPress,
  type: (words) => [{ kind: "type", text: words.length ? phrase(words) : mistake("type takes some text") }],
  restart: (words) => alone({ kind: "restart" }, words),
};

/** These let pass only the time that they name. */
export const OTHERS: Record<string, Reader> = {
  wait: (words) => [readWait(words)],
  settle: (words) => alone({ kind: "settle" }, words),
  snap: readName("snap"),
  hear: readName("hear"),
  expect: readExpect,
};

/** Takes a closing +TIME off an input's words, and gives what follows the input. */
export function takePause(words: Word[]): Action {
  const at = words.findLastIndex(({ text, quoted, spaced }) => !quoted && spaced && /^\+[\d.]/.test(text));
  if (at < 0) return { kind: "settle" };
  const time = words.splice(at);
  return readWait([{ text: phrase(time).slice(1), quoted: false, spaced: true }]);
}
