// The system's one Graffiti, and its help screen.

import { closeSection, keep, keepFlag, openSection } from "../device/codec";
import { COMMAND_TICKS, drawStrokeHelp, Graffiti } from "../toolkit/graffiti";
import { Control } from "./controls";
import { DismissHandler } from "./dialogs";

export const graffiti = new Graffiti();

export function cancelCommand(): void {
  graffiti.commandTicks = 0;
}

export function keepGraffiti(): void {
  if (!openSection("GRAF")) return;
  graffiti.commandTicks = keep(graffiti.commandTicks, 0, COMMAND_TICKS);
  graffiti.halfOfX = keepFlag(graffiti.halfOfX);
  closeSection();
}

export class GraffitiHelpHandler extends DismissHandler {
  paintGadget(cell: Control, _pressed: bool): void {
    drawStrokeHelp(cell, cell.item);
  }
}
