// Stops the program for good, with a message. None of these returns.
import { append, appendCharacter, beginText, lengthOf, Text } from "../toolkit/text";
import { abandon } from "./host";
import { Fault } from "./protocol";

const LONGEST_MESSAGE = 400;
const NO_ADDRESS = 0x7fffffff;

class Stoppage {
  fault: Fault = Fault.None;
  readonly message: Text = memory.data(LONGEST_MESSAGE + 1);
}

export const stoppage = new Stoppage();

export function appendWords(words: string): void {
  for (let index = 0; index < words.length; index++) appendCharacter(words.charCodeAt(index));
}

export function appendHex(number: i32): void {
  appendWords("0x");
  for (let place = max(0, 31 - clz(number)) & ~3; place >= 0; place -= 4)
    appendCharacter("0123456789ABCDEF".charCodeAt((number >> place) & 0xf));
}

/** Starts a message, to which more can be appended. */
export function beginMessage(words: string): Text {
  const message = beginText();
  appendWords(words);
  return message;
}

export function noteFault(fault: Fault, message: Text): void {
  stoppage.fault = fault;
  memory.copy(stoppage.message, message, min(lengthOf(message) + 1, LONGEST_MESSAGE));
}

export function stopWith(fault: Fault, message: Text): void {
  noteFault(fault, message);
  abandon();
}

/** For what would crash a real Palm too. */
export function crash(cause: string, address: i32 = NO_ADDRESS): void {
  const message = beginMessage("The program crashed: ");
  appendWords(cause);
  if (address !== NO_ADDRESS) {
    appendWords(" at ");
    appendHex(address);
  }
  stopWith(Fault.Crash, message);
}

/** For what a real Palm has and this one lacks. `name` goes after the words. */
export function lack(words: string, name: Text = 0): void {
  const message = beginMessage("The program needs what this handheld lacks: ");
  appendWords(words);
  if (name) append(name);
  stopWith(Fault.Unsupported, message);
}

export function lackNumbered(words: string, number: i32): void {
  const name = beginText();
  appendHex(number);
  lack(words, name);
}
