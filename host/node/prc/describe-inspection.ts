// A database's listing, as text.
import { count, table } from "../output.js";
import type { Inspection } from "./inspection.js";
import type { NamedCall } from "./named-calls.js";

const MARKS: Record<NamedCall["status"], string> = {
  answered: "",
  lacking: "LACKING",
  later: "LACKING: a later Palm OS's",
  library: "a library's",
};

function section(heading: string, lines: readonly string[]): string[] {
  return [`  ${heading}${lines.length ? ":" : ""}`, ...lines.map((line) => `    ${line}`)];
}

function listing(noun: string, columns: string[], rows: readonly (string | number)[][]): string[] {
  const lines = rows.length ? table([columns, ...rows.map((row) => row.map(String))]).split("\n") : [];
  return section(count(rows.length, noun), lines);
}

function describeCalls(calls: readonly NamedCall[]): string[] {
  const lacking = calls.filter(({ status }) => status === "lacking" || status === "later").length;
  const lines = calls.map(({ number, name, status }) =>
    [`0x${number.toString(16).toUpperCase()}`, name, MARKS[status]].filter(Boolean).join("  "),
  );
  return section(`${count(calls.length, "system call")} named, ${lacking || "none"} lacking`, lines);
}

export function describeInspection(inspection: Inspection): string {
  const {
    file,
    name,
    type,
    creator,
    version,
    appInfoBytes,
    sortInfoBytes,
    resources,
    records = [],
    calls,
  } = inspection;
  return [
    `${file}: "${name}", type ${type}, creator ${creator}, version ${version}`,
    ...(appInfoBytes ? [`  Application info: ${count(appInfoBytes, "byte")}`] : []),
    ...(sortInfoBytes ? [`  Sort info: ${count(sortInfoBytes, "byte")}`] : []),
    ...(resources
      ? listing(
          "resource",
          ["type", "id", "bytes"],
          resources.map((each) => [each.type, each.id, each.bytes]),
        )
      : listing(
          "record",
          ["index", "id", "category", "bytes"],
          records.map((each, index) => [index, each.id, each.category, each.bytes]),
        )),
    ...(calls.length ? describeCalls(calls) : []),
  ].join("\n");
}
