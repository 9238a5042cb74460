// Plays the day's challenge, and sends the game's record. The server works out the score.
const [status, form, heading, results] = ["status", "entry", "heading", "results"].map((id) =>
  document.getElementById(id),
);

/** The last game that was finished is kept until it is entered, since the handheld may begin another. */
const unsentKey = (day) => `daily-unsent-${day}`;
let record;

async function ask(path, request) {
  const response = await fetch(path, request);
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

function showTable(table) {
  results.replaceChildren();
  for (const { name, score, against } of table) {
    const row = results.insertRow();
    // As text: a name is whatever a player typed.
    for (const value of [name, score, against, score - against]) row.insertCell().textContent = value;
  }
}

function seat({ day, options: { seed, rules, dealing, players } }) {
  const template = document.querySelector("template");
  const palm = document.importNode(template.content.firstElementChild, true);
  const attributes = {
    seed,
    dealing,
    rules: JSON.stringify(rules),
    players: players.map((each) => (each.computer ? `computer:${each.computer}` : each)).join(),
    // The element resumes the game after a reload, and one day's never takes the place of another's.
    "storage-key": `daily-${day}`,
  };
  for (const [name, value] of Object.entries(attributes)) palm.setAttribute(name, value);
  template.replaceWith(palm);
  return palm;
}

function offerEntry(result) {
  record = result.record;
  form.hidden = false;
  status.textContent = `You scored ${result.score}, and the computer ${result.against}.`;
  status.scrollIntoView({ block: "nearest" });
}

function finish(palm, day) {
  const [person, computer] = palm.game().players;
  const result = { record: palm.record(), score: person.score, against: computer.score };
  offerEntry(result);
  localStorage.setItem(unsentKey(day), JSON.stringify(result));
}

async function enter(day) {
  const body = JSON.stringify({ day, name: form.elements.player.value, record });
  try {
    const { table, isListed } = await ask("entries", { method: "POST", body });
    showTable(table);
    form.hidden = true;
    localStorage.removeItem(unsentKey(day));
    status.textContent = isListed
      ? "Your game is verified. The table has your best result."
      : "Your game is verified, but did not make the table.";
  } catch (error) {
    // The form stays: it is safe to send an entry twice.
    status.textContent = `Your result was not entered: ${error.message}.`;
  }
}

try {
  const challenge = await ask(`challenge${location.search}`);
  const { day, table } = challenge;
  // So that a reload just after midnight asks for the same day.
  history.replaceState(null, "", `?day=${day}`);
  heading.textContent = `Results of ${day}`;
  showTable(table);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    enter(day);
  });
  const palm = seat(challenge);
  palm.addEventListener("gameover", () => finish(palm, day));
  await palm.ready;
  const { playTo, startPoints } = challenge.options.rules;
  status.textContent = `Play the challenge of ${day}: the first to ${playTo}, with ${startPoints} to start.`;
  const unsent = JSON.parse(localStorage.getItem(unsentKey(day)));
  if (unsent) offerEntry(unsent);
} catch (error) {
  status.textContent = `The challenge cannot be loaded (${error.message}). Reload the page.`;
}
