import { describe, expect, test } from "vitest";
import { createHostedMachine } from "../../host/machine/dice/hosted-machine.js";
import { parsePalette } from "../../host/machine/palette.js";
import { lacksChromium } from "../support/chromium.js";
import { towards } from "./focus.js";
import { BUTTON, PADS, plugIn, push } from "./pads.js";
import { nextMove } from "./strategy.js";
import { eventually, type Palm, palm5000, TABLE, TABLE_OPTIONS, useChromium } from "./visit.js";

const VOICE_HZ = 16_000;
const VOICES = `sounds.filter(({ hz }) => hz === ${VOICE_HZ})`;

const paperOf = (palm: Palm) =>
  palm.element.getByRole("application").evaluate((stage) => stage.style.getPropertyValue("--paper"));
const paper = (name: string) => `rgb(${parsePalette(name).paper})`;

describe.skipIf(lacksChromium())("SAM5000", () => {
  const { visit } = useChromium();

  test("a whole game with a gamepad alone is the game that Node plays", async () => {
    const palm = await visit(
      palm5000('app="sam5000" seed="7" players="Ann, computer" speed="fast" sound="0"'),
      {
        before: PADS,
      },
    );
    const twin = await createHostedMachine({
      app: "sam5000",
      seed: 7,
      players: ["Ann", { computer: "classic" }],
      preferences: { speed: "fast", sound: 0 },
    });
    await plugIn(palm, 0);
    while (!twin.game().winners.length) {
      const game = twin.game();
      const wanted =
        game.canRoll && game.turnPoints < 500 && !game.players[0].score
          ? nextMove({ ...game, canStop: false })
          : nextMove(game);
      const key = towards(twin.controls()[twin.focusedControl].name, wanted);
      await push(palm, 0, BUTTON[key]);
      twin.press(key);
      twin.settle();
    }
    expect(await palm.game()).toEqual(twin.game());
    expect(await palm.frame()).toEqual([...twin.frame]);
    expect(await palm.events("gameover")).toHaveLength(1);
  });

  test("it speaks the machine's samples, and fire cuts the line short", async () => {
    const palm = await visit(palm5000(`${TABLE} app="sam5000"`));
    const twin = await createHostedMachine({ ...TABLE_OPTIONS, app: "sam5000" });
    twin.settle();
    await palm.press("Tab", "Space", "4");
    for (const act of [() => twin.press("fire"), () => twin.tap("die 4")]) {
      act();
      twin.settle();
    }
    twin.press("right");
    while (!twin.speaking) twin.advance(10);

    const heard = await palm.page.evaluate<{ samples: number[]; stopped: boolean }>(`(async () => {
      const stage = document.querySelector("palm-5000").shadowRoot.querySelector(".stage");
      const press = (key) => stage.dispatchEvent(new KeyboardEvent("keydown", { key }));
      const spoken = probes.${VOICES}.length;
      press("ArrowRight");
      while (probes.${VOICES}.length === spoken) await probes.sleep(1);
      const line = probes.${VOICES}.at(-1);
      press(" ");
      while (stage.dataset.busy === "true" && !line.stopped) await probes.sleep(1);
      return { samples: [...line.samples], stopped: line.stopped };
    })()`);
    expect(heard.samples.map((sample) => sample * 0x8000)).toEqual([...twin.speaking.samples]);
    expect(heard.stopped).toBe(true);
  });

  test("a line that is paused goes on from where it was", async () => {
    const palm = await visit(palm5000(`${TABLE} app="sam5000" id="palm"`));
    await palm.press("Tab", "Space", "4");
    const [first, second] = await palm.page.evaluate<{ length: number; offset: number }[]>(`(async () => {
      const spoken = probes.${VOICES}.length;
      palm.shadowRoot.querySelector("[part~=right]").click();
      while (probes.${VOICES}.length === spoken) await probes.sleep(1);
      const now = performance.now.bind(performance);
      performance.now = () => now() + 400;
      palm.pause();
      performance.now = () => now() + 60000;
      palm.resume();
      while (probes.${VOICES}.length === spoken + 1) await probes.sleep(1);
      return probes.${VOICES}.slice(spoken).map(({ samples, offset }) => ({ length: samples.length, offset }));
    })()`);
    expect(second.length).toBe(first.length);
    expect(second.offset).toBeGreaterThan(0.2);
  });

  test.each(["handheld", "none"])(
    "with skin %s the launcher leads to it, and the palette follows",
    async (skin) => {
      const palm = await visit(palm5000(`${TABLE} skin="${skin}"`));
      expect(await paperOf(palm)).toBe(paper("green"));
      await palm.button("Applications").click();
      await palm.settle();
      await palm.click("SAM5000");
      expect(await paperOf(palm)).toBe(paper("atari"));
      await palm.element.evaluate((element) => element.setAttribute("palette", "grey"));
      expect(await paperOf(palm)).toBe(paper("grey"));
    },
  );

  test("no-launcher hides the way to the other game", async () => {
    const palm = await visit(palm5000(`${TABLE} no-launcher`));
    expect(await palm.button("Applications").count()).toBe(0);
    await palm.press("Tab", "a");
    expect(await palm.names()).toContain("Roll");
  });

  test("names come from the keyboard", async () => {
    const palm = await visit(palm5000('app="sam5000" sound="0"'));
    await palm.press("Tab");
    await palm.page.keyboard.type("Zoe\nBo\n");
    await eventually(async () => (await palm.game()).players.map(({ name }) => name.toUpperCase())).toEqual([
      "ZOE",
      "BO",
    ]);
  });
});
