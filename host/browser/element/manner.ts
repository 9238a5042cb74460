import type { Face } from "../handheld/layout.js";
import type { Controller, Parts } from "../input/controller.js";

/** What never changes about one kind of device. */
export interface Manner {
  /** Until there is a screen to name. */
  title: string;
  keysHelp: string;
  face: Face;
  createController(parts: Parts): Controller;
}
