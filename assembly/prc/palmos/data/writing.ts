// Writes to storage, which a program does through the data manager.

import { OpenDatabase } from "../../../generated/structures";
import { crash } from "../../fault";
import { spend } from "../../kernel/task";
import { Address } from "../../space/map";
import { copyBytes, fillBytes, lengthOfText } from "../bytes";
import { isInStorage, sizeOfData } from "../memory/heap";
import { Byte, Err, Handle, Long } from "../types";
import { DataError, newStoredChunk, outcome } from "./directory";

const WRITE_CYCLES = 3000;

export function DmNewHandle(_opened: OpenDatabase, bytes: Long): Handle {
  const handle = newStoredChunk(bytes);
  outcome(handle ? 0 : DataError.Memory);
  return handle;
}

export function DmWriteCheck(data: Address, offset: Long, bytes: Long): Err {
  if (!isInStorage(data)) return DataError.NotARecord;
  const size = <u32>sizeOfData(data);
  return <u32>offset > size || <u32>bytes > size - offset ? DataError.OutOfBounds : 0;
}

function placeToWrite(data: Address, offset: i32, bytes: i32): Address {
  if (DmWriteCheck(data, offset, bytes)) crash("it had DmWrite write outside a record", data + offset);
  spend(WRITE_CYCLES);
  return data + offset;
}

export function DmWrite(data: Address, offset: Long, from: Address, bytes: Long): Err {
  copyBytes(placeToWrite(data, offset, bytes), from, bytes);
  return 0;
}

export function DmStrCopy(data: Address, offset: Long, text: Address): Err {
  return DmWrite(data, offset, text, lengthOfText(text) + 1);
}

export function DmSet(data: Address, offset: Long, bytes: Long, value: Byte): Err {
  fillBytes(placeToWrite(data, offset, bytes), bytes, value);
  return 0;
}
