// Lets a visitor play by keys without clicking on the game first.
import { byId } from "./dom.js";
import { onStage } from "./stage.js";

/** The page has no use for these, outside its fields and lists. */
const TYPED = /^[\p{L}\d]$/u;
/** These scroll the page, for a visitor who has turned to its text. */
const SCROLLING = /^( |Arrow.*)$/;

let isReading = false;

function isInView(): boolean {
  const { top, bottom } = onStage().getBoundingClientRect();
  const middle = (top + bottom) / 2;
  return middle > 0 && middle < innerHeight;
}

function isForTheGame({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return false;
  if (target !== document.body)
    return TYPED.test(key) && (target as Element).matches("button, a, [type=radio], [type=checkbox]");
  return TYPED.test(key) || key === "Enter" || (SCROLLING.test(key) && !isReading && isInView());
}

function lead(event: KeyboardEvent): void {
  if (!isForTheGame(event)) return;
  const { key, code } = event;
  onStage().focus();
  // A letter's text goes to the field that now has the focus; the key itself must be sent on.
  const passed = new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true });
  if (onStage().shadowRoot?.activeElement?.dispatchEvent(passed) === false) event.preventDefault();
}

export function leadKeysToTheGame(): void {
  document.addEventListener("keydown", lead);
  for (const type of ["pointerdown", "wheel"]) {
    const note = ({ target }: Event): void => {
      isReading = !(target as Element).closest("#stage, header, .intro button");
    };
    document.addEventListener(type, note, { capture: true, passive: true });
  }
  // Or else the next Space would work the switch again. Whoever came to it by keys keeps their place.
  for (const control of [...document.querySelectorAll<HTMLElement>("[name=app]"), byId("mute")]) {
    control.addEventListener("click", ({ detail }) => detail && control.blur());
  }
}
