// House rules by chance.
import { MAX_DOUBLED_TRIPLE, MAX_PLAY_TO } from "../../../../assembly/dice/protocol.js";
import { PRESETS, RULE_FIELDS, type RuleField, stepOf } from "../../../machine/dice/rule-fields.js";
import { OPEN_RULES, resolveRules, withoutFixed } from "../../../machine/dice/rules.js";
import type { HouseRules, Rules } from "../../../machine/dice/types.js";
import type { Chance } from "../chance.js";

/** Most are low, so that games end and scores tie. */
const GOALS = [50, 100, 300, 500, 1000, 1000, 2000, 3000, 5000, MAX_PLAY_TO];
const ENTRIES = [0, 0, 0, 0, 50, 350, 500, 1000, RULE_FIELDS.startPoints.most];
/** The time of a solve rises with the cube of the goal. */
const HIGHEST_SOLVED_GOAL = 2000;
/** One set in so many is a preset. */
const PRESET_SETS = 6;
/** One field in so many keeps its default. */
const DEFAULT_FIELDS = 4;

function randomValue(chance: Chance, name: keyof Rules): number | boolean {
  const field: RuleField = RULE_FIELDS[name];
  if (field.kind === "switch") return chance.oneIn(2);
  if (name === "playTo") return chance.pick(GOALS);
  if (name === "startPoints") return chance.pick(ENTRIES);
  const { least, most } = field;
  const any = least + stepOf(field) * chance.below((most - least) / stepOf(field) + 1);
  return chance.pick([least, most, any, any]);
}

function anyRules(chance: Chance): HouseRules {
  if (chance.oneIn(PRESET_SETS)) return chance.pick(PRESETS)[0];
  const names = OPEN_RULES.filter(() => !chance.oneIn(DEFAULT_FIELDS));
  const rules: Partial<Rules> = Object.fromEntries(names.map((name) => [name, randomValue(chance, name)]));
  if (rules.lastTurn) delete rules.finishRound;
  if (rules.doubling && rules.threeOnes) rules.threeOnes = Math.min(rules.threeOnes, MAX_DOUBLED_TRIPLE);
  return rules;
}

export function randomRules(chance: Chance, maySolve: boolean): HouseRules {
  const house = anyRules(chance);
  const rules = withoutFixed(resolveRules(house));
  return maySolve && rules.playTo > HIGHEST_SOLVED_GOAL ? { ...rules, playTo: HIGHEST_SOLVED_GOAL } : house;
}
