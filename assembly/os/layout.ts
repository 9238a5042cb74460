// Turns an open window into controls: its resource, filled in by its handler.

import { workspace } from "./application";
import { addControl, clearControls } from "./controls";
import { prepareField } from "./field";
import { controlResourceOf } from "./forms";
import { handlerOf } from "./handler";
import { formAtLevel } from "./windows";

export function layOutWindow(level: i32): void {
  const form = formAtLevel(level);
  clearControls();
  for (let index = 0; index < <i32>form.controlCount; index++) addControl(controlResourceOf(form, index));
  if (form.hasField) prepareField();
  handlerOf(form.number).prepare();
}

export function layOut(): void {
  layOutWindow(workspace().depth - 1);
}
