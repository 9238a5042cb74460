import { fromBase64 } from "../machine/base64.js";
import type { HostedDevice } from "../machine/hosted-device.js";
import { INPUTS, OTHERS, takePause } from "./actions.js";
import { decodeFile } from "./decode.js";
import { type Dialect, RESUME, type Script, type SetUp } from "./dialect.js";
import {
  type Action,
  atLine,
  checkDuration,
  MAX_SCRIPT_BYTES,
  mistake,
  ScriptError,
  type Word,
} from "./steps.js";
import { choose, findChoice } from "./suggest.js";
import { phrase, splitWords } from "./words.js";

const LINE_END = /\r{0,2}\n|[\r\x85\u2028\u2029]/;
/** Zero-width spaces, direction marks, soft hyphens and the like, which come along with pasted text. */
const INVISIBLE = /\p{Cf}/gu;
/** Old DOS editors end a file with this. */
const END_OF_FILE = "\x1a";

function readSave(words: Word[]): Uint8Array {
  try {
    return fromBase64(phrase(words));
  } catch {
    return mistake("resume takes a save in base64, all on one line");
  }
}

function setUp({ options, steps, dialect }: Script, command: string, words: Word[]): void {
  const played = steps.find(({ kind }) => kind !== "own");
  if (played) mistake(`${command} is set-up; move it above line ${played.line}`);
  const isSet = command in options || (command === RESUME && dialect.saveNeedsSetUp && options.save);
  if (isSet && !dialect.repeatable.includes(command)) mistake(`${command} is set twice; keep one`);
  if (!dialect.saveNeedsSetUp && (options.save || (command === RESUME && Object.keys(options).length))) {
    mistake("a save holds the whole set-up; keep either resume or the other set-up lines");
  }
  const added =
    command === RESUME ? { save: readSave(words) } : dialect.setUpLines[command]?.(words, options);
  dialect.checkOptions(Object.assign(options, added));
}

function readActions({ dialect }: Script, command: string, words: Word[]): Action[] {
  const own = dialect.ownSteps[command];
  if (own) return [{ kind: "own", command, numbers: own.read(words) }];
  const ownInput = dialect.ownInputs?.[command];
  const readInput = ownInput
    ? (rest: Word[]): Action[] => [{ kind: "ownInput", command, choices: ownInput.read(rest) }]
    : INPUTS[command];
  if (!readInput) return OTHERS[command]?.(words) ?? [];
  const pause = takePause(words);
  return [...readInput(words), pause];
}

/** The device settles once the set-up and the dialect's own steps are in, unless the first step is a wait. */
function settleAtStart({ steps, optionsLine }: Script): void {
  const first = steps.findIndex(({ kind }) => kind !== "own");
  if (steps[first]?.kind === "wait") return;
  steps.splice(first < 0 ? steps.length : first, 0, { kind: "settle", line: optionsLine });
}

function visibleText(source: string | Uint8Array): string {
  const text = typeof source === "string" ? source : decodeFile(source);
  return text.replaceAll(END_OF_FILE, "").replace(INVISIBLE, "");
}

/** Whether any line starts with that word, by which a host can tell the script's dialect. */
export function hasCommand(source: string | Uint8Array, command: string): boolean {
  const text = visibleText(source).toLowerCase();
  if (!text.includes(command)) return false;
  const start = new RegExp(`^\\s*${command}(?![^\\s,;#])`);
  return text.split(LINE_END).some((line) => start.test(line));
}

function commandsOf({ setUpLines, ownInputs = {}, ownSteps, foreign }: Dialect): string[] {
  const all = [setUpLines, { [RESUME]: true }, INPUTS, ownInputs, ownSteps, OTHERS].flatMap(Object.keys);
  return [...new Set(all)].filter((command) => !foreign?.commands.includes(command));
}

/** A run may read thousands of short scripts. */
const knownCommands = new WeakMap<Dialect, string[]>();

function readCommand({ text }: Word, commands: readonly string[], { foreign }: Dialect): string {
  const stranger = foreign && !commands.includes(text) && findChoice(text, foreign.commands);
  return stranger ? mistake(`${stranger} ${foreign.reason}`) : choose("step", text, commands);
}

/** Takes a script's text, or its file's bytes in any encoding. Throws a ScriptError at the first mistake. */
export function parseScript<Options extends SetUp, Kind extends HostedDevice>(
  source: string | Uint8Array,
  dialect: Dialect<Options, Kind>,
): Script<Options, Kind> {
  if (source.length > MAX_SCRIPT_BYTES) {
    throw new ScriptError(`the script is over the limit of ${MAX_SCRIPT_BYTES / 1e6} MB`, 1);
  }
  const script: Script<Options, Kind> = { dialect, options: {} as Options, optionsLine: 1, steps: [] };
  const commands = knownCommands.get(dialect) ?? commandsOf(dialect);
  knownCommands.set(dialect, commands);
  let line = 0;
  let waited = 0;
  try {
    for (const content of visibleText(source).split(LINE_END)) {
      line++;
      if (content.includes("\0")) mistake("this is not a text file; save the script as plain text");
      const [first, ...words] = splitWords(content);
      if (!first) continue;
      const command = readCommand(first, commands, dialect);
      if (command === RESUME || command in dialect.setUpLines) {
        setUp(script, command, words);
        if (command === (dialect.mainLine ?? command)) script.optionsLine = line;
      }
      for (const action of readActions(script, command, words)) {
        if (action.kind === "wait") waited += action.ms;
        script.steps.push(Object.assign(action, { line }));
      }
      checkDuration(waited);
    }
  } catch (error) {
    throw atLine(line, error);
  }
  // A failed save or download leaves such a file. It must not pass, nor cost its goldens in an update.
  if (!script.steps.length && !Object.keys(script.options).length)
    throw new ScriptError("the script is empty", 1);
  script.options = Object.assign({}, dialect.defaults, script.options);
  settleAtStart(script);
  return script;
}
