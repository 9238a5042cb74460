// Offers an element's members and events to the page around its frame, if that has a named origin.
import { checkChoice, refuse } from "../../machine/checks.js";
import { windowOf } from "./dom.js";
import type { Failure, FrameCall, ResultMessage } from "./messages.js";
import { asError } from "./start-up.js";

/** What one kind of element has besides those of all. */
export interface Offer {
  members: readonly string[];
  events: readonly string[];
}

const MEMBERS =
  "ready paused frame pause resume reset save restore screenshot controls tap type press idle play startRecording stopRecording";
const EVENTS = ["ready", "change", "error"];

/** Origins have spaces or commas between them. There is no wildcard. */
export function parseOrigins(text: string): string[] {
  return (text.match(/[^\s,]+/g) ?? []).map((each) =>
    /^https?:\/\/[^*]+$/i.test(each)
      ? new URL(each).origin
      : refuse("an origin", each, "one such as https://example.com"),
  );
}

function failureOf(thrown: unknown): Failure {
  const { name, message, code, line }: Failure = asError(thrown);
  // A DOMException has a number there, and in Safari every error has a line.
  return {
    name,
    message,
    ...(typeof code === "string" && { code }),
    ...(name === "ScriptError" && { line }),
  };
}

function detailOf(event: Event): unknown {
  const { detail, error, loaded, total } = event as CustomEvent & ErrorEvent & ProgressEvent;
  return error ? failureOf(error) : loaded ? { loaded, total } : detail;
}

/** Until the signal aborts. `origins` gives those that are named at the moment. */
export function offerToParent(
  element: HTMLElement,
  offer: Offer,
  origins: () => readonly string[],
  signal: AbortSignal,
): void {
  const view = windowOf(element);
  const { parent } = view;
  if (parent === view) return;
  const members = [...MEMBERS.split(" "), ...offer.members];

  async function answer({ id, method, args = [] }: FrameCall): Promise<ResultMessage> {
    try {
      checkChoice("method", method, members);
      if (!Array.isArray(args)) refuse("args", args, "a list");
      const member = Reflect.get(element, method);
      return { palm5000: "result", id, value: await (member?.apply ? member.apply(element, args) : member) };
    } catch (error) {
      return { palm5000: "result", id, error: failureOf(error) };
    }
  }

  const hear = async ({ data, origin, source }: MessageEvent): Promise<void> => {
    if (source !== parent || data?.palm5000 !== "call") return;
    if (origins().includes(origin)) parent.postMessage(await answer(data), origin);
    else console.warn(`<${element.localName}> ignores a call from ${origin}: allow-origins does not name it`);
  };
  view.addEventListener("message", hear, { signal });

  const tell = (event: Event): void => {
    const named = origins();
    // A browser complains of each message to the wrong origin. Not all tell which is the right one.
    const known = named.filter((origin) => origin === view.location.ancestorOrigins?.[0]);
    const message = { palm5000: "event", type: event.type, detail: detailOf(event) };
    for (const origin of new Set(known.length ? known : named)) parent.postMessage(message, origin);
  };
  for (const type of [...EVENTS, ...offer.events]) element.addEventListener(type, tell, { signal });
}
