// A file that is dropped or chosen is known by what it holds, whatever its name and whichever button chose it.
import { isProgramFile } from "../../machine/prc/files/recognize.js";
import { decodeFile } from "../../script/decode.js";
import { say } from "./dom.js";
import { onChosenFile, onDroppedFile } from "./files.js";
import { HISTORY_FORMAT } from "./history-file.js";
import type { HistoryList } from "./history-list.js";
import type { Chooser } from "./options.js";
import { openProgram } from "./programs.js";
import { replay } from "./recorder.js";
import { openSave, SAVE_EXTENSION } from "./saves.js";

const RECORDING_NAME = /\.taps\b/i;
const SCRIPT_MARK = /^\s*(seed|players|resume|program|app|wait|tap)\s|^\xff\xfe|^\xfe\xff/im;
const SAVE_MARK = "P5KS";
const JSON_MARK = /^\s*\{/;
const UTF16_MARK = /^(\xff\xfe|\xfe\xff)/;
const PICTURE_MARK = /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp(heic|avif))/s;
/** Text has no control codes below the tab. */
const FIRST_TEXT_CODE = 9;
const SNIFFED_BYTES = 512;

type Expected = "save" | "program" | "recording" | "history" | "any";

/** What the files go to. */
interface Receivers {
  chooser: Chooser;
  history: HistoryList;
}

async function startOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, SNIFFED_BYTES).arrayBuffer());
}

/** An editor may have moved the name of the format from the start. */
function isHistory(start: Uint8Array, expected: Expected): boolean {
  const text = decodeFile(start);
  return (
    JSON_MARK.test(text) && (text.includes(HISTORY_FORMAT) || expected === "history" || expected === "any")
  );
}

async function openOne(file: File, { chooser, history }: Receivers, expected: Expected): Promise<void> {
  const bytes = await startOf(file);
  const start = String.fromCharCode(...bytes);
  if (start.startsWith(SAVE_MARK)) return openSave(file, chooser);
  if (isHistory(bytes, expected)) return history.import(file);
  if (isProgramFile(file.name, bytes) || (expected === "program" && !RECORDING_NAME.test(file.name)))
    return openProgram([file], expected === "save");
  if (!file.size) throw new Error(`${file.name} is empty.`);
  if (expected === "history" && !RECORDING_NAME.test(file.name)) return history.import(file);
  if (PICTURE_MARK.test(start) || file.type.startsWith("image/"))
    throw new Error(`${file.name} is a picture, not a Palm program, a save or a recording.`);
  // Browsers and mail programs add to a file's name, so the extension need not come last.
  const extensions = file.name.toLowerCase().split(".").slice(1);
  const isText = UTF16_MARK.test(start) || bytes.every((byte) => byte >= FIRST_TEXT_CODE);
  if (isText && extensions.includes("taps")) return replay(file);
  // Opening it gives the cause: its start is damaged.
  if (expected === "save" || extensions.includes(SAVE_EXTENSION)) return openSave(file, chooser);
  if (extensions.includes("json")) return history.import(file);
  // A recording may have lost its name, but has one of the usual lines.
  if (!isText || (expected !== "recording" && !SCRIPT_MARK.test(start)))
    throw new Error(`${file.name} is not a Palm program, a save or a recording.`);
  return replay(file);
}

/** A program may be several files, and come with a recording of it. Its read-me files and pictures are passed over. */
async function open(files: File[], receivers: Receivers, expected: Expected): Promise<void> {
  if (files.length === 1) return openOne(files[0] as File, receivers, expected);
  const starts = await Promise.all(files.map(startOf));
  const program = files.filter(({ name }, index) => isProgramFile(name, starts[index] as Uint8Array));
  if (!program.length) throw new Error(`Drop one file at a time, not ${files.length}.`);
  await openProgram(program);
  const recording = files.find(({ name }) => RECORDING_NAME.test(name));
  const unused = files.filter((file) => file !== recording && !program.includes(file));
  if (unused.length) say(`Only Palm files were opened, not ${unused.map(({ name }) => name).join(", ")}.`);
  if (recording) await replay(recording);
}

export function offerOpening(receivers: Receivers): void {
  onChosenFile("open-save", "save-file", (files) => open(files, receivers, "save"));
  onChosenFile("run-program", "program-file", (files) => open(files, receivers, "program"));
  onChosenFile("replay", "replay-file", (files) => open(files, receivers, "recording"));
  onChosenFile("history-import", "history-file", (files) => open(files, receivers, "history"));
  onDroppedFile((files) => open(files, receivers, "any"));
}
