// Real taps and keys with a set time between them. Each carries its own time, so a slow machine cannot stretch the gap.
import type { Page } from "playwright-core";

const PRESS_MS = 40;
const KEYS = { Enter: "Enter", Escape: "Escape", " ": "Space" };

export type Point = [x: number, y: number];

export async function centreOf(locator): Promise<Point> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Each is a place to tap or a key. They are dated from now, `gapMs` apart. */
export async function hurry(page: Page, gapMs: number, ...inputs: (Point | string)[]) {
  const devtools = await page.context().newCDPSession(page);
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const send = (input: Point | string, down: boolean, ms: number) => {
    const timestamp = ms / 1000;
    if (typeof input === "string") {
      const code = KEYS[input] ?? (/\d/.test(input) ? `Digit${input}` : `Key${input.toUpperCase()}`);
      const text = down && input.length === 1 ? input : undefined;
      const type = down ? "keyDown" : "keyUp";
      return devtools.send("Input.dispatchKeyEvent", { type, key: input, code, text, timestamp });
    }
    const [x, y] = input;
    if (touch) {
      const [type, touchPoints] = down ? (["touchStart", [{ x, y }]] as const) : (["touchEnd", []] as const);
      return devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [...touchPoints], timestamp });
    }
    const type = down ? "mousePressed" : "mouseReleased";
    return devtools.send("Input.dispatchMouseEvent", {
      type,
      x,
      y,
      button: "left",
      clickCount: 1,
      timestamp,
    });
  };
  const start = Date.now();
  const sent: Promise<unknown>[] = [];
  for (const [index, input] of inputs.entries()) {
    const at = start + index * gapMs;
    await new Promise((resolve) => setTimeout(resolve, at + PRESS_MS - Date.now()));
    sent.push(send(input, true, at), send(input, false, at + PRESS_MS));
  }
  await Promise.all(sent);
  await devtools.detach();
}
