// Runs in the page under `npm run dev`. It reloads after a good build, and shows the mistakes of a bad one.

const POLL_MS = 300;
const panel = document.createElement("pre");
panel.id = "build-mistakes";
panel.style.cssText =
  "position:fixed;inset:0;z-index:9;margin:0;padding:1em;overflow:auto;color:#fff;background:#600e";

let shownBuild: number | undefined;

async function poll(): Promise<void> {
  const { at, mistakes }: { at: number; mistakes: string } = await (await fetch("build.json")).json();
  if (at === shownBuild) return;
  if (mistakes) {
    panel.textContent = mistakes;
    document.documentElement.append(panel);
  } else if (shownBuild) location.reload();
  shownBuild = at;
}

// While the server is stopped, the page plays on.
const pollQuietly = (): Promise<void> => poll().catch(() => {});
void pollQuietly();
setInterval(pollQuietly, POLL_MS);
