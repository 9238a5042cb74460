// When a flex row changes after it was first laid out, Safari sizes the element from the size that it had before. It
// stays too tall, or shrinks to a few pixels. A change of `display` makes Safari start from nothing.
import { windowOf } from "./dom.js";
import { sheetOf } from "./styles.js";

const IS_SAFARI = "-webkit-hyphens:none";
const OTHER_DISPLAY = ":host{display:flow-root!important}";

/** Until the signal aborts. */
export function watchFlexRow(host: HTMLElement, signal: AbortSignal): void {
  if (!CSS.supports(IS_SAFARI)) return;
  const view = windowOf(host);
  const root = host.shadowRoot as ShadowRoot;
  let width = 0;
  const layOutAfresh = (): void => {
    const parent = host.parentElement;
    if (!parent || !host.offsetHeight || host.offsetWidth === width) return;
    if (!getComputedStyle(parent).display.includes("flex")) return;
    const sheets = [...root.adoptedStyleSheets];
    root.adoptedStyleSheets = [...sheets, sheetOf(view, OTHER_DISPLAY)];
    host.getBoundingClientRect();
    root.adoptedStyleSheets = sheets;
    width = host.offsetWidth;
  };
  // A size that changes within the observer's own call is reported to the page as an error.
  const observer = new view.ResizeObserver(() => view.requestAnimationFrame(layOutAfresh));
  observer.observe(host);
  signal.addEventListener("abort", () => observer.disconnect());
}
