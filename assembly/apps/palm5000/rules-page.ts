import { Id, Texts } from "../../generated/apps";
import { control } from "../../os/controls";
import { TipsHandler } from "../../os/dialogs";
import { wrapText } from "../../toolkit/fonts";
import { append, beginText, entryOf, format, numberText } from "../../toolkit/text";
import { palm5000 } from "./app";

/** The Rules, whose last paragraphs give those in force. */
export class RulesHandler extends TipsHandler {
  prepare(): void {
    const rules = palm5000.match.rules;
    const body = control(Id.Body);
    const ending = format(
      Texts.RulesInForce,
      format(entryOf(Texts.StartRules, i32(rules.startPoints > 0)), numberText(rules.startPoints)),
      entryOf(Texts.MakeItGoodRules, i32(rules.makeItGood)),
      format(entryOf(Texts.WinRules, i32(palm5000.isDemo)), numberText(rules.playTo)),
    );
    const wrapped = wrapText(body.font, ending, body.width);
    const whole = beginText();
    append(body.name);
    append(wrapped);
    body.name = whole;
    super.prepare();
  }
}
