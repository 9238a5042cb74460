// Collects what the core reports of its screen.
import { ValueKind } from "../../assembly/protocol.js";
import type { Core } from "./core.js";
import { ROLE_NAMES } from "./names.js";
import type { Control, IdentifiedControl, RoleName } from "./types.js";

function readValue(core: Core, kind: ValueKind, value: number): Control["value"] {
  if (kind === ValueKind.Flag) return value !== 0;
  if (kind === ValueKind.Text) return core.text(value);
  return kind === ValueKind.Number ? value : null;
}

export function readControls(core: Core): IdentifiedControl[] {
  const controls: IdentifiedControl[] = [];
  core.callbacks.tellControl = (
    id,
    item,
    role,
    name,
    x,
    y,
    width,
    height,
    enabled,
    valueKind,
    value,
  ): void => {
    controls.push({
      id,
      item,
      role: ROLE_NAMES[role] as RoleName,
      name: core.text(name),
      x,
      y,
      width,
      height,
      enabled: enabled !== 0,
      value: readValue(core, valueKind, value),
    });
  };
  core.wasm.reportControls();
  return controls;
}
