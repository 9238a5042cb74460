// Sends each person's win to the server, which counts a game's id once.
const palm = document.querySelector("palm-5000");
const [board, status] = ["board", "status"].map((id) => document.getElementById(id));

const BAD_REQUEST = 400;
const RETRY_MS = 3000;

async function ask(request) {
  try {
    const response = await fetch("/scores", request);
    if (response.status === BAD_REQUEST) {
      status.textContent = `The win was refused (${await response.text()}).`;
      return;
    }
    if (!response.ok) throw new Error(await response.text());
    const wins = await response.json();
    // As text: a name is whatever a player typed.
    board.replaceChildren(
      ...wins.map(({ name, score }) =>
        Object.assign(document.createElement("li"), { textContent: `${name}: ${score}` }),
      ),
    );
    status.textContent = wins.length ? "" : "Nobody has won yet.";
  } catch (error) {
    status.textContent = `The board cannot be reached (${error.message}). Trying again.`;
    // The id makes it safe to send a win twice.
    setTimeout(() => ask(request), RETRY_MS);
  }
}

palm.addEventListener("gameover", ({ detail: { id, players, winners, scripted } }) => {
  const { name, score, computer } = players[winners[0]];
  if (!computer && !scripted) ask({ method: "POST", body: JSON.stringify({ id, name, score }) });
});
await ask();
