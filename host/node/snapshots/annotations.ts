// Workflow commands that make GitHub Actions mark the failing lines.
import { relative, sep } from "node:path";
import { isWithin, realPath, realPlace } from "../disk-paths.js";
import { count, forLog, printable } from "../output.js";
import { type Finding, findingsOf, groupTitle, linesOf } from "./findings.js";
import type { Outcome } from "./outcome.js";

/** GitHub drops the errors of a step beyond this many. */
const MOST_ANNOTATIONS = 10;
const TITLE = "palm5000";
const RESERVED_IN_MESSAGE = /[%\n]/g;
const RESERVED_IN_PROPERTY = /[%\n:,]/g;

function command(properties: Record<string, string | number>, message: string): string {
  const listed = Object.entries(properties).map(
    ([name, value]) =>
      `${name}=${printable(String(value)).replace(RESERVED_IN_PROPERTY, encodeURIComponent)}`,
  );
  // The runner copies the message into the log.
  return `::error ${listed.join(",")}::${forLog(message).replace(RESERVED_IN_MESSAGE, encodeURIComponent)}\n`;
}

function annotate({ failure, group }: Finding, workspace: string): string {
  const { file, line, name, kind } = failure;
  const path = file && realPlace(file);
  const place = path && isWithin(workspace, path) && { file: relative(workspace, path).replaceAll(sep, "/") };
  const title = forLog(`${TITLE}: ${group ? groupTitle(group) : (name ?? kind)}`);
  return command({ ...place, ...(place && line && { line }), title }, linesOf({ failure, group }).join("\n"));
}

/** Each failure has its own while all of them fit. Past that a group has one, on its first member. */
export function annotationsOf(outcome: Outcome, workspace: string): string {
  const { failures } = outcome;
  const findings: Finding[] =
    failures.length > MOST_ANNOTATIONS ? findingsOf(outcome) : failures.map((failure) => ({ failure }));
  // A mistake keeps checks from running, so it must not be among those left out.
  findings.sort(
    (one, other) => Number(other.failure.kind === "mistake") - Number(one.failure.kind === "mistake"),
  );
  const left = findings.length > MOST_ANNOTATIONS ? findings.splice(MOST_ANNOTATIONS - 1) : [];
  const unshown = left.reduce((sum, { group }) => sum + (group?.members.length ?? 1), 0);
  const root = realPath(workspace);
  const note = unshown ? command({ title: TITLE }, `The log has ${count(unshown, "more failure")}.`) : "";
  return findings.map((finding) => annotate(finding, root)).join("") + note;
}
