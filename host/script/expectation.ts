// What follows `expect`.

import type { HostedDevice } from "../machine/hosted-device.js";
import type { Control } from "../machine/types.js";
import { controlNamed, noSuchControl } from "./controls.js";
import { type Dialect, type Expectation, FAULT, type Script, type SetUp, type Subject } from "./dialect.js";
import { atLine, mistake, type Step, type Word } from "./steps.js";
import { choose, cite, findChoice, fold } from "./suggest.js";
import { phrase } from "./words.js";

export type Value = string | number | boolean;

export function spell(value: Value): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value);
}

function control(name: string, check: (control: Control) => string | undefined): Expectation {
  return (device) => {
    const controls = device.controls();
    const found = controlNamed(controls, name);
    return found ? check(found) : noSuchControl(controls, name);
  };
}

function enabled(wanted: boolean): Subject {
  return (words, subject) =>
    control(phrase(words), (found) =>
      found.enabled === wanted ? undefined : `expected ${cite(found.name)} to be ${subject}, but it is not`,
    );
}

function hasValue(value: Control["value"], { text, quoted }: Word): boolean {
  if (value === null) return !quoted && fold(text) === "none";
  if (typeof value !== "boolean") return String(value) === text.normalize("NFC");
  return findChoice(text, value ? ["yes", "on", "true"] : ["no", "off", "false"]) !== undefined;
}

function readValue(words: Word[]): Expectation {
  const wanted = words.at(-1);
  if (!wanted || words.length < 2) mistake('give a name and a value, such as: expect value "die 1" 5');
  return control(phrase(words.slice(0, -1)), ({ name, value }) => {
    if (hasValue(value, wanted)) return undefined;
    return `expected ${cite(name)} to have the value ${cite(wanted.text)}, found ${cite(spell(value ?? "none"))}`;
  });
}

function readAbsent(words: Word[]): Expectation {
  const name = phrase(words);
  return (device) =>
    controlNamed(device.controls(), name) && `expected ${cite(name)} to be absent, but it is on screen`;
}

const SUBJECTS: Record<string, Subject> = {
  shown: (words) => control(phrase(words), () => undefined),
  absent: readAbsent,
  enabled: enabled(true),
  disabled: enabled(false),
  value: readValue,
};

function readExpectation<Kind extends HostedDevice>(
  [first, ...words]: Word[],
  { subjects: own, foreign }: Dialect<SetUp, Kind>,
): Expectation<Kind> {
  const subjects = { ...own, ...SUBJECTS };
  const stranger = foreign && findChoice(first?.text ?? "", foreign.subjects);
  if (stranger) mistake(`expect ${stranger} ${foreign.reason}`);
  const subject = choose("expectation", first?.text, Object.keys(subjects));
  if (!words.length && subject !== FAULT) mistake(`say what to expect after ${subject}`);
  return (subjects[subject] as Subject<Kind>)(words, subject);
}

/** By line. Throws a ScriptError at the first mistake, before anything has been played. */
export function readExpectations<Options extends SetUp, Kind extends HostedDevice>({
  steps,
  dialect,
}: Script<Options, Kind>): Map<Step["line"], Expectation<Kind>> {
  const expectations = new Map<number, Expectation<Kind>>();
  for (const step of steps) {
    if (step.kind !== "expect") continue;
    try {
      const expectation = readExpectation(step.words, dialect);
      expectations.set(step.line, step.stops ? stopping(expectation) : expectation);
    } catch (error) {
      throw atLine(step.line, error);
    }
  }
  return expectations;
}

function stopping<Kind extends HostedDevice>(expectation: Expectation<Kind>): Expectation<Kind> {
  return (device) => {
    const difference = expectation(device);
    return difference && `${difference}; the script stops here`;
  };
}
