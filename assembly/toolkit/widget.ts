import { Bitmap, bitmapHeight, bitmapWidth, drawBitmap, fill, Ink } from "../device/screen";
import { Align, Fonts } from "../generated/toolkit";
import { centredX, drawText, Font, fitText, lineHeight, textWidth } from "./fonts";
import { EMPTY_TEXT, fromLine, Text } from "./text";

/** What the toolkit is handed to draw: bounds, and a face of text or a bitmap. */
export class Widget {
  x: i32 = 0;
  y: i32 = 0;
  width: i32 = 0;
  height: i32 = 0;
  font: Font = Fonts.Standard;
  align: Align = Align.Left;
  name: Text = EMPTY_TEXT;
  /** 0 for none. */
  bitmap: Bitmap = 0;

  contains(x: i32, y: i32): bool {
    return <u32>(x - this.x) < <u32>this.width && <u32>(y - this.y) < <u32>this.height;
  }
}

export function invertBounds(widget: Widget): void {
  fill(widget.x, widget.y, widget.width, widget.height, Ink.Invert);
}

/** Centres the widget's bitmap, or else its name. */
export function drawFace(widget: Widget, ink: Ink = Ink.Black): void {
  const bitmap = widget.bitmap;
  const font = widget.font;
  if (bitmap) {
    const x = widget.x + ((widget.width - bitmapWidth(bitmap)) >> 1);
    drawBitmap(bitmap, x, widget.y + ((widget.height - bitmapHeight(bitmap)) >> 1), ink);
  } else {
    const x = centredX(font, widget.name, widget.x, widget.width);
    drawText(font, widget.name, x, widget.y + ((widget.height - lineHeight(font)) >> 1), ink);
  }
}

/** Draws the lines that fit the bounds, from `firstLine` on. */
export function drawLines(widget: Widget, text: Text, firstLine: i32 = 0): void {
  const font = widget.font;
  const bottom = widget.y + widget.height - lineHeight(font);
  let rest = fromLine(text, firstLine);
  for (let y = widget.y; rest && y <= bottom; y += lineHeight(font), rest = fromLine(rest, 1)) {
    const fitted = fitText(font, rest, widget.width);
    let x = widget.x;
    if (widget.align === Align.Right) x += widget.width - textWidth(font, fitted);
    else if (widget.align === Align.Centre) x = centredX(font, fitted, x, widget.width);
    drawText(font, fitted, x, y);
  }
}
