import type { Action, Point } from "../../script/steps.js";

export function tapAt(target: Point): Action[] {
  return [{ kind: "penDown", target }, { kind: "penUp" }];
}

export function dragThrough(points: readonly Point[]): Action[] {
  const stroke = points.map((target, index): Action => ({ kind: index ? "penMove" : "penDown", target }));
  return [...stroke, { kind: "penUp" }];
}
