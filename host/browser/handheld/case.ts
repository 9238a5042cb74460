// The drawing of the handheld. It is pure looks: whoever creates it attaches all behaviour.
// The glass follows --paper and --ink; a site may set --palm-case and --palm-buttons.
import { place } from "../element/dom.js";
import { CASE_SVG, drawSilkscreen } from "./drawing.js";
import { CASE_HEIGHT, CASE_WIDTH, type Face } from "./layout.js";

export interface Handheld {
  /** Fills its parent. */
  root: HTMLElement;
  /** A positioned box of 160:220, with the silkscreen printed in its lower 60 units. */
  digitizer: HTMLElement;
  buttons: Record<string, HTMLButtonElement>;
}

function create<Tag extends "div" | "button">(
  tag: Tag,
  part: string,
  markup = "",
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.setAttribute("part", part);
  element.innerHTML = markup;
  return element;
}

export function createHandheld(face: Face): Handheld {
  const root = create("div", "handheld", CASE_SVG);
  const digitizer = create("div", "digitizer", drawSilkscreen(face));
  const buttons: Record<string, HTMLButtonElement> = {};
  root.className = "handheld";
  root.append(create("div", "glass"), digitizer);
  for (const [name, { label, box, icon }] of Object.entries(face.buttons)) {
    const [x, y, width, height] = box;
    const viewBox = [-width / 2, -height / 2, width, height];
    const picture = `<svg aria-hidden="true" viewBox="${viewBox}"><path d="${icon}"/></svg>`;
    const button = create("button", `button ${name}`, picture);
    place(button, { x, y, width, height }, CASE_WIDTH, CASE_HEIGHT);
    button.title = label;
    button.setAttribute("aria-label", label);
    buttons[name] = button;
    root.append(button);
  }
  return { root, digitizer, buttons };
}
