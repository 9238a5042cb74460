// Simulated gamepads, in the standard mapping.
import type { Palm } from "./visit.js";

export const BUTTON = { fire: 0, escape: 1, up: 12, down: 13, left: 14, right: 15 };

/** To run before the page's own scripts. */
export const PADS = "pads = [null, null, null, null]; navigator.getGamepads = () => [...pads]";

export async function plugIn({ page }: Palm, index: number, heldButton?: number) {
  const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === heldButton }));
  await page.evaluate(`probes.frames(2).then(() => {
    pads[${index}] = ${JSON.stringify({ index, connected: true, buttons, axes: [0, 0, 0, 0] })};
    dispatchEvent(new Event("gamepadconnected"));
  })`);
}

export async function unplug({ page }: Palm, index: number) {
  await page.evaluate(
    `pads[${index}] = null; dispatchEvent(new Event("gamepaddisconnected")); probes.frames(2)`,
  );
}

export async function push(palm: Palm, index: number, button: number) {
  await palm.page.evaluate(`(async () => {
    for (const pressed of [true, false]) {
      pads[${index}].buttons[${button}].pressed = pressed;
      await probes.frames(2);
    }
  })()`);
  await palm.settle();
}
