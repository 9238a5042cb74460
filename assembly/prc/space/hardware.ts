// The DragonBall's registers. Programs use those of the LCD to flip pages, and to ask for grey.
import { FRAME_BYTES, ROW_BYTES } from "../../protocol";
import { lack, lackNumbered } from "../fault";
import { Address, BASE, ROM, SCREEN } from "./map";

const FIRST_REGISTER: u32 = 0xfffff000;
const REGISTERS_END: u32 = 0xfffffd10;
const CHIP_ID = <i32>0xfffff004;
const EZ_CHIP = 0x43;
const LCD = <i32>0xfffffa00;
const LCD_REGISTER_BYTES = 0x38;

// From LCD.
const START_ADDRESS = 0x00;
const PAGE_WIDTH = 0x05;
const PANEL = 0x20;
const GREY_BITS = 0b11;

const lcdRegisters: usize = memory.data(LCD_REGISTER_BYTES);

export function resetLcd(): void {
  store<i32>(lcdRegisters, bswap<i32>(SCREEN), START_ADDRESS);
  store<u8>(lcdRegisters, ROW_BYTES / 2, PAGE_WIDTH);
}

export function isRegister(address: Address): bool {
  return <u32>address >= FIRST_REGISTER && <u32>address < REGISTERS_END;
}

function lcdRegister(address: Address): usize {
  if (<u32>(address - LCD) >= <u32>LCD_REGISTER_BYTES) lackNumbered("the hardware register at ", address);
  return lcdRegisters + (address - LCD);
}

export function readRegister(address: Address): i32 {
  return address === CHIP_ID ? EZ_CHIP : load<u8>(lcdRegister(address));
}

export function writeRegister(address: Address, byte: i32): void {
  if (address === LCD + PANEL && byte & GREY_BITS) lack("a screen with shades of grey");
  store<u8>(lcdRegister(address), byte);
}

/** Copies what the LCD shows. Where it is aimed at no memory, it is blank. */
export function scanLcd(into: usize): void {
  const start = bswap<u32>(load<u32>(lcdRegisters, START_ADDRESS));
  const pitch = 2 * <u32>load<u8>(lcdRegisters, PAGE_WIDTH);
  if (pitch === ROW_BYTES && start < <u32>ROM) {
    memory.copy(into, BASE + start, FRAME_BYTES);
    return;
  }
  for (let offset = 0, row = start; offset < FRAME_BYTES; offset += ROW_BYTES, row += pitch) {
    if (row < <u32>ROM) memory.copy(into + offset, BASE + row, ROW_BYTES);
    else memory.fill(into + offset, 0, ROW_BYTES);
  }
}
