// Argument checks. Each error names the value and what is allowed.

const SHOWN_LENGTH = 40;

export function show(value: unknown): string {
  let text = String(typeof value === "object" ? Object.prototype.toString.call(value) : value);
  if (typeof value === "string" || typeof value === "object") {
    try {
      // A Blob or a promise has nothing to show but its kind.
      text = JSON.stringify(value).replace(/^{}$/, text === "[object Object]" ? "$&" : text);
    } catch {
      // A circular object keeps its plain description.
    }
  }
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
}

export function refuse(what: string, value: unknown, allowed: string): never {
  throw new RangeError(`${what} is ${show(value)}; allowed: ${allowed}`);
}

/** Returns the value's index among the choices. */
export function checkChoice(what: string, value: unknown, choices: readonly unknown[]): number {
  const index = choices.indexOf(value);
  return index >= 0 ? index : refuse(what, value, choices.map(show).join(", "));
}

export function checkInteger(what: string, value: unknown, least: number, most: number): number {
  const fits = Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
  return fits ? Number(value) : refuse(what, value, `a whole number from ${least} to ${most}`);
}

/** Returns the pixel that a possibly fractional coordinate lies in. */
export function checkCoordinate(what: string, value: unknown, size: number): number {
  const fits = typeof value === "number" && value >= 0 && value < size;
  return fits ? Math.floor(value) : refuse(what, value, `a number from 0 to ${size - 1}`);
}

/** Refuses anything but an object whose keys are all known, so that a typing slip is not silent. */
export function checkKeys(what: string, value: unknown, known: readonly string[]): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse(what, value, `an object with any of ${known.join(", ")}`);
  }
  for (const key of Object.keys(value)) checkChoice(`a key of ${what}`, key, known);
}
