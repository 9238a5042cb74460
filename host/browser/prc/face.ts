// The buttons and the silkscreen of a Palm.
import { COMMON_BUTTONS, type Face, ROUND_BUTTONS } from "../handheld/layout.js";

/** The button that is ours, and no Palm's. */
export const DATA_KEY = "data";

/** A clock, a person, a tick and a pencil, for the four applications that a Palm comes with. */
const ICONS = [
  "M0-5a5 5 0 1 0 .1 0M0-2.5v2.5l2 1.5",
  "M0-5a2.3 2.3 0 1 0 .1 0M-4.5 5a4.5 4 0 0 1 9 0",
  "M-4.5 .5l3 3 6-7",
  "M-4.5 4.5l1-3.5 6-6 2.5 2.5-6 6z",
];

export const PROGRAM_FACE: Face = {
  buttons: {
    ...Object.fromEntries(
      ROUND_BUTTONS.map((box, index) => [
        `app${index + 1}`,
        { label: `Button ${index + 1}`, box, icon: ICONS[index] as string },
      ]),
    ),
    ...COMMON_BUTTONS,
    [DATA_KEY]: {
      label: "Data",
      box: [117, 2, 24, 17],
      icon: "M0-3v3.5M-1.7-1l1.7 1.7 1.7-1.7M-3.5 1v1.7h7V1",
    },
  },
  labels: { calculator: "Calculator", find: "Find" },
  pictures: {
    calculator: "M-5.5-2.5h5M-3-5v5M2-2.5h4M-5 2l3.5 3.5m0-3.5L-5 5.5M2 2.5h4M2 5h4",
    find: "M1.5 1.5a4 4 0 1 0-.1 .1l4 4",
  },
  tools: { keyboard: "Keyboard", [DATA_KEY]: "Data" },
};
