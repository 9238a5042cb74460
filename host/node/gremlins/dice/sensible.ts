// What a person who wants to finish the game would do next.

import { App } from "../../../../assembly/apps/protocol.js";
import { FormId, Id } from "../../../machine/dice/generated/names.js";
import type { HostedMachine } from "../../../machine/dice/hosted-machine.js";
import type { AppName } from "../../../machine/dice/types.js";
import { centreOf, controlWithId } from "../../../machine/find-control.js";
import type { ControlAddress } from "../../../machine/types.js";
import type { Action } from "../../../script/steps.js";
import { tapAt } from "../gestures.js";
import { waitsForLink, wayToPlayHere } from "./link.js";
import { OPEN_MENU } from "./menus.js";
import { bestKeep, diceIn } from "./scoring.js";

/** The controls that lead back to a table, best first. */
const WAYS_BACK: readonly ControlAddress[] = [
  ...[Id.Ok, Id.Done, Id.Close, Id.Yes].map((id) => ({ id, item: 0 })),
  { id: Id.Launch, item: App.Sam5000 },
];

function moves(machine: HostedMachine, app: AppName): ControlAddress[] {
  const { dice } = machine.game();
  const misplaced = bestKeep(dice, machine.rulesOf(app)) ^ diceIn(dice, "pulled");
  const taps = [...dice.keys()].filter((die) => misplaced & (1 << die)).map((item) => ({ id: Id.Die, item }));
  return [...taps, { id: Id.Done, item: 0 }, { id: Id.Roll, item: 0 }];
}

/** None on a table where nothing can be tapped. */
export function sensibleGesture(machine: HostedMachine): Action[] {
  const { app } = machine;
  const controls = machine.identifiedControls();
  const atTable = app !== "system" && controlWithId(controls, Id.Die);
  // OK refuses rules that are too rich.
  const ways = machine.formNumber === FormId.HouseRules ? [{ id: Id.Cancel, item: 0 }] : WAYS_BACK;
  if (waitsForLink(machine)) {
    const way = wayToPlayHere(controls);
    if (way) return tapAt(centreOf(way));
    if (atTable) return [OPEN_MENU];
  }
  for (const { id, item } of atTable ? moves(machine, app) : ways) {
    const control = controlWithId(controls, id, item);
    if (control?.enabled) return tapAt(centreOf(control));
  }
  // From an application that is no game, the way is through the launcher.
  return atTable ? [] : [{ kind: "press", key: "escape" }, ...(app === "system" ? [OPEN_LAUNCHER] : [])];
}

const OPEN_LAUNCHER: Action = { kind: "press", key: "apps" };
