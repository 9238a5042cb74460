import { readLong, readWord } from "../../space/access";
import { Address } from "../../space/map";
import { lengthOfText } from "../bytes";
import { DmGetResource } from "../data/resources";
import { literal } from "../scratch";
import { SysStringByIndex } from "../system/system";
import { writeItem } from "../time/date-text";
import { fourLetters, Rest } from "../types";
import { StrVPrintF } from "./formatting";

/** By the code's upper byte, which also counts the lists of strings from this id on. */
const MANAGERS = "|Memory: |Database: |Serial: ";
const FIRST_LIST_ID = 10000;
const NUMBER_LENGTH = 9;

export function SysErrString(values: Rest): Address {
  const error = readWord(values);
  const to = readLong(values + 2);
  const size = readWord(values + 6);
  const list = FIRST_LIST_ID + (error >> 8);
  if (!size) return to;
  if (DmGetResource(fourLetters("tSTL"), list)) SysStringByIndex(list, error & 0xff, to, size);
  else writeItem(to, MANAGERS, error >> 8, size - 1);
  const length = lengthOfText(to);
  if (length + NUMBER_LENGTH < size) StrVPrintF(to + length, literal(" (0x%x)"), values);
  return to;
}
