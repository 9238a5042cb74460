// Keeps what the page says of 5000 true under house rules.
import type { Rules } from "../../machine/dice/rules.js";
import { create } from "../element/dom.js";
import { drawDice } from "./dice.js";
import { byId } from "./dom.js";
import { areHouseRules, nameRules } from "./rule-text.js";

const NOTHING = "–";
const TRIPLE = 3;
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six"];
const ALIKE: readonly (keyof Rules)[] = ["fourOfAKind", "fiveOfAKind", "sixOfAKind"];

/** Those that neither game has by its own rules, and so have no row in the markup. They go before its last, six alike. */
const MORE_ROWS: [rule: keyof Rules, faces: string, label: string][] = [
  ["straight", "2 3 4", "Run of three"],
  ["straight", "2 3 4 5", "Run of four"],
  ["twoTriples", "2 2 2 4 4 4", "Two triples"],
  ["fourAndPair", "4 4 4 4 6 6", "Four and a pair"],
  ["fourOfAKind", "3 3 3 3", "Four alike"],
  ["fiveOfAKind", "3 3 3 3 3", "Five alike"],
];

function worthOf(rules: Rules, rule: keyof Rules, faces: string): string {
  const count = faces.split(" ").length;
  const points = rules[rule];
  if (rule === "straight" ? count !== rules.dice : count > rules.dice) return NOTHING;
  if (!(rules.doubling && ALIKE.includes(rule))) return `${points || NOTHING}`;
  return `${2 ** (count - TRIPLE)} × three alike${points ? `, at least ${points}` : ""}`;
}

function showScores(rules: Rules): void {
  const body = byId("score-rows");
  for (const row of body.querySelectorAll(".house")) row.remove();
  for (const cell of body.querySelectorAll<HTMLElement>("[data-rule]")) {
    const faces = cell.parentElement?.querySelector("[data-dice]")?.getAttribute("data-dice") as string;
    cell.textContent = worthOf(rules, cell.dataset.rule as keyof Rules, faces);
  }
  for (const [rule, faces, label] of MORE_ROWS) {
    const worth = worthOf(rules, rule, faces);
    if (worth === NOTHING) continue;
    const dice = create("th", { scope: "row" }, create("span", { "data-dice": faces }), ` ${label}`);
    const row = create("tr", { class: "house" }, dice, create("td", {}, worth), create("td", {}, NOTHING));
    body.lastElementChild?.before(row);
  }
  drawDice();
}

function courseOf({ dice, startPoints, makeItGood, playTo, lastTurn, finishRound }: Rules): string {
  const opening = startPoints
    ? `You need ${startPoints} in one turn to open your score.`
    : "Any points open your score.";
  const sweep = makeItGood ? "must “make it good” by rolling them again" : "may stop or roll them again";
  const lastRound = lastTurn ? "the others have one more turn" : "the round is played out";
  const ending =
    lastTurn || finishRound
      ? `When someone reaches ${playTo} ${lastRound}, and the highest score wins.`
      : `The first to stop on ${playTo} or more wins at once.`;
  return `${opening} Keep all ${NUMBERS[dice]} dice and you ${sweep}. ${ending}`;
}

export function explainRules(rules: Rules): void {
  showScores(rules);
  byId("rules-in-force").hidden = !areHouseRules(rules);
  byId("rules-name").textContent = nameRules(rules);
  byId("dice-count").textContent = NUMBERS[rules.dice] as string;
  byId("course").textContent = courseOf(rules);
}
