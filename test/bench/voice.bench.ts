// How much faster than real time the voice is made.
import { VOICE_HZ } from "../../assembly/protocol.js";
import { createVoice } from "../../host/machine/dice/say.js";
import { LISTS } from "../voice/lines.js";
import { median, secondsOf } from "./measure.js";

const TARGET = 100;
const RUNS = 5;

export default async function voice() {
  const say = await createVoice();
  const lines = [...LISTS.calls, ...LISTS.wins];
  const speakAll = () => lines.reduce((samples, line) => samples + say(line).length, 0);
  const taken = median(Array.from({ length: RUNS }, () => secondsOf(speakAll)));
  const spoken = speakAll() / VOICE_HZ;
  return [
    {
      name: "Voice synthesis",
      measured: `${Math.round(spoken / taken)} times real time`,
      target: `at least ${TARGET} times`,
      baseline: `${spoken.toFixed(0)} s of speech`,
      met: spoken / taken >= TARGET,
    },
  ];
}
