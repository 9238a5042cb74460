import { dottedRule, fill, line, outline } from "../../device/screen";
import { Id, Texts } from "../../generated/apps";
import { Control, control, controlAt, controlCount } from "../../os/controls";
import {
  appendCharacter,
  appendNumber,
  beginText,
  entryOf,
  format,
  numberText,
  SPACE,
  Text,
} from "../../toolkit/text";
import { game } from "../common/dice-app";
import { extras } from "./extras";
import { drawWithDice, facesText } from "./faces";
import { fillIn, percentText } from "./labels";
import { SeatHandler } from "./players";
import { chanceCount, chances, Decision, forgetReview, isReviewed, SLIPS, Slip, slips } from "./review";

/** How many turns of the graph are given as numbers too, for those who cannot see it. */
const MAX_TOLD_TURNS = 100;

/** Why a review lists no slips, by its entry in ReviewNotes. */
enum ReviewNote {
  None,
  Thinking,
  NoRolls,
  Flawless,
}

/** The entries of a Slip control's label, which are templates. Each for a roll is followed by one for a stop. */
enum SlipLine {
  Cost,
  Played,
  Best = 3,
}

function decisionText(templates: Text, line: SlipLine, decision: Decision, asPictures: bool): Text {
  const dice = format(decision.dice === 1 ? Texts.OneDieLeft : Texts.DiceLeft, numberText(decision.dice));
  const template = entryOf(templates, line + i32(!decision.dice));
  return format(
    template,
    facesText(decision.keep, asPictures),
    decision.dice ? dice : numberText(decision.total),
  );
}

function slipText(templates: Text, slip: Slip, asPictures: bool): Text {
  return format(
    Texts.ThreeLines,
    format(entryOf(templates, SlipLine.Cost), numberText(slip.turn), percentText(slip.cost)),
    decisionText(templates, SlipLine.Played, slip.played, asPictures),
    decisionText(templates, SlipLine.Best, slip.best, asPictures),
  );
}

function currentNote(): ReviewNote {
  if (!isReviewed(extras().history)) return ReviewNote.Thinking;
  if (!extras().history.length) return ReviewNote.NoRolls;
  return slips[0].cost ? ReviewNote.None : ReviewNote.Flawless;
}

function prepareGraph(shown: bool): void {
  const percents = beginText();
  for (let turn = 0; shown && turn < min(chanceCount(), MAX_TOLD_TURNS); turn++) {
    if (turn) appendCharacter(SPACE);
    appendNumber(<i32>nearest(100 * chances[turn]));
  }
  control(Id.Graph).showText(percents);
  fillIn(Id.Whose, 0, game().nameOf(extras().chosenSeat));
  for (let index = 0; index < controlCount(); index++) {
    const part = controlAt(index);
    if (part.id === Id.Graph || part.id === Id.Scale || part.id === Id.Whose) part.hidden = !shown;
  }
}

/** The top is a sure win, the bottom a sure loss, and the dotted line an even share. */
function paintGraph(graph: Control): void {
  const bottom = graph.y + graph.height - 1;
  outline(graph.x, graph.y, graph.width, graph.height);
  dottedRule(graph.x, bottom - (graph.height - 1) / game().match.seats, graph.width);
  for (let turn = 0, lastX = 0, lastY = 0; turn < chanceCount(); turn++) {
    const x = graph.x + (turn * (graph.width - 1)) / max(1, chanceCount() - 1);
    const y = bottom - <i32>nearest(chances[turn] * (graph.height - 1));
    line(turn ? lastX : x, turn ? lastY : y, x, y);
    fill(x - 1, y - 1, 3, 3);
    lastX = x;
    lastY = y;
  }
}

export class ReviewHandler extends SeatHandler {
  /** On a person, if there is one. */
  opened(): void {
    const roster = game().roster;
    for (let seat = 0; seat < game().match.seats && roster.isComputer(extras().chosenSeat); seat++) {
      if (!roster.isComputer(seat)) extras().chosenSeat = seat;
    }
    forgetReview();
  }

  prepare(): void {
    super.prepare();
    const note = currentNote();
    control(Id.Notice).say(entryOf(Texts.ReviewNotes, note));
    prepareGraph(note === ReviewNote.None || note === ReviewNote.Flawless);
    for (let index = 0; index < SLIPS; index++) {
      const shown = control(Id.Slip, index);
      shown.hidden = note !== ReviewNote.None || !slips[index].cost;
      if (shown.hidden) continue;
      // The screen shows the first text, and a reader gets the second.
      shown.choices = slipText(shown.name, slips[index], true);
      shown.name = slipText(shown.name, slips[index], false);
    }
  }

  paintGadget(gadget: Control, _pressed: bool): void {
    if (gadget.id === Id.Graph) paintGraph(gadget);
    else drawWithDice(gadget, gadget.choices);
  }
}
