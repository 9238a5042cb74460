// The options by which odds and simulate choose their rules.
import type { Command } from "commander";
import { APP_NAMES } from "../../machine/dice/names.js";
import { hyphenated, RULE_FIELDS } from "../../machine/dice/rule-fields.js";
import { checkRule, type Rules } from "../../machine/dice/rules.js";
import { Study } from "../../machine/dice/study.js";
import type { AppName } from "../../machine/dice/types.js";
import { oneOf, wholeNumber } from "../arguments.js";
import type { Progress } from "../progress.js";
import { RULES_HELP, rulesOfFlag } from "./rules-file.js";

/** The rules that have a flag of their own, and its help. */
const FLAGS: Partial<Record<keyof Rules, string>> = {
  playTo: "the score that ends the game",
  startPoints: "what a first score must reach, or 0",
  makeItGood: "whether using every die forces a roll",
};
const FLAG_ENTRIES = Object.entries(FLAGS) as [keyof Rules, string][];

export interface RuleOptions {
  game: AppName;
  rules?: string;
}

function yesOrNo(text: string): boolean {
  return oneOf(["yes", "no"])(text) === "yes";
}

export function addRuleOptions(command: Command): Command {
  command
    .option("--game <name>", `whose rules to start from: ${APP_NAMES.join(" or ")}`, oneOf(APP_NAMES), "5000")
    .option("--rules <name or file>", RULES_HELP);
  for (const [name, help] of FLAG_ENTRIES) {
    if (RULE_FIELDS[name].kind === "switch") command.option(`--${hyphenated(name)} <yes|no>`, help, yesOrNo);
    else command.option(`--${hyphenated(name)} <points>`, help, wholeNumber);
  }
  return command;
}

/** A flag wins over the file, and the file over the game. */
export function openStudy(options: RuleOptions): Promise<Study> {
  const changes = options.rules === undefined ? {} : rulesOfFlag(options.rules, options.game);
  for (const [name] of FLAG_ENTRIES) {
    const value: unknown = Reflect.get(options, name);
    if (value === undefined) continue;
    checkRule(name, value, `--${hyphenated(name)}`);
    Object.assign(changes, { [name]: value });
  }
  return Study.create(options.game, changes);
}

export function solveWithProgress(study: Study, progress: Progress): void {
  study.solve((share) => progress.update(() => `Solving: ${Math.floor(100 * share)}%`));
  progress.clear();
}
