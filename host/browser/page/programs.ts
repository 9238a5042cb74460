// Runs a visitor's Palm program beside the dice game, which waits meanwhile. The second core is fetched only now.
import { isArchive } from "../../machine/prc/files/archive.js";
import { chooseApplication } from "../../machine/prc/files/choose-application.js";
import { isApplication } from "../../machine/prc/files/database.js";
import { readFiles } from "../../machine/prc/files/read-files.js";
import { LOOKS_ATTRIBUTES } from "../element/attributes.js";
import type { PalmPrcElement } from "../prc/element.js";
import { bytesIn } from "../prc/files.js";
import { pagePath } from "../storage/default-key.js";
import { attempt, byId, onClick, say } from "./dom.js";
import { forEmbedding, type Options } from "./options.js";
import { programSnippet } from "./snippets.js";
import { bringIntoView, isProgramShown, onStage, palm, showProgram } from "./stage.js";
import { keepInHistory, keptInHistory } from "./visit.js";

interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

const SCRIPT_FAILED = "The part that runs Palm programs could not be fetched. Try again when you are online.";
const SAMPLE_FAILED = "The sample could not be fetched. Try again when you are online.";
/** As our own downloads are named. */
const DATA_NAME = /-data-\d{4}-/;

let loading: Promise<unknown> | undefined;
let running: NamedBytes[] = [];
let looks: Options = new Map();

const addressOf = (linkId: string): string => byId<HTMLAnchorElement>(linkId).href;

function loadScript(): Promise<unknown> {
  const script = document.createElement("script");
  const address = addressOf("program-script");
  return new Promise((resolve, reject) => {
    // In the page as one file, the policy allows it only inline.
    if (address.startsWith("data:"))
      resolve(Object.assign(script, { text: atob(address.replace(/.*,/, "")) }));
    else
      Object.assign(script, {
        src: address,
        onload: resolve,
        onerror: () => reject(new Error(SCRIPT_FAILED)),
      });
    document.head.append(script);
  });
}

/** On a first visit the worker may take over only after these have come, and it keeps what it is asked for. */
function keepForOffline(): void {
  const ask = (): void => {
    for (const link of ["program-script", "program-sample"]) fetch(addressOf(link)).catch(() => {});
  };
  if (navigator.serviceWorker?.controller) ask();
  else navigator.serviceWorker?.addEventListener("controllerchange", ask, { once: true });
}

function programElement(): PalmPrcElement | null {
  return document.querySelector("palm-prc");
}

async function makeElement(): Promise<PalmPrcElement> {
  loading ??= loadScript().then(keepForOffline);
  await loading.catch((error) => {
    loading = undefined;
    throw error;
  });
  if (!programElement()) {
    const element = document.createElement("palm-prc");
    // Each program has data of its own under it.
    element.setAttribute("storage-key", `${pagePath()}#programs`);
    byId("stage").append(element);
    dressProgram(looks);
  }
  return programElement() as PalmPrcElement;
}

/** It looks as the dice game does. */
export function dressProgram(options: Options): void {
  looks = options;
  for (const name of LOOKS_ATTRIBUTES) {
    const value = palm().getAttribute(name);
    if (value === null) programElement()?.removeAttribute(name);
    else programElement()?.setAttribute(name, value);
  }
  const embedded = [...forEmbedding(options)].filter(([name]) => LOOKS_ATTRIBUTES.includes(name));
  const names = running.length ? running.map(({ name }) => name) : ["game.prc"];
  byId("program-snippet").textContent = programSnippet(names, new Map(embedded));
}

export function runningFiles(): readonly NamedBytes[] {
  return running;
}

function rememberProgram(): void {
  if (running.length) keepInHistory({ files: running, isShown: isProgramShown() });
}

const databasesIn = (files: NamedBytes[]): ReturnType<typeof readFiles> =>
  readFiles(
    files.map(({ bytes }) => bytes),
    files.map(({ name }) => name),
  );

async function run(files: NamedBytes[], isShown = true): Promise<void> {
  // What cannot run is refused before the core is fetched.
  const { name } = chooseApplication(await databasesIn(files));
  const element = await makeElement();
  await element.load(files.map(({ name, bytes }) => new File([bytes as BlobPart], name)));
  running = files;
  Object.assign(byId("program-switch"), { hidden: false, textContent: name });
  dressProgram(looks);
  if (isShown) bringIntoView(true);
  rememberProgram();
}

/** Files with no application are for the program that runs: a zip is its saved data, and any other joins its files. */
export async function openProgram(chosen: readonly File[], expectsSave = false): Promise<void> {
  const files = await Promise.all(
    chosen.map(async (file) => ({ name: file.name, bytes: await bytesIn("file", file) })),
  );
  const [first] = files as [NamedBytes];
  // An application that writes in its own file is in its data too.
  const isSave = isArchive(first.bytes) && (expectsSave || DATA_NAME.test(first.name)) && isProgramShown();
  if (!running.length || (!isSave && (await databasesIn(files)).some(isApplication))) return run(files);
  if (files.length > 1 || !isArchive(first.bytes))
    return run([...running.filter(({ name }) => !files.some((file) => file.name === name)), ...files]);
  await programElement()?.restore(first.bytes);
  say(`Opened ${first.name}`);
  bringIntoView(true);
}

async function runSample(): Promise<void> {
  const response = await fetch(addressOf("program-sample")).catch(() => undefined);
  if (!response?.ok) throw new Error(SAMPLE_FAILED);
  await run([{ name: "lights.prc", bytes: new Uint8Array(await response.arrayBuffer()) }]);
}

export function offerPrograms(): void {
  onClick("run-sample", runSample);
  onClick("program-switch", () => {
    showProgram(!isProgramShown());
    onStage().focus({ preventScroll: true });
  });
  for (const radio of document.querySelectorAll("[name=app]"))
    radio.addEventListener("click", () => showProgram(false));
  new MutationObserver(rememberProgram).observe(byId("program-switch"), {
    attributeFilter: ["aria-pressed"],
  });
  // A link within the page starts a new entry.
  addEventListener("hashchange", rememberProgram);
  const earlier = keptInHistory<{ files: NamedBytes[]; isShown: boolean }>();
  if (earlier) void attempt(() => run(earlier.files, earlier.isShown));
}
