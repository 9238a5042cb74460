// One page, with everything inside, that shows every failure of a run.
import { escapeHtml } from "../html.js";
import { encodeFrame } from "../media/write-png.js";
import { count, printable } from "../output.js";
import { differencePicture } from "./failure-picture.js";
import { describeRemainder, findingsOf, groupPlace, groupTitle, memberName } from "./findings.js";
import type { Failure, Group, Outcome } from "./outcome.js";
import style from "./report.css";
import { SCRIPT } from "./report-script.js";
import { totals } from "./summary.js";

function asText(text: string): string {
  return escapeHtml(printable(text));
}

function image(png: Buffer, description: string): string {
  return `<img alt="${description}" src="data:image/png;base64,${png.toString("base64")}">`;
}

function views({ expected, actual, excerpt }: Failure): string {
  if (!actual) return excerpt ? `<pre>${asText(excerpt.join("\n"))}</pre>` : "";
  const actualImage = image(encodeFrame(actual), "Actual");
  if (!expected) {
    return `<div class="views"><figure><figcaption>Actual</figcaption>${actualImage}</figure></div>`;
  }
  return `<div class="views">
<figure>
<figcaption>Difference <span><span class="key added">added ink</span><span class="key removed">removed ink</span></span></figcaption>
${image(differencePicture({ expected, actual }), "Difference")}
</figure>
<figure class="compare">
<figcaption><span>Expected</span><span>Actual</span></figcaption>
<div class="stack">${image(encodeFrame(expected), "Expected")}${actualImage}</div>
<div class="tools"><input type="range" aria-label="Share of the expected picture"><button>Flip</button></div>
</figure>
</div>`;
}

function description(failure: Failure): string {
  const { message, where } = failure;
  const remainder = describeRemainder(failure);
  return `<p>${asText(where ? `${message}: ${where}` : message)}</p>
${remainder ? `<p class="remainder">${asText(remainder)}</p>` : ""}
${views(failure)}`;
}

function acceptance(what: string, command?: string): string {
  return command ? `<p>${what} with <code class="command">${asText(command)}</code></p>` : "";
}

function section(failure: Failure): string {
  const { kind, file = "", line, name, accept } = failure;
  return `<section>
<h2>${asText(name ?? kind)} <small>${asText(line ? `${file}:${line}` : file)}</small></h2>
${description(failure)}
${acceptance("Accept", accept)}
</section>\n`;
}

/** The first member stands for all. Each can be opened in the list. */
function* groupSection(group: Group, first: Failure): Generator<string> {
  const { id, members, accept } = group;
  yield `<section>
<h2>${groupTitle(group)} <small>group ${id}</small></h2>
<p>They differ ${asText(groupPlace(group))}. The first is ${asText(memberName(first))}:</p>
${description(first)}
${acceptance("Accept the group", accept)}
<details><summary>All ${count(members.length, "snapshot")}</summary><ul class="members">\n`;
  for (const member of members) {
    yield `<li><details><summary>${asText(memberName(member))}</summary>
${description(member)}
${acceptance("Accept this one", member.accept)}
</details></li>\n`;
  }
  yield "</ul></details></section>\n";
}

function listSection(title: string, lines: readonly string[]): string {
  const list = lines.map((line) => `<li>${asText(line)}</li>`).join("");
  return list && `<section><h2>${title}</h2><ul>${list}</ul></section>`;
}

/** In parts, so that the pictures of only one failure are in memory. */
export function* renderReport(outcome: Outcome): Generator<string> {
  yield `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>palm5000 snapshots</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<main>
<h1>${outcome.failures.length ? "Snapshot failures" : "No snapshot failures"}</h1>
<p>${asText(totals(outcome))}</p>
`;
  for (const { failure, group } of findingsOf(outcome)) {
    if (group) yield* groupSection(group, failure);
    else yield section(failure);
  }
  const skipped = outcome.skipped.map(({ path, reason }) => `${path}: ${reason}`);
  yield `${listSection("Unused goldens", outcome.unused)}
${listSection("Skipped", skipped)}
</main>
<script>${SCRIPT}</script>
</html>
`;
}
