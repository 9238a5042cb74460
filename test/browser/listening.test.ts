// What a person learns from the accessibility tree and the live region alone.
import { describe, expect, test } from "vitest";
import { lacksChromium } from "../support/chromium.js";
import { walkTo } from "./focus.js";
import { type Palm, palm5000, TABLE, useChromium } from "./visit.js";

/** The game's node in the browser's own tree, as a screen reader gets it on arriving there. */
async function arrive({ page }: Palm) {
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  await devtools.detach();
  const node = nodes.find(({ role }) => role?.value === "application");
  const active = node.properties.find(({ name }) => name === "activedescendant")?.value.relatedNodes[0];
  const focus = nodes.find(({ backendDOMNodeId }) => active && backendDOMNodeId === active.backendDOMNodeId);
  return { name: node.name.value, description: node.description.value, focus };
}

/** What the live region gains while something is done. */
async function hear(palm: Palm, act: () => Promise<unknown>): Promise<string> {
  await palm.element.getByRole("log").evaluate((log) => {
    window.heard = [];
    window.ear?.disconnect();
    window.ear = new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        window.heard.push(...[...addedNodes].map((each) => each.textContent));
    });
    window.ear.observe(log, { childList: true });
  });
  await act();
  await palm.settle();
  return palm.page.evaluate("heard.join(' ').replaceAll('\\n', ' ')");
}

const press = (palm: Palm, ...keys: string[]) => hear(palm, () => palm.press(...keys));

describe.skipIf(lacksChromium())("by ear", () => {
  const { visit } = useChromium();

  test.each([
    ["5000", "Palm", 'play-to="3000" start-points="0"', 0],
    ["sam5000", "SAM", "", 500],
  ])(
    "a game of %s is played, resumed and its winner learned",
    async (app, rival, rules, opening) => {
      const palm = await visit(
        palm5000(`app="${app}" seed="7" players="Ann, computer" speed="fast" sound="0" ${rules}`),
      );
      await palm.press("Tab");
      expect((await arrive(palm)).description).toContain(`Ann's turn. Ann has 0, ${rival} has 0.`);
      const scores = { Ann: 0, [rival]: 0 };
      let heard = "";
      let reloaded = false;
      const play = async (key: string) => {
        heard = await press(palm, key);
        for (const [, name, score] of heard.matchAll(/(\w+) scores \d+ and has (\d+)/g))
          scores[name] = +score;
      };
      while (!heard.includes("Game over")) {
        await play("r");
        if (heard.includes("Bad roll")) continue;
        expect(heard).toMatch(/^Ann rolls/);
        const tree = await palm.element.getByRole("application").ariaSnapshot();
        const dice = [...tree.matchAll(/die (\d): (\d), rolled/g)].map(([, key, face]) => ({ key, face }));
        const alike = (face: string) => dice.filter((die) => die.face === face);
        const scoring = dice.filter((die) => "15".includes(die.face) || alike(die.face).slice(2).length);
        const wanted = scoring.filter((die) => "15".includes(die.face) || alike(die.face).indexOf(die) < 3);
        for (const { key } of wanted.length ? wanted : dice) await play(key);
        const points = Number(/(\d+) points this turn/.exec(heard)[1]);
        if (scores.Ann && scores[rival] && !reloaded) {
          reloaded = true;
          await palm.reload();
          await palm.press("Tab");
          const { description } = await arrive(palm);
          const lying = (await palm.game()).dice.map(({ face, place }) => `${face} ${place}`).join(", ");
          expect(description).toContain(
            `Ann's turn. Ann has ${scores.Ann}, ${rival} has ${scores[rival]}. Dice: ${lying}. ${points} points this turn.`,
          );
          expect(description).toContain(await press(palm, "s"));
        }
        if (scores.Ann || points >= opening) await play("d");
      }
      const { players, winners } = await palm.game();
      expect([reloaded, ...Object.values(scores)]).toEqual([true, ...players.map(({ score }) => score)]);
      const result = `Game over. ${players[winners[0]].name} wins. Ann has ${scores.Ann}, ${rival} has ${scores[rival]}.`;
      expect(heard).toContain(result);
      await palm.reload();
      await palm.press("Tab");
      expect((await arrive(palm)).description).toContain(result);
      expect(await press(palm, "Enter")).toContain("Ann's turn.");
    },
    600_000,
  );

  test("switching games says the game and whose turn it is, and nothing of the other's dice", async () => {
    const palm = await visit(palm5000(`${TABLE} sound="0"`));
    await palm.press("Tab", "r", "4", "a", "ArrowRight");
    expect(await press(palm, "Space")).toMatch(/^SAM5000 dice game\. .*Name of player 1\?/);
    await palm.press("C", "y", "Enter", "Enter", "r");
    expect(await press(palm, "a")).toBe("Applications.");
    await walkTo(palm, "5000");
    const back = await press(palm, "Space");
    expect(back).toMatch(/^5000 dice game\. Ann's turn\./);
    const again = await hear(palm, () =>
      palm.element.evaluate((element) => element.setAttribute("app", "sam5000")),
    );
    expect(again).toMatch(/^SAM5000 dice game\. Player 2's turn\./);
    expect(back + again).not.toMatch(/Pulled|Put back/);
  });

  test.each([
    ["5000", ["Tips.", "Palm.", "Tips."]],
    ["sam5000", ["Computer.", "Players: 2.", "OK."]],
  ])("at name entry in %s, each move of the focus is said", async (app, names) => {
    const palm = await visit(palm5000(`app="${app}" sound="0"`));
    await palm.press("Tab");
    expect((await arrive(palm)).description).toContain("Name of player 1");
    for (const name of names) expect(await press(palm, "ArrowDown")).toBe(name);
  });

  test("menus and dialogs are read out, and the focus in them is the active descendant", async () => {
    const palm = await visit(palm5000(TABLE));
    await palm.press("Tab");
    expect(await press(palm, "m")).toBe("Game menu.");
    expect((await arrive(palm)).focus.name.value).toBe("New Game");
    expect(await press(palm, "ArrowRight")).toBe("Extras menu.");
    expect(await press(palm, "t")).toBe("Total Wins. Wins of Ann: 0. Wins of Bob: 0.");
    await palm.press("Escape", "m", "r", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
    const { name, description } = (await arrive(palm)).focus;
    expect([description.value, name.value]).toEqual(["Start Points:", "No"]);
  });

  test.each(["5000", "sam5000"])("in %s a refusal is said at every try, and only then", async (app) => {
    const palm = await visit(palm5000(`${TABLE} app="${app}"`));
    await palm.press("Tab");
    for (const key of ["d", "d", "1", "1"]) expect(await press(palm, key)).toBe("Roll the dice first.");
    expect(await press(palm, "ArrowRight")).toBe("");
  });

  test("a full name says so at every further letter", async () => {
    const palm = await visit(palm5000());
    await palm.press("Tab", ..."Bartholo");
    for (const key of "me") expect(await press(palm, key)).toBe("8 letters at most.");
  });
});
