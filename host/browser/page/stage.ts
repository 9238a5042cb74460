// The page's one <palm-5000>, and which of it and a Palm program is shown.
import { ATTRIBUTE_NAMES } from "../dice/attributes.js";
import type { Palm5000Element } from "../dice/element.js";
import type { DeviceElement } from "../element/device-element.js";
import type { GameSession } from "../element/game-session.js";
import { sessionOf } from "../element/session.js";
import { byId } from "./dom.js";
import { type Options, storageKey } from "./options.js";

let screenWatcher: MutationObserver | undefined;

export function palm(): Palm5000Element {
  return document.querySelector("palm-5000") as Palm5000Element;
}

export function gameSession(): GameSession {
  return sessionOf(palm());
}

export function isOnStage(options: Options): boolean {
  return document.querySelector("palm-5000")?.getAttribute("storage-key") === storageKey(options);
}

/** Another game gets a new element: on the old one, each attribute in turn would start a game over the last. */
export function stage(options: Options, bare = false, key = storageKey(options)): void {
  const element = isOnStage(options) ? palm() : document.createElement("palm-5000");
  const attributes = new Map(options).set("storage-key", key);
  if (bare && !options.has("skin")) attributes.set("skin", "none");
  for (const name of element.getAttributeNames()) {
    if (ATTRIBUTE_NAMES.includes(name) && !attributes.has(name)) element.removeAttribute(name);
  }
  for (const [name, value] of attributes) element.setAttribute(name, value);
  if (element.isConnected) return;
  for (const old of byId("stage").querySelectorAll(":not(palm-prc)")) old.remove();
  byId("stage").prepend(element);
}

/** Also waits for the changes that are asked for meanwhile. */
async function changesMade(session: GameSession): Promise<void> {
  for (let awaited: unknown; awaited !== session.pending; await awaited) awaited = session.pending;
}

/** Calls back with each application that the present element puts on its screen, and whenever it comes to rest. */
export function watchScreen(shown: (app?: string) => void, rested: () => void): void {
  const watched = palm().shadowRoot?.firstElementChild as HTMLElement | null;
  screenWatcher?.disconnect();
  if (!watched) return;
  // A screen that a later choice is about to replace must not undo that choice.
  const tellApp = (): unknown => watched.isConnected && shown(watched.dataset.app);
  screenWatcher = new MutationObserver((changes) => {
    if (changes.some(({ attributeName }) => attributeName === "data-app"))
      void changesMade(gameSession()).then(tellApp);
    if (watched.dataset.busy === "false") rested();
  });
  screenWatcher.observe(watched, { attributeFilter: ["data-app", "data-busy"] });
}

export function isProgramShown(): boolean {
  return byId("program-switch").getAttribute("aria-pressed") === "true";
}

/** The other is hidden, and so stands still. */
export function showProgram(isShown: boolean): void {
  byId("program-switch").setAttribute("aria-pressed", `${isShown}`);
  document.body.classList.toggle("program", isShown);
}

export function onStage(): DeviceElement {
  return (isProgramShown() && document.querySelector("palm-prc")) || palm();
}

/** After a button further down the page has done something to the game, or else to the program. */
export function bringIntoView(isProgram = false): void {
  showProgram(isProgram);
  onStage().scrollIntoView({ block: "nearest" });
  onStage().focus({ preventScroll: true });
}
