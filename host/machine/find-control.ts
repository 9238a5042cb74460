import type { Bounds, Control, IdentifiedControl } from "./types.js";

/** Whether the pen does anything there. */
export function takesPen(control: Control): boolean {
  return control.role !== "text";
}

/**
 * The control that a name stands for. One that takes the pen wins over a label of the same name,
 * a button over a title, an exact spelling over one that differs in case, and then one that is enabled.
 */
export function findControl<Found extends Control>(
  controls: readonly Found[],
  name: string,
): Found | undefined {
  const wanted = name.normalize("NFC");
  const rank = (control: Control): number =>
    (takesPen(control) ? 0 : 4) + (control.role === "title" ? 2 : 0) + (control.name === wanted ? 0 : 1);
  return controls
    .filter((control) => control.name.toLowerCase() === wanted.toLowerCase())
    .sort((one, other) => rank(one) - rank(other) || +other.enabled - +one.enabled)[0];
}

export function controlWithId(
  controls: readonly IdentifiedControl[],
  id: number,
  item = 0,
): IdentifiedControl | undefined {
  return controls.find((control) => control.id === id && control.item === item);
}

/** Tells a control from the others on its screen, although many have no id. */
export function addressOf({ id, item, role }: IdentifiedControl): string {
  return `${id} ${item} ${role}`;
}

/** The nearest whole pixel of a span. */
export function within(value: number, start: number, size: number): number {
  return Math.max(start, Math.min(start + size - 1, Math.floor(value) || 0));
}

/** Where a tap by name lands. */
export function centreOf({ x, y, width, height }: Bounds): [x: number, y: number] {
  return [x + (width >> 1), y + (height >> 1)];
}

export function contains(bounds: Bounds, x: number, y: number): boolean {
  return x >= bounds.x && x < bounds.x + bounds.width && y >= bounds.y && y < bounds.y + bounds.height;
}
