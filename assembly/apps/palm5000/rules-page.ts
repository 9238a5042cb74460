import { EMPTY_HAND, withDie } from "../../dice/hands";
import { MAX_DICE } from "../../dice/protocol";
import { Id, Texts } from "../../generated/apps";
import { RULE_LEAST, Rule, Rules } from "../../generated/rules";
import { control } from "../../os/controls";
import { TipsHandler } from "../../os/dialogs";
import { wrapText } from "../../toolkit/fonts";
import { entryOf, format, numberText, Text } from "../../toolkit/text";
import { terms } from "../common/terms";
import { palm5000 } from "./app";

const THREE_ONES = withDie(withDie(withDie(EMPTY_HAND, 1), 1), 1);

/** In the page's order, each with the dice that it takes. */
const COMBINATIONS: StaticArray<Rule> = [
  Rule.ThreePairs,
  Rule.TwoTriples,
  Rule.FourAndPair,
  Rule.Straight,
  Rule.FourOfAKind,
  Rule.FiveOfAKind,
  Rule.SixOfAKind,
];
const DICE_NEEDED: StaticArray<i32> = [6, 6, 6, 0, 4, 5, 6];

/** The entries of WinRules. */
enum Ending {
  Changeable,
  AtOnce,
  FinishRound,
  LastTurn,
}

function scoresText(rules: Rules): Text {
  // They are worth three single ones at the least.
  let text = format(Texts.Triples, numberText(palm5000.match.scoring.pointsOf(THREE_ONES)));
  if (rules.doubling) text = format(Texts.DoublingRule, text);
  for (let index = 0; index < COMBINATIONS.length; index++) {
    const rule = COMBINATIONS[index];
    if (!rules.field(rule) || rules.dice < DICE_NEEDED[index]) continue;
    const isFullRun = rule === Rule.Straight && rules.dice === MAX_DICE;
    const label = isFullRun ? Texts.FullRun : entryOf(Texts.RuleLabels, rule);
    text = format(Texts.ScoreLine, text, label, numberText(rules.field(rule)));
  }
  return text;
}

function endingOf(rules: Rules): Ending {
  if (rules.lastTurn) return Ending.LastTurn;
  if (rules.finishRound) return Ending.FinishRound;
  return palm5000.isDemo || terms.isLocked ? Ending.AtOnce : Ending.Changeable;
}

/** The Rules, as they are in force. */
export class RulesHandler extends TipsHandler {
  prepare(): void {
    const rules = palm5000.match.rules;
    const body = control(Id.Body);
    const dice = entryOf(Texts.DiceWords, rules.dice - RULE_LEAST[Rule.Dice]);
    const scores = scoresText(rules);
    const course = format(
      Texts.RulesInForce,
      format(entryOf(Texts.StartRules, i32(rules.startPoints > 0)), numberText(rules.startPoints)),
      format(entryOf(Texts.MakeItGoodRules, i32(rules.makeItGood)), dice),
      format(entryOf(Texts.WinRules, endingOf(rules)), numberText(rules.playTo)),
    );
    body.name = wrapText(body.font, format(Texts.RulesPage, dice, scores, course), body.width);
    super.prepare();
  }
}
