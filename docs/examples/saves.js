// Keeps the game on the server, and nothing in the browser.
const palm = document.querySelector("palm-5000");
const status = document.getElementById("status");

const NOT_FOUND = 404;
const CHANGED_ELSEWHERE = 412;
const RETRY_MS = 3000;

/** Of the save that the server has. It refuses a save that does not follow from that one. */
let version = '"none"';
/** The latest save, until it is on its way. */
let waiting;
let isSending = false;

function stop(reason) {
  palm.removeEventListener("change", send);
  palm.pause();
  status.textContent = `${reason} Reload the page.`;
}

/** The same bytes go until they are answered: the server may have them already, if only its answer was lost. */
async function put(body) {
  for (;;) {
    const request = { method: "PUT", body, headers: { "If-Match": version }, keepalive: true };
    const response = await fetch("/save", request).catch(() => undefined);
    if (response?.ok || response?.status === CHANGED_ELSEWHERE) return response;
    status.textContent = "Not saved yet. Trying again.";
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** `change` comes several times a second during a turn, so one request goes at a time, with the latest save. */
async function send() {
  waiting = palm.save();
  if (isSending) return;
  isSending = true;
  while (waiting) {
    const body = waiting;
    waiting = undefined;
    const response = await put(body);
    if (!response.ok) return stop("This game went on somewhere else.");
    version = response.headers.get("ETag");
  }
  isSending = false;
  status.textContent = "Saved.";
}

try {
  const response = await fetch("/save");
  if (response.ok) {
    version = response.headers.get("ETag");
    await palm.restore(await response.blob());
  } else if (response.status !== NOT_FOUND) throw new Error(await response.text());
  // Only now: a new game must not take the place of a save that failed to load.
  palm.addEventListener("change", send);
  palm.inert = false;
  status.textContent = response.ok ? "Welcome back." : "A new game.";
} catch (error) {
  stop(`Your game cannot be loaded (${error.message}).`);
}
