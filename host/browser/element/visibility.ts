// Whether anyone can see an element.
import { windowOf } from "./dom.js";

/**
 * Calls back whenever the answer may have changed, until the signal aborts. `sentinel` has a CSS
 * transition on `visibility`, the only way to hear of a change to that.
 */
export function watchVisibility(
  element: Element,
  sentinel: Element,
  signal: AbortSignal,
  tell: (visible: boolean) => void,
): void {
  const { document, IntersectionObserver } = windowOf(element);
  let onScreen = false;
  const check = (): void =>
    tell(onScreen && !document.hidden && getComputedStyle(element).visibility === "visible");
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? false;
    check();
  });
  observer.observe(element);
  document.addEventListener("visibilitychange", check, { signal });
  sentinel.addEventListener("transitionend", check, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}
