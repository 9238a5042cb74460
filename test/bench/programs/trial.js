// `node trial.js TRIAL [FOLDER]`: one measurement in a fresh process, as JSON. With a folder, it is of CloudpilotEmu.
// It is JavaScript so that no compiler runs beside it.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";

const ROW_BYTES = 20;
const MOST_MS = 300_000;
const MACHINES = 20;
/** The sample's board, which has no text and so is the same on both. Its width is in bytes. */
const BOARD = { top: 22, rows: 115, width: 15 };
/** The computing program ends with its answer in the first bytes, a black row, and then blank rows. */
const ANSWER_BYTES = 4;

const [trial, folder] = process.argv.slice(2);
const programFile = (name) => readFileSync(`test/prc/programs/${name}/${name}.prc`);
const rowOf = (frame, row, bytes = ROW_BYTES) => [
  ...frame.subarray(row * ROW_BYTES, row * ROW_BYTES + bytes),
];

async function prepare() {
  if (folder) return (await import("./cloudpilot.js")).prepareCloudpilot(folder);
  const { createMachine } = await import("palm5000/prc");
  return (program) => createMachine({ files: [program], seed: 1 });
}

/** Runs until `read` finds something in the frame, and gives that. */
function runUntil(palm, stepMs, read) {
  for (let ms = 0; ms < MOST_MS; ms += stepMs) {
    const result = read(palm.frame);
    if (result) return { result, simulatedMs: ms };
    palm.advance(stepMs);
  }
  throw new Error("the program never showed its screen");
}

const boardOf = (frame) =>
  Array.from({ length: BOARD.rows }, (_, row) => rowOf(frame, BOARD.top + row, BOARD.width)).join();

function goldenBoard() {
  const { data } = PNG.sync.read(readFileSync("test/prc/screens/__goldens__/lights/first.png"));
  const frame = new Uint8Array(data.length / 4 / 8);
  for (let pixel = 0; pixel < 8 * frame.length; pixel++)
    if (!data[4 * pixel]) frame[pixel >> 3] |= 0x80 >> (pixel & 7);
  return boardOf(frame);
}

function readAnswer(frame) {
  const hasEnded = rowOf(frame, 1).every((byte) => byte === 0xff) && !rowOf(frame, 2).some(Boolean);
  return hasEnded && Buffer.from(rowOf(frame, 0, ANSWER_BYTES)).toString("hex");
}

const TRIALS = {
  /** From before any of the emulator is loaded. */
  async start() {
    const board = goldenBoard();
    const began = performance.now();
    const palm = await (await prepare())(programFile("sample"));
    const shown = runUntil(palm, 10, (frame) => boardOf(frame) === board);
    return { ms: performance.now() - began, ...shown };
  },

  /** From the launch, on a handheld that is ready for it. */
  async compute() {
    const launch = await prepare();
    const began = performance.now();
    const shown = runUntil(await launch(programFile("compute")), 100, readAnswer);
    return { ms: performance.now() - began, ...shown };
  },

  /** What each further machine adds, once it has run and saved. It needs --expose-gc. */
  async memory() {
    const launch = await prepare();
    const machines = [];
    const add = async () => {
      const palm = await launch(programFile("sample"));
      palm.settle();
      palm.save();
      machines.push(palm);
      gc();
      gc();
      const { rss, heapUsed, external } = process.memoryUsage();
      return { resident: rss, reserved: heapUsed + external };
    };
    const first = await add();
    let last;
    while (machines.length <= MACHINES) last = await add();
    return {
      resident: (last.resident - first.resident) / MACHINES,
      reserved: (last.reserved - first.reserved) / MACHINES,
    };
  },
};

console.log(JSON.stringify(await TRIALS[trial]()));
// The other emulator leaves timers behind.
process.exit();
