// Small helpers for the page's own markup.

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** Shows a message until it is closed or replaced. */
export function say(text: string): void {
  byId("message-text").textContent = text;
}

/** As in "1 game" and "2 games". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Runs what the player asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  say("");
  try {
    await action();
  } catch (error) {
    say(error instanceof Error ? error.message : String(error));
  }
}

/** Of a double click. It would undo the first, or land on what has taken its button's place. */
export function isSecondClick({ detail }: MouseEvent): boolean {
  return detail > 1;
}

export function onClick(id: string, action: () => unknown): void {
  byId(id).addEventListener("click", (event) => isSecondClick(event) || attempt(action));
}
