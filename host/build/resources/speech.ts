// .speech files: phonemes, words spelled in them, and lines made of words.
import { MAX_SOUNDS_PER_WORD } from "../../../assembly/voice/protocol.js";
import { capitalised, emitData, emitEnum, emitNamespace, emitTable, Pool } from "./data.js";
import { type Line, type Mistakes, Statement } from "./source.js";

const MAX_HZ = 7900;
const MAX_MS = 1000;
const MAX_DECIBELS = 70;
const MAX_HOLD = 100;
const MAX_WORDS = 254;
const VOWEL_DEFAULTS = { voice: 60, hold: 10, glide: 45 };
const CONSONANT_DEFAULTS = { voice: 0, hold: 10, glide: 0 };

/** The core reads the fields of a triple by offset from the first. */
const triple = (name: string): string[] => [`${name}0`, `${name}1`, `${name}2`];
const TRIPLES = ["f", "to", "b", "hiss", "hiss2"];
const LAYOUT = {
  wide: [...TRIPLES.flatMap(triple), "ms", "glide"],
  narrow: ["voice", "breath", "burst", "lag", "hold", "nasal", "vowel"],
};

const PUNCTUATION: Record<string, string> = { ",": "Comma", ".": "FullStop" };

function readTriple(statement: Statement, name: string, absent?: number[]): number[] {
  const parts = statement.setting(name)?.split(",");
  if (!parts) return absent ?? statement.fail(`a phoneme needs ${name}=`);
  if (parts.length !== 3) statement.fail(`${name} is three numbers`);
  return parts.map((part) => statement.number(name, MAX_HZ, part));
}

function readPhoneme(statement: Statement): Record<string, number> {
  const vowel = statement.keyword === "vowel";
  const defaults = vowel ? VOWEL_DEFAULTS : CONSONANT_DEFAULTS;
  const start = readTriple(statement, "f");
  const silent = [0, 0, 0];
  const triples = [
    start,
    readTriple(statement, "to", start),
    readTriple(statement, "b"),
    readTriple(statement, "hiss", silent),
    readTriple(statement, "hiss2", silent),
  ].flat();
  return {
    ...Object.fromEntries(TRIPLES.flatMap(triple).map((field, index) => [field, triples[index]])),
    ms: statement.numberSetting("ms", MAX_MS),
    glide: statement.numberSetting("glide", MAX_MS, defaults.glide),
    voice: statement.numberSetting("voice", MAX_DECIBELS, defaults.voice),
    breath: statement.numberSetting("breath", MAX_DECIBELS, 0),
    burst: statement.numberSetting("burst", MAX_HOLD, 0),
    lag: statement.numberSetting("lag", MAX_HOLD, 0),
    hold: statement.numberSetting("hold", MAX_HOLD, defaults.hold),
    nasal: Number(statement.flag("nasal")),
    vowel: Number(vowel),
  };
}

/** Two bytes a sound: the phoneme's number from 1, and its stress. The longest name that fits is taken. */
function spell(statement: Statement, names: readonly string[]): number[] {
  const sounds: number[] = [];
  for (let rest = statement.word("a spelling in phonemes"); rest; ) {
    const [name] = names
      .filter((each) => rest.startsWith(each))
      .sort((one, other) => other.length - one.length);
    if (!name) statement.fail(`no phoneme starts '${rest}'`);
    const stress = /^[1-8]?/.exec(rest.slice(name.length))?.[0] ?? "";
    sounds.push(names.indexOf(name) + 1, Number(stress));
    rest = rest.slice(name.length + stress.length);
    if (sounds.length > 2 * MAX_SOUNDS_PER_WORD)
      statement.fail(`a word has at most ${MAX_SOUNDS_PER_WORD} phonemes`);
  }
  return sounds;
}

export function compileSpeech(lines: readonly Line[], mistakes: Mistakes): string {
  const phonemes = new Map<string, Record<string, number>>();
  const words = new Map<string, number[]>();
  const phrases = new Map<string, number>();
  const phrasePool = new Pool();
  const read = (line: Line): void => {
    const statement = new Statement(line);
    const keyword = statement.oneOf(
      "the statement",
      ["vowel", "consonant", "word", "line"],
      statement.keyword,
    );
    const name = keyword === "line" ? statement.name("a name") : statement.word("a name");
    if (!name || (keyword === "word" ? words : keyword === "line" ? phrases : phonemes).has(name)) {
      statement.fail(`'${name}' is empty or defined twice`);
    }
    if (keyword === "word") {
      if (!/^([a-z]+|[,.])$/.test(name) || words.size >= MAX_WORDS)
        statement.fail(`a word is small letters, and there are at most ${MAX_WORDS}`);
      words.set(name, spell(statement, [...phonemes.keys()]));
    } else if (keyword === "line") {
      const numberOf = (word: string): number =>
        [...words.keys()].indexOf(word) + 1 || statement.fail(`there is no word '${word}'`, word);
      phrases.set(name, phrasePool.add([...statement.word("some words").split(" ").map(numberOf), 0]));
    } else phonemes.set(name, readPhoneme(statement));
    statement.end();
  };
  for (const line of lines) mistakes.attempt(() => read(line));
  return [
    emitTable("Phoneme", LAYOUT, [...phonemes.values()]),
    emitEnum(
      "Word",
      [...words.keys()].map((word) => PUNCTUATION[word] ?? capitalised(word)),
    ),
    `export const WORD_COUNT = ${words.size};`,
    emitData(
      "SPELLINGS",
      "u8",
      [...words.values()].flatMap((sounds) => [...sounds, 0]),
    ),
    emitData("VOCABULARY", "u8", [...Buffer.from([...words.keys()].join("\n")), 0]),
    emitData("PHRASES", "u8", phrasePool.bytes),
    emitNamespace(
      "Lines",
      "usize",
      [...phrases].map(([name, offset]) => [name, `PHRASES + ${offset}`]),
    ),
  ].join("\n");
}
