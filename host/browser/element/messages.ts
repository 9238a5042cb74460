// What a game in a frame and the page around it say to each other. docs/scripting.md describes it.

/** An error as it travels. */
export interface Failure {
  name: string;
  message: string;
  code?: string;
  line?: number;
}

/** A property is read as a method with no arguments is called. */
export interface FrameCall {
  palm5000: "call";
  id?: unknown;
  method: string;
  args?: unknown[];
}

/** An event travels as its `detail`, or as what stands in for that. */
type Detail<Sent> =
  Sent extends CustomEvent<infer Own>
    ? Own
    : Sent extends ErrorEvent
      ? Failure
      : Pick<ProgressEvent, "loaded" | "total">;

/** One message for each event in the map. */
export type EventMessage<EventMap> = {
  [Name in keyof EventMap]: { palm5000: "event"; type: Name; detail: Detail<EventMap[Name]> };
}[keyof EventMap];

export interface ResultMessage {
  palm5000: "result";
  id: unknown;
  value?: unknown;
  error?: Failure;
}
