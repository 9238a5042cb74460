import { GifReader } from "omggif";
import { describe, expect, it } from "vitest";
import { parsePalette } from "../../host/machine/palette.js";
import { Animation } from "../../host/node/media/gif.js";
import { SoundList } from "../../host/node/media/sound-list.js";
import { Soundtrack } from "../../host/node/media/soundtrack.js";
import { PATTERN, withPixelsFlipped } from "../snapshots/pictures.js";

it("gives a GIF no frame that browsers would stretch, and keeps its length", () => {
  const animation = new Animation(1, parsePalette("green"));
  for (const [index, at] of [0, 10, 20, 30, 100, 1_000_100].entries()) {
    animation.show(withPixelsFlipped(PATTERN, [index, 0]), at);
  }
  const gif = new GifReader(animation.finish(1_000_100));
  const delays = Array.from({ length: gif.numFrames() }, (_, index) => gif.frameInfo(index).delay);
  expect(delays).toEqual([2, 8, 65535, 34465, 200]);
});

describe("a soundtrack with a voice", () => {
  const TONE = { at: 1000, hz: 1000, ms: 20, amplitude: 64 };
  const level = (length) => new Int16Array(length).fill(900);
  const heardBy = (listener, speech) => {
    listener.listenTo({ takeTones: () => [TONE], takeSpeech: () => speech });
    return listener;
  };
  const hearing = (...speech) => heardBy(new SoundList(), speech);
  const mixed = (from, until, ...speech) =>
    Buffer.concat([...heardBy(new Soundtrack(), speech).toWav(from, until)]);

  it("mixes a sound alike wherever the file's parts meet", () => {
    const speech = { at: 990, samples: Int16Array.from({ length: 1600 }, (_, index) => index * 7) };
    const whole = mixed(990, 1200, speech).subarray(44);
    for (const from of [-9000, -8990, -8950]) {
      expect(mixed(from, 1200, speech).subarray(-whole.length).equals(whole)).toBe(true);
    }
  });

  it("mixes the voice in at its time, to its end", () => {
    const wav = mixed(1000, 1200, { at: 1500, samples: level(1600) });
    const sampleAt = (ms) => wav.readInt16LE(44 + ms * 48 * 2);
    expect(wav.length).toBe(44 + 600 * 48 * 2);
    expect([499, 500, 599].map(sampleAt)).toEqual([0, 900, 900]);
    expect(sampleAt(0)).toBeGreaterThan(1000);
  });

  it("describes a line alike however it was sliced, and differently if a sample differs", () => {
    const whole = hearing({ at: 1500, samples: level(320) }).describe();
    expect(whole.join("\n")).toMatch(
      /^at 0 ms: 1000 Hz for 20 ms, amplitude 64\nat 500 ms: voice for 20 ms, checksum \w{8}$/,
    );
    expect(hearing({ at: 1500, samples: level(160) }, { at: 1510, samples: level(160) }).describe()).toEqual(
      whole,
    );
    expect(hearing({ at: 1500, samples: level(320).fill(0, 7, 8) }).describe()).not.toEqual(whole);
  });
});
