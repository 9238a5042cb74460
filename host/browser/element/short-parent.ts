// One max-height cannot name both the window and the parent: a parent with no height would void it.
import { SCREEN_SIZE } from "../../../assembly/protocol.js";
import { windowOf } from "./dom.js";
import { applyStyles } from "./styles.js";

/** Keeps the element inside a parent of fixed height, until the signal aborts. */
export function watchParent(host: HTMLElement, signal: AbortSignal): void {
  const parent = host.parentElement;
  if (!parent) return;
  const view = windowOf(host);
  let confined = false;
  const confine = (wanted: boolean): void => {
    if (wanted !== confined) applyStyles(host.shadowRoot as ShadowRoot, wanted);
    confined = wanted;
  };
  const observer = new view.ResizeObserver(() => {
    const room = parent.clientHeight;
    const overflows = (): boolean => host.offsetHeight > room;
    // A parent that scrolls, or is as tall as the window, is meant to hold more than it shows.
    const scrolls = room >= view.innerHeight || /auto|scroll/.test(getComputedStyle(parent).overflowY);
    confine(!scrolls && room >= SCREEN_SIZE && (confined || overflows()));
    // It is out of the flow, as a float is.
    if (overflows()) confine(false);
  });
  observer.observe(parent, { box: "border-box" });
  signal.addEventListener("abort", () => observer.disconnect());
}
