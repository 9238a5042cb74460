// The preferences, each as the place of its choice in the dialog, and the rules that some of them set.

import { demand, keep } from "../../device/codec";
import { MAX_DOUBLED_TRIPLE } from "../../dice/protocol";
import {
  NO_RULE,
  PREFERENCE_COUNT,
  PREFERENCE_RULES,
  PREFERENCE_VALUES,
  Preference,
} from "../../generated/preferences";
import {
  blankRules,
  defaultRules,
  RULE_COUNT,
  RULE_LEAST,
  RULE_MOST,
  RULE_STEPS,
  Rules,
} from "../../generated/rules";
import { App } from "../protocol";

/** Whether six 1s would pay more than the solver follows. */
export function isTooRich(rules: Rules): bool {
  return rules.doubling && rules.threeOnes > MAX_DOUBLED_TRIPLE;
}

export class Preferences {
  readonly rules: Rules = blankRules();
  /** Of those that set no rule. */
  private readonly choices: StaticArray<i32> = new StaticArray<i32>(PREFERENCE_COUNT);

  constructor() {
    this.rules.copyFrom(defaultRules(App.Palm5000));
  }

  get seats(): i32 {
    return PREFERENCE_VALUES[Preference.Players][this.choices[Preference.Players]];
  }

  /** Below 0 if a house rule is none of the choices. */
  choiceOf(preference: Preference): i32 {
    const rule = PREFERENCE_RULES[preference];
    return rule === NO_RULE
      ? this.choices[preference]
      : PREFERENCE_VALUES[preference].indexOf(this.rules.field(rule));
  }

  choose(preference: Preference, choice: i32): void {
    assert(<u32>choice < <u32>PREFERENCE_VALUES[preference].length, "the preference has the choice");
    const rule = PREFERENCE_RULES[preference];
    if (rule === NO_RULE) this.choices[preference] = choice;
    else this.rules.setField(rule, PREFERENCE_VALUES[preference][choice]);
  }

  copyFrom(other: Preferences): void {
    for (let each = 0; each < PREFERENCE_COUNT; each++) this.choices[each] = other.choices[each];
    this.rules.copyFrom(other.rules);
  }

  /** Whether they are alike in all that must wait for the next game. */
  playsLike(other: Preferences): bool {
    return this.rules.equals(other.rules) && this.seats === other.seats;
  }

  /** It comes after `keepRules`. The choices set rules only in a save that has none of its own. */
  keep(): void {
    for (let each = 0; each < PREFERENCE_COUNT; each++) {
      const held = max(0, this.choiceOf(each));
      const choice = keep(held, 0, PREFERENCE_VALUES[each].length - 1);
      if (choice !== held) this.choose(each, choice);
    }
  }

  /** Their number comes first, so that a rule can be added. A draft may be too rich. */
  keepRules(isDraft: bool): void {
    const rules = this.rules;
    for (let rule = 0, count = keep(RULE_COUNT, 0, RULE_COUNT); rule < count; rule++) {
      const step = RULE_STEPS[rule];
      rules.setField(
        rule,
        step * keep(rules.field(rule) / step, RULE_LEAST[rule] / step, RULE_MOST[rule] / step),
      );
    }
    demand(!rules.mayStopShort && !(rules.lastTurn && rules.finishRound) && (isDraft || !isTooRich(rules)));
  }
}
