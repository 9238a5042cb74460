// The types of the events that any element has.

export interface DeviceEventMap extends HTMLElementEventMap {
  /** A game is on screen: the first, and each that takes its place. */
  ready: CustomEvent<null>;
  /** `save()` would now give something new. */
  change: CustomEvent<null>;
  error: ErrorEvent;
}

export type DeviceEventName = "ready" | "change" | "error";

/** Types an element's listeners by its own map of events. */
export interface Listening<EventMap> {
  addEventListener<Name extends keyof EventMap>(
    type: Name,
    listener: (event: EventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof EventMap>(
    type: Name,
    listener: (event: EventMap[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}
