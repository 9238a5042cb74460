// The browser's full screen or, where it has none, an imitation that fills the window.

/** Even where nothing scrolls, a flick would leave the browser coasting, and the next tap would only stop that. */
const holdStill = (event: Event): void => event.preventDefault();

export class FullScreen {
  readonly #host: HTMLElement;
  readonly #stage: HTMLElement;

  constructor(host: HTMLElement, stage: HTMLElement) {
    this.#host = host;
    this.#stage = stage;
  }

  async toggle(): Promise<void> {
    if (this.leaveImitation()) return;
    if (this.#host.matches(":fullscreen")) return this.#host.ownerDocument.exitFullscreen();
    try {
      await this.#host.requestFullscreen();
    } catch {
      this.#stage.classList.add("full");
      this.#stage.addEventListener("touchmove", holdStill);
      // Only the top layer escapes an ancestor's transform, clip and stacking order. Safari has it from 17.
      this.#stage.popover = "manual";
      this.#stage.showPopover?.();
    }
  }

  /** Returns whether the game filled the window. The browser's own full screen is the browser's to end. */
  leaveImitation(): boolean {
    const filled = this.#stage.classList.contains("full");
    this.#stage.classList.remove("full");
    this.#stage.removeEventListener("touchmove", holdStill);
    this.#stage.popover = null;
    return filled;
  }
}
