// The error manager: a program's fatal messages, and its long jumps.
import { Exception } from "../../../generated/structures";
import { appendCharacter, appendNumber, beginText } from "../../../toolkit/text";
import { cpu, SP } from "../../cpu/state";
import { appendWords, crash, stopWith } from "../../fault";
import { program } from "../../kernel/program";
import { Fault } from "../../protocol";
import { readByte, readLong, writeLong } from "../../space/access";
import { Address } from "../../space/map";
import { lengthOfText } from "../bytes";
import { permanent } from "../scratch";
import { Long, Short, Word } from "../types";

const LONGEST_PART = 160;
/** A jump's buffer has D3 to D7, the place to go on from, and then A2 to A7: so that place stands for A1. */
const KEPT_REGISTERS: StaticArray<u8> = [3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15];
const PLACE_OFFSET = 20;

const exceptionList = permanent(4);

function appendProgramText(text: Address): void {
  for (let index = 0, length = lengthOfText(text, LONGEST_PART); index < length; index++)
    appendCharacter(readByte(text + index));
}

export function ErrDisplayFileLineMsg(file: Address, line: Word, words: Address): void {
  const message = beginText();
  appendProgramText(file);
  appendWords(", line ");
  appendNumber(line);
  appendWords(": ");
  appendProgramText(words);
  stopWith(Fault.Error, message);
}

export function SysFatalAlert(words: Address): void {
  const message = beginText();
  appendProgramText(words);
  stopWith(Fault.Error, message);
}

export function ErrExceptionList(): Address {
  return exceptionList;
}

export function ErrSetJump(buffer: Address): Short {
  for (let index = 0; index < KEPT_REGISTERS.length; index++)
    writeLong(buffer + 4 * index, cpu.register<i32>(KEPT_REGISTERS[index]));
  // The return address has only just been taken off the stack.
  writeLong(buffer + PLACE_OFFSET, readLong(cpu.sp - 4));
  return 0;
}

export function ErrLongJump(buffer: Address, result: Short): void {
  for (let index = 0; index < KEPT_REGISTERS.length; index++) {
    const value = readLong(buffer + 4 * index);
    if (KEPT_REGISTERS[index] === SP) program.jumpSp = value;
    else cpu.setRegister<i32>(KEPT_REGISTERS[index], value);
  }
  if (!program.jumpSp) crash("it made a long jump to nowhere");
  cpu.setRegister<i32>(0, result);
  cpu.pc = readLong(buffer + PLACE_OFFSET);
}

export function ErrThrow(error: Long): void {
  const exception = Exception.at(readLong(exceptionList));
  if (!exception.address) crash("it threw an error that nothing catches");
  exception.error = error;
  ErrLongJump(exception.registers, 1);
}
