// Finds the focus in the pixels that a person sees, and plays by arrows and Space alone.
import { expect } from "vitest";
import type { Palm } from "./visit.js";

/** The name of the control that has the focus. It fails unless the canvas marks that control. */
export async function focusInSight(palm: Palm): Promise<string> {
  const { name, marked } = await palm.element.evaluate(({ shadowRoot }) => {
    const stage = shadowRoot.querySelector(".stage");
    const control = shadowRoot.getElementById(stage.getAttribute("aria-activedescendant"));
    if (!control) return { name: "nothing", marked: false };
    const canvas = shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const scale = canvas.width / 160;
    const ink = stage.style.getPropertyValue("--ink");
    const isInk = (x: number, y: number) => {
      const at = 4 * scale * (y * canvas.width + x);
      return `rgb(${data.slice(at, at + 3)})` === ink;
    };
    const [x, y, width, height] = ["left", "top", "width", "height"].map((side) =>
      Math.round(Number.parseFloat(control.style[side]) * 1.6),
    );
    const range = (from: number, count: number) => Array.from({ length: count }, (_, index) => from + index);
    const share = (all: number[], holds: (each: number) => boolean) => all.filter(holds).length / all.length;
    const across = range(x, width);
    const isDotted = (row: number) => share(across, (at) => isInk(at, row) !== isInk(at + 1, row)) > 0.7;
    const isBar = (row: number) => share(across, (at) => isInk(at, row)) > 0.9;
    const hasPointer = (row: number) => range(x, 7).some((at) => isInk(at, row));
    const rows = range(y, height);
    const marked = control.closest(".list")
      ? rows.some(isBar)
      : stage.dataset.app === "sam5000"
        ? rows.some(hasPointer)
        : isDotted(y - 3) || isDotted(y + height + 2);
    return { name: control.dataset.name, marked };
  });
  expect(marked, `the screen marks the focus, on ${name}`).toBe(true);
  return name;
}

/** SAM5000's next move of the joystick from the cursor towards a control of the table. */
export function towards(cursor: string, wanted: string) {
  if (cursor === wanted) return "fire";
  const [onDice, toDice] = [cursor, wanted].map((name) => name.startsWith("die"));
  if (onDice !== toDice) return toDice ? "left" : "right";
  return (onDice ? wanted > cursor : wanted === "Done") ? "down" : "up";
}

/** Presses an arrow until the focus is on a control, seeing it at each step. */
export async function walkTo(palm: Palm, wanted: string, arrow = (_from: string) => "ArrowRight") {
  for (let steps = 0; ; steps++) {
    const name = await focusInSight(palm);
    if (name === wanted) return;
    expect(steps, `steps to ${wanted}`).toBeLessThan(30);
    await palm.press(arrow(name));
  }
}
