// The page's part in a link to a match. The element opens it; the page sees to it that the element can.
import { fragmentOf, linkIn } from "../../machine/dice/link-text.js";
import { AS_KEPT } from "../dice/link.js";
import { create } from "../element/dom.js";
import { attempt, byId, say } from "./dom.js";
import {
  type Chooser,
  type Options,
  rememberedOptions,
  rememberOptions,
  withLooksOf,
  withSomeOf,
} from "./options.js";
import { endReplay } from "./recorder.js";
import { bringIntoView } from "./stage.js";

/** Under these the element takes no link, or could not leave the link's game for the other. */
const HINDRANCES = ["edition", "no-extras", "locked", "no-launcher"];

function withoutHindrances(options: Options): Options {
  return withSomeOf(new Map(), HINDRANCES, options);
}

/** The address of a link has its sender's options, but looks and Mute are the visitor's own. */
export function optionsOnArrival(recalled: Options): Options {
  if (!linkIn(location.hash)) return recalled;
  const options = withoutHindrances(withLooksOf(rememberedOptions(), recalled));
  // Or else a reload, which has no link, would show another game.
  rememberOptions(options);
  return options;
}

/** Call before there is an element, so as to hear of each link before it does. */
export function makeWayForLinks({ options, choose }: Chooser): void {
  addEventListener("hashchange", () => {
    if (!linkIn(location.hash)) return;
    void attempt(endReplay);
    choose(withoutHindrances(options()));
    bringIntoView();
  });
}

/** With no new entry in the tab's history, since Back could not undo it. */
export function resumeMatch(id: string): void {
  location.replace(fragmentOf(id, AS_KEPT));
}

export async function copyLink(id: string, record: string): Promise<void> {
  const link = location.href.replace(/[?#].*/s, "") + fragmentOf(id, record);
  try {
    await navigator.clipboard.writeText(link);
    say("The link is copied. Paste it into a message.");
  } catch {
    // There is no clipboard on plain http.
    say("Copy this link: ");
    byId("message-text")
      .appendChild(create("input", { readonly: "", value: link, "aria-label": "The link" }))
      .select();
  }
}
