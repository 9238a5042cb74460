// Bitmaps. Of a family, the one of least depth is drawn.
import { Bitmap } from "../../../generated/structures";
import { crash, lack } from "../../fault";
import { spend } from "../../kernel/task";
import { readable, readByte, readWord } from "../../space/access";
import { Address } from "../../space/map";
import { Short } from "../types";
import { aimAt, blit, Mode, source } from "./canvas";
import { windows } from "./windows";

enum Compression {
  ScanLine,
  RunLength,
}

const LONGEST_ROW = 1024;
const COLOUR_BYTES = 4;
const UNPACK_BYTE_CYCLES = 60;
const BITMAP_CYCLES = 5000;
/** The row under way, and for a grey bitmap its pixels as black or white. */
const row: usize = memory.data(LONGEST_ROW);
const plainRow: usize = memory.data(LONGEST_ROW);

class Unpacker {
  next: Address = 0;
  runLeft: i32 = 0;
  runByte: i32 = 0;

  take(): i32 {
    return readByte(this.next++);
  }

  /** A flag for each byte tells whether it differs from the row above. */
  scanLine(bytes: i32): void {
    for (let index = 0, flags = 0; index < bytes; index++) {
      if (!(index & 7)) flags = this.take();
      if (flags & (0x80 >> (index & 7))) store<u8>(row + index, this.take());
    }
  }

  runs(bytes: i32): void {
    for (let index = 0; index < bytes; index++, this.runLeft--) {
      if (this.runLeft <= 0) {
        this.runLeft = this.take();
        this.runByte = this.take();
      }
      store<u8>(row + index, this.runByte);
    }
  }
}

const unpacker = new Unpacker();

/** The darker half of the greys is black. */
function flatten(depth: i32, width: i32): void {
  memory.fill(plainRow, 0, LONGEST_ROW);
  for (let x = 0; x < width; x++) {
    const isDark = ((<i32>load<u8>(row + ((x * depth) >> 3))) << ((x * depth) & 7)) & 0x80;
    store<u8>(plainRow + (x >> 3), load<u8>(plainRow + (x >> 3)) | (isDark >> (x & 7)));
  }
  spend(width * UNPACK_BYTE_CYCLES);
}

export function drawBitmap(bitmap: Bitmap, x: i32, y: i32, mode: Mode): void {
  const depth = bitmap.version ? max(1, bitmap.depth) : 1;
  const rowBytes = bitmap.rowBytes;
  const width = min(bitmap.width, (8 * rowBytes) / depth);
  const height = bitmap.height;
  const compression = bitmap.version < 2 ? Compression.ScanLine : bitmap.compression;
  let data = bitmap.nth(1).address;
  if (bitmap.hasColourTable) data += 2 + COLOUR_BYTES * readWord(data);
  if (depth > 4) lack("a screen with colours, for a bitmap that has no other form");
  aimAt(windows.drawn);
  spend(BITMAP_CYCLES);
  if (depth === 1 && !bitmap.isCompressed) {
    source.set(readable(data, rowBytes * height), rowBytes, width, height);
    blit(0, 0, width, height, x, y, mode);
    return;
  }
  if (rowBytes > LONGEST_ROW) crash("it drew a bitmap that is damaged", bitmap.address);
  if (bitmap.isCompressed && compression > Compression.RunLength) lack("Palm OS 4's packing of bitmaps");
  // Packed data start with their length.
  unpacker.next = data + 2;
  unpacker.runLeft = 0;
  memory.fill(row, 0, rowBytes);
  for (let line = 0; line < height; line++) {
    if (!bitmap.isCompressed) memory.copy(row, readable(data + line * rowBytes, rowBytes), rowBytes);
    else if (compression === Compression.ScanLine) unpacker.scanLine(rowBytes);
    else unpacker.runs(rowBytes);
    if (depth > 1) flatten(depth, width);
    source.set(depth > 1 ? plainRow : row, rowBytes, width, 1);
    blit(0, 0, width, 1, x, y + line, mode);
    spend(rowBytes * UNPACK_BYTE_CYCLES);
  }
}

export function WinDrawBitmap(bitmap: Bitmap, x: Short, y: Short): void {
  drawBitmap(bitmap, x, y, Mode.Copy);
}
