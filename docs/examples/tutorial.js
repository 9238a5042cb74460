// Teaches one turn. The lesson follows the game, so the learner may make each move or be shown it.
const palm = document.querySelector("palm-5000");
const [lesson, show, again] = ["lesson", "show", "again"].map((id) => document.getElementById(id));

const FIRST_ROLL = [1, 3, 1, 4, 1, 6];

/** What to say, and the script that does it. It goes by the game alone, so it holds after an Undo too. */
function nextStep() {
  const { dice, players, rolledPoints, turnPoints } = palm.game();
  if (players[0].score) return [`Your score is ${players[0].score}. Play on: the first to 5000 wins.`];
  if (!palm.controls().some(({ name }) => name === "Roll")) return ["Close this to get back to the dice."];
  if (!rolledPoints && !turnPoints) return ["A turn starts with six dice. Tap Roll.", "tap Roll"];
  if (dice.some(({ face }, index) => face !== FIRST_ROLL[index]))
    return ["You threw again. Play on as you like, or start again."];
  const taps = dice.flatMap(({ face, place }, index) =>
    face === 1 && place === "rolled" ? `tap "die ${index + 1}"` : [],
  );
  if (taps.length) return ["Three ones are worth 1000. Tap each of them to keep it.", taps.join("\n")];
  return ["You could throw the other three, and risk it all. Tap Done to bank the 1000.", "tap Done"];
}

async function teach() {
  await palm.idle();
  const [text, script] = nextStep();
  // A screen reader would read the same words out again.
  if (lesson.textContent !== text) lesson.textContent = text;
  // A disabled button would lose the keyboard's place.
  if (!script && document.activeElement === show) again.focus();
  show.disabled = !script;
}

let isShowing = false;
show.addEventListener("click", async () => {
  if (isShowing) return;
  isShowing = true;
  await palm.idle();
  try {
    await palm.play(nextStep()[1] ?? "");
  } catch (error) {
    // Start again cuts a script short.
    if (error.name !== "AbortError") lesson.textContent = error.message;
  }
  isShowing = false;
});

async function start() {
  await palm.ready;
  palm.loadDice(FIRST_ROLL);
}

again.addEventListener("click", () => palm.reset().then(start));
palm.addEventListener("change", teach);
await start();
