// An outcome as text and as JSON.
import { count } from "../output.js";
import { type Finding, findingsOf, linesOf } from "./findings.js";
import { DETAILED_FAILURES, type Outcome } from "./outcome.js";

const LISTED_WRITES = 20;

export function totals(outcome: Outcome): string {
  const { scripts, passed, failures, outsideGroup, written, unused, removed, skipped } = outcome;
  const mistakes = failures.filter(({ kind }) => kind === "mistake").length;
  const parts = [
    `${count(passed, "check")} passed`,
    failures.length > mistakes && `${failures.length - mistakes} failed`,
    mistakes && count(mistakes, "mistake"),
    written.length && `${count(written.length, "golden")} written`,
    outsideGroup && `${count(outsideGroup, "failure")} outside the group left alone`,
    unused.length && count(unused.length, "unused golden"),
    removed.length && `${count(removed.length, "unused golden")} removed`,
    skipped.length && `${skipped.length} skipped`,
  ];
  return `${count(scripts, "script")}: ${parts.filter(Boolean).join(", ")}`;
}

function describeFinding(finding: Finding, index: number): string {
  const lines = linesOf(finding).slice(0, index < DETAILED_FAILURES ? undefined : 1);
  return `FAIL ${lines.join("\n")}${lines.length > 1 ? "\n" : ""}`;
}

/** All but the mistakes, which belong on stderr. */
export function describeOutcome(outcome: Outcome, updating: boolean, acceptAll: string): string[] {
  const { failures, written, unused, removed, skipped } = outcome;
  const acceptable = failures.filter(({ accept }) => accept).length;
  const unlisted = written.length - LISTED_WRITES;
  const lines = [
    ...findingsOf(outcome)
      .filter(({ failure }) => failure.kind !== "mistake")
      .map(describeFinding),
    ...written.slice(0, LISTED_WRITES).map((path) => `wrote   ${path}`),
    unlisted > 0 && `wrote   ${count(unlisted, "more golden")}`,
    ...removed.map((path) => `removed ${path}`),
    ...unused.map((path) => `unused  ${path}`),
    ...skipped.map(({ path, reason }) => `skipped ${path}: ${reason}`),
    updating &&
      failures.length > 0 &&
      "A script that fails writes no goldens, and none are removed until all pass.",
    acceptable > 1 && `Accept all ${acceptable} with: ${acceptAll}`,
    !updating && unused.length > 0 && `Remove unused goldens with: ${acceptAll}`,
    totals(outcome),
  ];
  return lines.filter((line) => line !== false);
}

/** The form of --json, which is public. */
export function outcomeAsJson({
  scripts,
  passed,
  failures,
  groups,
  outsideGroup,
  written,
  unused,
  removed,
  skipped,
}: Outcome): object {
  const indices = new Map(failures.map((failure, index) => [failure, index]));
  return {
    ok: failures.length === 0,
    scripts,
    passed,
    failed: failures.length,
    failures: failures.map(
      ({ kind, file, line, name, message, difference, excerpt, golden, picture, accept }) => {
        return { kind, file, line, name, message, ...difference, excerpt, golden, picture, accept };
      },
    ),
    groups: groups.map(({ members, ...group }) => ({
      ...group,
      failures: members.map((each) => indices.get(each)),
    })),
    outsideGroup: outsideGroup || undefined,
    written,
    unused,
    removed,
    skipped,
  };
}
