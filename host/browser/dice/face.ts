// The buttons and the silkscreen, as the dice games have them.
import { COMMON_BUTTONS, type Face, ROUND_BUTTONS } from "../handheld/layout.js";

const [first, second, third, fourth] = ROUND_BUTTONS;

export const DICE_FACE: Face = {
  buttons: {
    fire: {
      label: "Fire",
      box: first,
      icon: "M-3-5h6q2 0 2 2v6q0 2-2 2h-6q-2 0-2-2v-6q0-2 2-2M0 0h.1M2.2-2.2h.1M-2.3 2.2h.1",
    },
    left: { label: "Left", box: second, icon: "M1.5-4l-4 4 4 4" },
    right: { label: "Right", box: third, icon: "M-1.5-4l4 4-4 4" },
    done: { label: "End turn", box: fourth, icon: "M-4.5 .5l3 3 6-7" },
    ...COMMON_BUTTONS,
  },
  labels: { calculator: "Total Wins", find: "Rules" },
  pictures: {
    calculator:
      "M-3.5-5h7v4a3.5 3.5 0 0 1-7 0zm0 1.2h-2.3q0 3.8 2.5 4m6.8-4h2.3q0 3.8-2.5 4m-3.3 2.3v3m-3 0h6",
    find: "M0-3q-2.5-2-6-1v8.5q3.5-1 6 1q2.5-2 6-1v-8.5q-3.5-1-6 1v8.5",
  },
  tools: { calculator: "Total Wins", find: "Rules" },
};
