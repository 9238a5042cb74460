import { expect, it } from "vitest";
import { DICE_FACE } from "../../host/browser/dice/face.js";
import { CASE_HEIGHT, CASE_WIDTH, GLASS } from "../../host/browser/handheld/layout.js";
import { PROGRAM_FACE } from "../../host/browser/prc/face.js";

const FACES = Object.entries({ dice: DICE_FACE, program: PROGRAM_FACE }).map(([name, { buttons }]) => ({
  name,
  boxes: [GLASS, ...Object.values(buttons).map(({ box }) => box)],
}));

it.each(FACES)("keeps the glass and every button on the $name case, and clear of each other", ({ boxes }) => {
  for (const [index, [x, y, width, height]] of boxes.entries()) {
    expect(Math.min(x, y, CASE_WIDTH - x - width, CASE_HEIGHT - y - height)).toBeGreaterThan(0);
    const overlapping = boxes
      .slice(index + 1)
      .filter(
        ([left, top, across, down]) =>
          left < x + width && x < left + across && top < y + height && y < top + down,
      );
    expect(overlapping).toEqual([]);
  }
});

it.each(FACES)(
  "the $name case has buttons of at least 24 pixels each way on the narrowest phone",
  ({ boxes }) => {
    const scale = 320 / CASE_WIDTH;
    for (const [, , width, height] of boxes)
      expect(Math.min(width, height) * scale).toBeGreaterThanOrEqual(24);
  },
);
