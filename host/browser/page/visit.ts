// What this entry of the tab's history holds. It outlasts a reload, and no new visit sees it.

/** As its state: its address has all the options, even if that is none. */
const COMPLETE = "palm5000-options";

export function hasCompleteAddress(): boolean {
  return history.state === COMPLETE || keptInHistory() !== undefined;
}

/** Throws where the browser refuses. */
export function setCompleteAddress(address: string): void {
  history.replaceState(hasCompleteAddress() ? history.state : COMPLETE, "", address);
}

export function keptInHistory<Kept>(): Kept | undefined {
  return history.state?.[COMPLETE];
}

export function keepInHistory(kept: unknown): void {
  try {
    history.replaceState({ [COMPLETE]: kept }, "");
  } catch {
    // It is too large. A reload then shows the dice game.
    history.replaceState(COMPLETE, "");
  }
}
