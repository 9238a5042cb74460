// A program plays by itself: nothing is known of it, so it is tapped at random.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import type { HostedProgram } from "../../machine/prc/hosted-program.js";
import type { Bounds, RoleName } from "../../machine/types.js";
import type { Demonstration } from "../element/attract.js";
import type { ElementOptions } from "./attributes.js";

const TAPS_IN_GAME = 40;
const TIMING = "for 150ms +1200ms";
/** These would only open menus and move cursors. */
const DULL_ROLES: readonly RoleName[] = ["text", "title", "textbox"];
const TITLE_BAR_HEIGHT = 16;
/** Many games draw their board on the bare screen. */
const BELOW_TITLE: Bounds = {
  x: 0,
  y: TITLE_BAR_HEIGHT,
  width: SCREEN_SIZE,
  height: SCREEN_SIZE - TITLE_BAR_HEIGHT,
};

const below = (limit: number): number => Math.floor(Math.random() * limit);

export const DEMONSTRATION: Demonstration<ElementOptions, HostedProgram> = {
  setUp: ({ launch, date }) => ({ launch, date }),
  *moves(program) {
    for (let taps = 0; taps < TAPS_IN_GAME; taps++) {
      const controls = program
        .controls()
        .filter(({ role, enabled }) => enabled && !DULL_ROLES.includes(role));
      const { x, y, width, height } = controls[below(controls.length + 1)] ?? BELOW_TITLE;
      yield `tap ${x + below(width)} ${y + below(height)} ${TIMING}`;
    }
  },
};
