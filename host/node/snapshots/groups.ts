// Finds the failures that one change has caused, so that it is reported once.
import type { Control } from "../../machine/types.js";
import { type Box, sameFrame } from "../media/frame.js";
import {
  type Difference,
  describeControls,
  describePixels,
  type Frames,
  measure,
  textCrop,
} from "./difference.js";
import type { Failure, Group, Remainder } from "./outcome.js";
import { applyPatches, digest, findPatches, unite } from "./patches.js";

/** Fewer failures than these are quicker to read one by one. */
const LEAST_ALIKE = 3;
const LEAST_VARIED = 10;

interface Traits {
  looks: Set<string>;
  /** The ids of the two groups that it could be in. They depend on no other failure, so --group can tell alone. */
  alike: string;
  varied: string;
}

type Changed = Failure & Frames & { difference: Difference; controls: Control[] };
type Candidate = Traits & { failure: Changed };

export function traitsOf(frames: Frames, controls: readonly Control[]): Traits {
  const patches = findPatches(frames, controls);
  const looks = new Set(patches.map(({ look }) => look));
  const sites = new Set(patches.flatMap(({ sites }) => sites));
  return { looks, alike: digest(`looks ${[...looks].sort()}`), varied: digest(`sites ${[...sites].sort()}`) };
}

/** The largest first. */
function gatherBy(candidates: readonly Candidate[], key: "alike" | "varied"): Candidate[][] {
  const lists = new Map<string, Candidate[]>();
  for (const each of candidates) lists.get(each[key])?.push(each) ?? lists.set(each[key], [each]);
  return [...lists.values()].sort((one, other) => other.length - one.length);
}

/** Where one form prevails, the few others are likelier to have a cause of their own. */
function hasNoCommonForm(candidates: readonly Candidate[]): boolean {
  return 2 * (gatherBy(candidates, "alike")[0]?.length ?? 0) < candidates.length;
}

function countControls(members: readonly Changed[]): Group["controls"] {
  const counts = new Map<string, Group["controls"][number]>();
  for (const { difference } of members) {
    const named = new Map(difference.controls.map(({ role, name }) => [`${role} ${name}`, { role, name }]));
    for (const [key, control] of named)
      counts.set(key, { ...control, snapshots: (counts.get(key)?.snapshots ?? 0) + 1 });
  }
  return [...counts.values()].sort((one, other) => other.snapshots - one.snapshots);
}

/** Undefined unless the failure has all of some group's change, and more. */
function remainderOf({ failure, looks }: Candidate, known: readonly Traits[]): Remainder | undefined {
  const shared = known.filter(
    (each) => each.looks.size < looks.size && [...each.looks].every((look) => looks.has(look)),
  );
  if (!shared.length) return undefined;
  const { actual, controls } = failure;
  const explained = findPatches(failure, controls).filter(({ look }) =>
    shared.some((each) => each.looks.has(look)),
  );
  const frames = { expected: applyPatches(failure.expected, explained), actual };
  const groups = shared.map(({ alike }) => alike);
  if (sameFrame(frames.expected, actual)) return { groups };
  const difference = measure(frames, controls);
  const message = `${describePixels(difference)}: ${describeControls(difference)}`;
  return { groups, rest: { message, excerpt: textCrop(frames, difference.box) } };
}

/**
 * The largest first. A failure is in one group at most. One that has a group's change and another difference
 * too is not a member, and gets its `remainder`.
 */
export function groupFailures(failures: readonly Failure[], acceptCommand: (id: string) => string): Group[] {
  const candidates = failures
    .filter((failure): failure is Changed => failure.kind === "pixels")
    .map((failure) => ({ ...traitsOf(failure, failure.controls), failure }));
  const varied = gatherBy(candidates, "varied").filter(
    (list) => list.length >= LEAST_VARIED && hasNoCommonForm(list),
  );
  const taken = new Set(varied.flat());
  const others = candidates.filter((each) => !taken.has(each));
  const alike = gatherBy(others, "alike").filter(({ length }) => length >= LEAST_ALIKE);
  const known = alike.flatMap((list) => list.slice(0, 1));
  for (const each of candidates) each.failure.remainder = remainderOf(each, known);
  const toGroup =
    (key: "alike" | "varied") =>
    (list: Candidate[]): Group => {
      const [id, members] = [(list[0] as Candidate)[key], list.map(({ failure }) => failure)];
      const box = members.map(({ difference }): Box => difference.box).reduce(unite);
      return {
        id,
        alike: key === "alike",
        members,
        box,
        controls: countControls(members),
        accept: acceptCommand(id),
      };
    };
  return [...alike.map(toGroup("alike")), ...varied.map(toGroup("varied"))].sort(
    (one, other) => other.members.length - one.members.length,
  );
}
