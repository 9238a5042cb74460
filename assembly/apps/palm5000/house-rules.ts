// The House Rules dialog: a preset, or any rule by itself.
import { fill, Ink } from "../../device/screen";
import { FormId, Id, Texts } from "../../generated/apps";
import {
  PRESET_COUNT,
  presetRules,
  RULE_COUNT,
  RULE_LEAST,
  RULE_MOST,
  RULE_STEPS,
  Rule,
} from "../../generated/rules";
import { Control, control, repeatControl } from "../../os/controls";
import { FormHandler } from "../../os/handler";
import { closeForm, openForm } from "../../os/windows";
import { Role } from "../../protocol";
import { drawText, textWidth } from "../../toolkit/fonts";
import { drawCheckbox } from "../../toolkit/looks";
import { entryOf } from "../../toolkit/text";
import { palm5000 } from "./app";
import { isTooRich } from "./preferences";
import { accept } from "./preferences-dialog";

/** The rules before this one are a game's own. */
const FIRST_RULE = Rule.Dice;
const ROWS = 8;
const FIRST_ON_THE_RIGHT = RULE_COUNT - ROWS;
const COLUMN_GAP = 6;
/** By button, in the rule's own steps. */
const STRIDES: StaticArray<i32> = [-10, -1, 1, 10];

function isSwitch(rule: Rule): bool {
  return RULE_MOST[rule] === 1;
}

function layOutRules(): void {
  repeatControl(Id.Rule, RULE_COUNT);
  for (let rule = 0; rule < RULE_COUNT; rule++) {
    const row = control(Id.Rule, rule);
    const isRight = rule >= FIRST_ON_THE_RIGHT;
    const value = palm5000.draft.rules.field(rule);
    row.hidden = rule < FIRST_RULE;
    row.name = entryOf(Texts.RuleLabels, rule);
    row.x += i32(isRight) * (row.width + COLUMN_GAP);
    row.y += (rule - (isRight ? FIRST_ON_THE_RIGHT : FIRST_RULE)) * row.height;
    if (isSwitch(rule)) {
      row.role = Role.Checkbox;
      row.showFlag(value !== 0);
    } else row.showNumber(value);
  }
}

function change(rule: Rule, value: i32): void {
  const rules = palm5000.draft.rules;
  rules.setField(rule, max(RULE_LEAST[rule], min(RULE_MOST[rule], value)));
  // A game ends in one way or the other.
  if (rules.lastTurn && rules.finishRound)
    rules.setField(rule === Rule.LastTurn ? Rule.FinishRound : Rule.LastTurn, 0);
}

export class HouseRulesHandler extends FormHandler {
  opened(): void {
    palm5000.draft.copyFrom(palm5000.preferences);
    palm5000.chosenRule = Rule.PlayTo;
  }

  prepare(): void {
    layOutRules();
    for (let preset = 0; preset < PRESET_COUNT; preset++)
      control(Id.Preset, preset).showFlag(palm5000.draft.rules.equals(presetRules(preset)));
    for (let button = 0; palm5000.chosenRule === Rule.Dice && button < STRIDES.length; button++)
      control(Id.Step, button).say(entryOf(Texts.DiceSteps, button));
  }

  paintGadget(row: Control, pressed: bool): void {
    if (isSwitch(row.item)) drawCheckbox(row, <bool>row.value !== pressed);
    else {
      const value = row.valueText;
      drawText(row.font, row.name, row.x + 1, row.y);
      drawText(row.font, value, row.x + row.width - textWidth(row.font, value), row.y);
      if (pressed || row.item === palm5000.chosenRule) fill(row.x, row.y, row.width, row.height, Ink.Invert);
    }
  }

  select(id: Id, item: i32): void {
    const app = palm5000;
    const rules = app.draft.rules;
    const chosen = app.chosenRule;
    if (id === Id.Cancel || (id === Id.Ok && !isTooRich(rules))) {
      closeForm();
      if (id === Id.Ok) this.adopt();
    } else if (app.isDemo) openForm(FormId.DemoIsFixed);
    else if (id === Id.Ok) openForm(FormId.TooRich);
    else if (id === Id.Preset) rules.copyFrom(presetRules(item));
    else if (id === Id.Step) change(chosen, rules.field(chosen) + STRIDES[item] * RULE_STEPS[chosen]);
    else if (isSwitch(item)) change(item, 1 - rules.field(item));
    else app.chosenRule = item;
  }

  /** Before the first roll there is no game to give up for them. */
  private adopt(): void {
    const app = palm5000;
    if (app.hasRolled) accept(FormId.OfferNewRules);
    else {
      app.preferences.copyFrom(app.draft);
      app.adoptRules();
    }
  }
}
