// The mouse's wheel and the trackpad, over a text that scrolls.
import type { Send } from "../element/runner.js";

/** Less than a wheel's notch. The device scrolls by pages, and a trackpad sends many small moves. */
const PAGE_PIXELS = 50;

/** The page keeps its own scrolling and zooming, but while the text `scrolls`. */
export function watchWheel(lcd: HTMLElement, scrolls: () => boolean | undefined, send: Send): void {
  let pixels = 0;
  const turn = (event: WheelEvent): void => {
    const { deltaY, deltaMode, ctrlKey } = event;
    if (ctrlKey || !deltaY || !scrolls()) return;
    event.preventDefault();
    // Any other mode counts in lines or pages.
    pixels += deltaMode ? deltaY * PAGE_PIXELS : deltaY;
    if (Math.abs(pixels) < PAGE_PIXELS) return;
    send("press", pixels < 0 ? "up" : "down");
    pixels = 0;
  };
  lcd.addEventListener("wheel", turn, { passive: false });
}
