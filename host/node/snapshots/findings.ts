// The failures of a run as a reader gets them: each group once, and then the others one by one.
import { cite } from "../../script/suggest.js";
import { count } from "../output.js";
import { detailLines } from "./mismatch.js";
import { type Failure, type Group, headline, type Outcome } from "./outcome.js";

const LISTED_CONTROLS = 8;
const LISTED_MEMBERS = 5;

export interface Finding {
  /** Of a group, the member that stands for all. */
  failure: Failure;
  group?: Group;
}

export function findingsOf({ failures, groups }: Outcome): Finding[] {
  const grouped = new Set(groups.flatMap(({ members }) => members));
  return [
    ...groups.map((group) => ({ failure: group.members[0] as Failure, group })),
    ...failures.filter((failure) => !grouped.has(failure)).map((failure) => ({ failure })),
  ];
}

export function groupTitle({ members, alike }: Group): string {
  const snapshots = count(members.length, "snapshot");
  return alike
    ? `${snapshots} have the same change`
    : `${snapshots} differ in the same controls, in various ways`;
}

/** A control that only some members have a change in comes with their number. */
export function groupPlace({ members, controls, box }: Group): string {
  const listed = controls.slice(0, LISTED_CONTROLS).map(({ role, name, snapshots }) => {
    return `${role} ${cite(name.replace(/\s+/g, " "))}${snapshots < members.length ? ` (${snapshots})` : ""}`;
  });
  if (controls.length > LISTED_CONTROLS)
    listed.push(count(controls.length - LISTED_CONTROLS, "more control"));
  const region = `within a ${box.width}x${box.height} box at x ${box.x}, y ${box.y}`;
  return `${listed.length ? `in ${listed.join(", ")}` : "outside any control"}, ${region}`;
}

/** Such as "screens/turn.taps:8: after-pull". */
export function memberName({ file, line, name }: Failure): string {
  return `${file}:${line}: ${name}`;
}

/** Undefined for a failure that has no group's change besides its own. */
export function describeRemainder({ remainder }: Failure): string | undefined {
  if (!remainder) return undefined;
  const shared = `It has the change of group ${remainder.groups.join(" and of group ")}`;
  return remainder.rest ? `${shared}. Apart from that, ${remainder.rest.message}` : `${shared}.`;
}

/** As detailLines, but the crop shows what no group accounts for. */
function failureDetails(failure: Failure): string[] {
  const crop = failure.remainder?.rest?.excerpt ?? failure.excerpt ?? [];
  return detailLines({ ...failure, excerpt: [describeRemainder(failure) ?? "", ...crop] });
}

/** The first is the headline. */
export function linesOf({ failure, group }: Finding): string[] {
  if (!group) return [headline(failure), ...failureDetails(failure)];
  const { id, members, accept } = group;
  const unlisted = members.length - LISTED_MEMBERS;
  return [
    `group ${id}: ${groupTitle(group)}, ${groupPlace(group)}`,
    ...members.slice(0, LISTED_MEMBERS).map((member) => `  ${memberName(member)}`),
    ...(unlisted > 0 ? [`  and ${count(unlisted, "more snapshot")}`] : []),
    `  In the first, ${failure.message}`,
    ...failureDetails({ ...failure, accept }),
  ];
}
