// Small helpers for building the shadow tree. Text only ever goes in as text.
import type { Bounds } from "../../machine/types.js";

/** The key under which an element keeps its Session. It is the same in every copy of the script. */
export const SESSION = Symbol.for("palm5000.session");

/** Null and undefined remove an attribute. */
export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Leaves alone what is already right, so that screen readers hear of real changes only. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** The script's own window is another, once an element has been moved into a frame or a pop-up. */
export function windowOf(node: Node): typeof window {
  return node.ownerDocument?.defaultView ?? window;
}

/** Lays an element over a box, in a parent that is `across` by `down` units. */
export function place(element: HTMLElement, box: Bounds, across: number, down = across): void {
  // Through the CSSOM: a Content-Security-Policy may forbid style attributes.
  Object.assign(element.style, {
    left: `${(100 * box.x) / across}%`,
    top: `${(100 * box.y) / down}%`,
    width: `${(100 * box.width) / across}%`,
    height: `${(100 * box.height) / down}%`,
  });
}

export function bubblingEvent(name: string, detail: unknown): Event {
  return new CustomEvent(name, { detail, bubbles: true, composed: true });
}
