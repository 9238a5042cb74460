// Controls by the names that scripts give them.
import { contains, findControl, takesPen } from "../machine/find-control.js";
import type { Control } from "../machine/types.js";
import { cite, fold, offer } from "./suggest.js";

/** As the machine finds it, or failing that with any spaces and quotes. */
export function controlNamed(controls: readonly Control[], name: string): Control | undefined {
  const exact = findControl(controls, name);
  if (exact) return exact;
  const alike = controls.find((control) => fold(control.name) === fold(name));
  return alike && findControl(controls, alike.name);
}

export function noSuchControl(controls: readonly Control[], name: string): string {
  // Buttons come first, since they are what a script most often means.
  const sorted = controls.toSorted(
    (one, other) => Number(other.role === "button") - Number(one.role === "button"),
  );
  const names = new Set(sorted.map((control) => control.name));
  return `no control ${cite(name)}; ${offer(name, "on screen", [...names])}`;
}

/** The controls that would take the pen at a place. */
export function controlsAt(controls: readonly Control[], x: number, y: number): Control[] {
  return controls.filter((control) => takesPen(control) && contains(control, x, y));
}
