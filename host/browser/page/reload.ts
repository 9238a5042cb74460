// Runs in the page of `palm5000 serve FILE`, and reloads it when a file has changed.

const POLL_MS = 300;
const served = document.currentScript?.dataset.version;

async function poll(): Promise<void> {
  if ((await (await fetch("version.txt")).text()) !== served) location.reload();
}

// While the server is stopped, the program runs on.
setInterval(() => poll().catch(() => {}), POLL_MS);

export {};
