// The preferences, each held as the place of its choice in the dialog.

import { keep } from "../../device/codec";
import {
  NO_RULE,
  PREFERENCE_COUNT,
  PREFERENCE_RULES,
  PREFERENCE_VALUES,
  Preference,
} from "../../generated/preferences";
import { Rules } from "../../generated/rules";

export class Preferences {
  private readonly choices: StaticArray<i32> = new StaticArray<i32>(PREFERENCE_COUNT);

  get seats(): i32 {
    return this.valueOf(Preference.Players);
  }

  choiceOf(preference: Preference): i32 {
    return this.choices[preference];
  }

  choose(preference: Preference, choice: i32): void {
    assert(<u32>choice < <u32>PREFERENCE_VALUES[preference].length, "the preference has the choice");
    this.choices[preference] = choice;
  }

  copyFrom(other: Preferences): void {
    for (let each = 0; each < PREFERENCE_COUNT; each++) this.choices[each] = other.choices[each];
  }

  /** Whether they are alike in all that must wait for the next game. */
  playsLike(other: Preferences): bool {
    for (let each = 0; each < PREFERENCE_COUNT; each++) {
      if (PREFERENCE_RULES[each] !== NO_RULE && this.choices[each] !== other.choices[each]) return false;
    }
    return this.seats === other.seats;
  }

  applyTo(rules: Rules): void {
    for (let each = 0; each < PREFERENCE_COUNT; each++) {
      if (PREFERENCE_RULES[each] !== NO_RULE) rules.setField(PREFERENCE_RULES[each], this.valueOf(each));
    }
  }

  keep(): void {
    for (let each = 0; each < PREFERENCE_COUNT; each++) {
      this.choices[each] = keep(this.choices[each], 0, PREFERENCE_VALUES[each].length - 1);
    }
  }

  private valueOf(preference: Preference): i32 {
    return PREFERENCE_VALUES[preference][this.choices[preference]];
  }
}
