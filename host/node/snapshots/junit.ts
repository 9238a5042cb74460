// An outcome as JUnit XML: a suite for each script, and a case for each of its checks.
import { MS_PER_SECOND } from "../../machine/clock.js";
import { escapeHtml } from "../html.js";
import { printable } from "../output.js";
import { linesOf } from "./findings.js";
import { SCRIPT_ENDING } from "./layout.js";
import type { CheckRecord, Failure, Outcome } from "./outcome.js";

/** For a mistake that names no file. */
const WHOLE_RUN = "palm5000 test";

interface Case extends Partial<CheckRecord> {
  name: string;
  ms: number;
  skipped?: string;
}

/** XML has no way to write most control characters, lone surrogates, U+FFFE or U+FFFF, so they are spelt out. */
function asText(text: string): string {
  return escapeHtml(
    printable(text).replace(/[\ufffe\uffff]/g, (code) => `\\u${code.charCodeAt(0).toString(16)}`),
  );
}

function attributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${asText(String(value)).replaceAll("\n", "&#10;")}"`)
    .join("");
}

const seconds = (ms: number): string => (ms / MS_PER_SECOND).toFixed(3);
const isError = (failure?: Failure): boolean => failure?.kind === "mistake" || failure?.kind === "fault";

function tally(cases: readonly Case[]): Record<string, string | number> {
  const errors = cases.filter(({ failure }) => isError(failure)).length;
  return {
    tests: cases.length,
    failures: cases.filter(({ failure }) => failure).length - errors,
    errors,
    skipped: cases.filter(({ skipped }) => skipped).length,
    time: seconds(cases.reduce((sum, { ms }) => sum + ms, 0)),
  };
}

/** By script. A failure that is no check's is a case of its own. */
function casesOf({ checks, failures, written }: Outcome): Map<string, Case[]> {
  const suites = new Map<string, Case[]>();
  const add = (file: string, each: Case): unknown => suites.get(file)?.push(each) ?? suites.set(file, [each]);
  const accepted = new Set(written);
  for (const check of checks) {
    let skipped = check.isReached ? undefined : "the script stopped before this line";
    if (check.draft && !accepted.has(check.draft))
      skipped = "its golden was not written, since the run failed";
    add(check.file, { ...check, skipped });
  }
  const placed = new Set(checks.map(({ failure }) => failure));
  const counts = new Map<string, number>();
  for (const failure of failures.filter((each) => !placed.has(each))) {
    const { file, line, kind } = failure;
    const number = (counts.get(`${kind} ${file}`) ?? 0) + 1;
    counts.set(`${kind} ${file}`, number);
    // Of two cases with one name, GitLab shows only the first.
    add(file ?? WHOLE_RUN, { file, line, name: number > 1 ? `${kind} ${number}` : kind, ms: 0, failure });
  }
  return suites;
}

function contentOf({ failure, skipped }: Case): string {
  if (!failure) return skipped ? `<skipped${attributes({ message: skipped })}/>` : "";
  const { kind, message, picture } = failure;
  const element = isError(failure) ? "error" : "failure";
  const text = asText(linesOf({ failure }).join("\n"));
  // GitLab, and Jenkins with its attachments plugin, show a picture that is named so.
  const attachment = picture ? `<system-out>${asText(`[[ATTACHMENT|${picture}]]`)}</system-out>` : "";
  return `<${element}${attributes({ type: kind, message })}>${text}</${element}>${attachment}`;
}

export function* renderJunit(outcome: Outcome): Generator<string> {
  const suites = casesOf(outcome);
  yield `<?xml version="1.0" encoding="UTF-8"?>
<testsuites${attributes({ name: WHOLE_RUN, ...tally([...suites.values()].flat()) })}>\n`;
  for (const [suite, cases] of suites) {
    // Jenkins would take the ending for the class, and the rest for its package.
    const classname = suite.replace(SCRIPT_ENDING, "");
    const lines = cases.map((each) => {
      const { name, file, line, ms } = each;
      return `    <testcase${attributes({ classname, name, file, line, time: seconds(ms) })}>${contentOf(each)}</testcase>\n`;
    });
    yield `  <testsuite${attributes({ name: suite, ...tally(cases) })}>\n${lines.join("")}  </testsuite>\n`;
  }
  yield "</testsuites>\n";
}
