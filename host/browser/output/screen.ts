// The LCD: a canvas whose backing store is in device pixels.
import { FRAME_BYTES, SCREEN_SIZE } from "../../../assembly/protocol.js";
import type { Palette } from "../../machine/palette.js";
import { create, windowOf } from "../element/dom.js";
import { blit, type Style } from "./blit.js";
import { zoomOf } from "./zoom.js";

/** Layout rounds lengths, so a box that is meant to fit exactly may come out this much short. */
const SLACK_PIXELS = 0.5;

/** A whole step is taken if it fills at least this much of the room. */
const LEAST_SHARE = 8 / 9;

/** In CSS pixels: a size that is a whole number of device pixels too, at any usual ratio. */
const EVEN_SIZE = 480;

function contextOf(canvas: HTMLCanvasElement, size: number): CanvasRenderingContext2D {
  // A new canvas is 300 by 150.
  if (canvas.width !== size || canvas.height !== size) Object.assign(canvas, { width: size, height: size });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

export class Screen {
  readonly canvas = create("canvas", { part: "screen", "aria-hidden": true });
  /** Between whole steps, it holds the next step up. */
  readonly #enlarged = create("canvas");
  /** Device pixels across. */
  #pixels = 0;
  #palette?: Palette;
  #pixelGrid = false;
  #frame: Uint8Array = new Uint8Array(FRAME_BYTES);
  /** What the canvas holds, if that is in the present style. */
  #shown?: Uint8Array;

  constructor() {
    this.canvas.addEventListener("contextrestored", () => this.#redraw());
  }

  /** Fits the LCD in so many CSS pixels, and returns its size in them. `whole` allows only whole steps. */
  fit(room: number, whole: boolean): number {
    const { devicePixelRatio } = windowOf(this.canvas);
    const ratio = devicePixelRatio * zoomOf(this.canvas);
    const most = Math.floor(room * ratio + SLACK_PIXELS);
    const fitting = most / SCREEN_SIZE;
    const step = Math.floor(fitting);
    const stepped = step > 0 && (whole || step >= LEAST_SHARE * fitting);
    const pixels = stepped ? step * SCREEN_SIZE : most;
    if (pixels !== this.#pixels) {
      this.#pixels = pixels;
      this.#redraw();
    }
    const size = pixels / ratio;
    // Where a ratio is emulated, as by developer tools, boxes snap to CSS pixels. A transform does not.
    const laidOut = size % 1 && devicePixelRatio % 1 ? Math.round(EVEN_SIZE * ratio) / ratio : size;
    this.canvas.style.width = this.canvas.style.height = `${laidOut}px`;
    this.canvas.style.scale = laidOut === size ? "" : `${size / laidOut}`;
    return size;
  }

  restyle(palette: Palette, pixelGrid: boolean): void {
    this.#palette = palette;
    this.#pixelGrid = pixelGrid;
    this.#redraw();
  }

  show(frame: Uint8Array): void {
    this.#frame = frame;
    const pixels = this.#pixels;
    if (!pixels || !this.#palette) return;
    const scale = Math.ceil(pixels / SCREEN_SIZE);
    const target = pixels % SCREEN_SIZE ? this.#enlarged : this.canvas;
    const style = { scale, palette: this.#palette, pixelGrid: this.#pixelGrid };
    if (!blit(contextOf(target, scale * SCREEN_SIZE), frame, style, this.#shown)) return;
    // Shrinking it blends at most one device pixel at each edge, so all LCD pixels look equally wide.
    // Left to CSS, WebKit would drop whole rows instead.
    if (target !== this.canvas) contextOf(this.canvas, pixels).drawImage(target, 0, 0, pixels, pixels);
    this.#shown = frame;
  }

  #redraw(): void {
    this.#shown = undefined;
    this.show(this.#frame);
  }
}

export function toPng(frame: Uint8Array, style: Style): Promise<Blob> {
  const canvas = create("canvas");
  blit(contextOf(canvas, style.scale * SCREEN_SIZE), frame, style);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the browser could not make a PNG"))));
  });
}
