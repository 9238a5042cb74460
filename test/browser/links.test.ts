import { describe, expect, test } from "vitest";
import { readRecord, writeRecord } from "../../host/machine/dice/record-text.js";
import { lacksChromium } from "../support/chromium.js";
import { nextMove } from "./strategy.js";
import { eventually, html, type Palm, PHONE, palm5000, useChromium } from "./visit.js";

const QUICK = 'speed="fast" sound="0"';
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const record = (palm: Palm): Promise<string> => palm.element.evaluate((element) => element.record());
const noticeOf = async (palm: Palm) => ((await palm.notice.count()) ? palm.notice.textContent() : "");
const shelved = async (palm: Palm) =>
  Object.keys(await palm.stored()).filter((key) => key.includes(":replaced:"));

async function tap(palm: Palm, ...names: string[]) {
  await palm.element.evaluate(async (element, names) => {
    for (const name of names) {
      element.tap(name);
      await element.idle();
    }
  }, names);
}

/** Plays the seat whose turn it is, and waits for any computers after it. */
async function takeTurn(palm: Palm) {
  const { current } = await palm.game();
  for (
    let game = await palm.game();
    game.current === current && !game.winners.length;
    game = await palm.game()
  )
    await tap(palm, nextMove(game));
}

/** A notice's buttons do not take a tap that follows the last at once. */
async function answer(palm: Palm, label: string) {
  await palm.settle();
  await palm.button(label).click();
  await palm.settle();
}

async function copyLink(palm: Palm): Promise<string> {
  await answer(palm, "Copy link");
  await eventually(() => noticeOf(palm)).toContain("copied");
  return palm.page.evaluate(() => navigator.clipboard.readText());
}

/** As from a chat program: in a tab that loads it afresh. */
async function follow(palm: Palm, link: string) {
  await palm.page.goto("about:blank");
  await palm.page.goto(link);
  await eventually(async () => palm.page.url()).not.toContain("#");
  await palm.element.evaluate(async (element) => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    await element.idle();
  });
}

describe.skipIf(lacksChromium())("play by link", () => {
  const { open, site } = useChromium();

  /** A browser of its own, on a page that has only the element. */
  function newcomer(attributes = QUICK, options = {}) {
    site().files["index.html"] = html(palm5000(attributes));
    return open(site().url, { ...CLIPBOARD, ...options });
  }

  async function begin(setUp: string, options = {}) {
    const palm = await newcomer(QUICK, options);
    const way = setUp.includes("sam5000") ? 'tap Extras\ntap "Play by Link"' : "type B";
    await palm.element.evaluate(
      (element, script) => element.play(script),
      `${setUp}\npreferences speed fast, sound off\npress menu\n${way}`,
    );
    await tap(palm, "OK");
    return palm;
  }

  test.each([
    ["seed 7\nplayers Ann Bob\nrules farkle, playTo 1500", 2],
    ["seed 3\nplayers Ann computer <b> Di\nrules playTo 3000, startPoints 0\ndealing by-turn", 3],
  ])(
    "a whole game of %j goes round its browsers, and ends alike in all",
    async (setUp, people) => {
      const palms = [await begin(setUp)];
      expect(await noticeOf(palms[0])).toContain("Take your turn, and then send the link.");
      while (palms.length < people) palms.push(await newcomer());
      let turn = 0;
      for (; ; turn++) {
        const [palm, next] = [palms[turn % people], palms[(turn + 1) % people]];
        await takeTurn(palm);
        const game = await palm.game();
        if (!game.winners.length)
          expect(await noticeOf(palm)).toContain(`Now it is ${game.players[game.current].name}'s turn.`);
        await follow(next, await copyLink(palm));
        expect(await next.game()).toEqual(game);
        expect((await next.events("roll")).length).toBeGreaterThan(0);
        if (game.winners.length) break;
      }
      expect(turn).toBeGreaterThanOrEqual(people);
      const ends = [palms[turn % people], palms[(turn + 1) % people]].map((palm) => palm.events("gameover"));
      const [last, watcher] = await Promise.all(ends);
      expect([last.length, watcher.map(({ detail }) => detail)]).toEqual([
        1,
        last.map(({ detail }) => detail),
      ]);
    },
    240_000,
  );

  test("a browser plays only its own seats, also after a reload, and SAM5000 goes by link too", async () => {
    const ann = await begin("app sam5000\nseed 7\nplayers Ann Bob");
    await takeTurn(ann);
    const sent = await record(ann);
    await ann.reload();
    await ann.click("Roll");
    await ann.press("r", " ");
    expect([await record(ann), await ann.names()]).toEqual([
      sent,
      expect.arrayContaining(["Bob is playing"]),
    ]);
    const bob = await newcomer();
    await follow(bob, await copyLink(ann));
    expect(await noticeOf(bob)).toContain("It is Bob's turn. If that is you, roll.");
    await takeTurn(bob);
    const answered = await record(bob);
    await tap(bob, "Roll");
    expect([await record(bob), (await bob.game()).dice.length]).toEqual([answered, 5]);
  });

  test("nobody is told to roll while the turn that they missed is played out", async () => {
    const ann = await begin("seed 7\nplayers Ann Bob");
    await takeTurn(ann);
    const bob = await newcomer(QUICK, {
      before: `told = new Set();
        addEventListener("change", ({ target }) => told.add(/It is \\w+/.exec(target.shadowRoot.textContent)?.[0]));`,
    });
    await follow(bob, await copyLink(ann));
    expect(await bob.page.evaluate("[...told].filter(Boolean)")).toEqual(["It is Bob"]);
  });

  test("the same link again, an old one and a forked one each say so, and lose nothing", async () => {
    const ann = await begin("seed 7\nplayers Ann Bob\nrules startPoints 0");
    await takeTurn(ann);
    const first = await copyLink(ann);
    const [bob, rival] = [await newcomer(), await newcomer()];
    await follow(bob, first);
    await follow(bob, first);
    expect(await noticeOf(bob)).toContain("This link has nothing new.");
    await bob.element.evaluate((element) => element.loadDice([1, 2, 2, 3, 3, 4]));
    await tap(bob, "Roll");
    const rolled = await record(bob);
    await follow(bob, first);
    expect([await record(bob), await noticeOf(bob)]).toEqual([
      rolled,
      expect.stringContaining("That link is old"),
    ]);
    await takeTurn(bob);
    await follow(ann, await copyLink(bob));
    const own = await record(ann);

    await follow(rival, first);
    await rival.element.evaluate((element) => element.loadDice([2, 2, 3, 3, 4, 6]));
    await takeTurn(rival);
    await follow(ann, await copyLink(rival));
    expect([await record(ann), await noticeOf(ann)]).toEqual([
      own,
      expect.stringContaining("a turn was played differently"),
    ]);
    await answer(ann, "Use the link's");
    await eventually(() => record(ann)).toBe(await record(rival));
    await answer(ann, "Undo");
    await eventually(() => record(ann)).toBe(own);
    await takeTurn(ann);
    const latest = await record(ann);
    await follow(ann, first);
    expect(await record(ann)).toBe(latest);
  });

  test("a link that changes the match's rules is not taken without asking", async () => {
    const ann = await begin("seed 7\nplayers Ann Bob");
    await takeTurn(ann);
    const [link, sent] = [await copyLink(ann), await record(ann)];
    const match = readRecord(sent);
    const changed = writeRecord({ ...match, rules: { ...match.rules, playTo: 19000 } });
    await follow(ann, link.replace(sent, changed));
    expect([await record(ann), await noticeOf(ann)]).toEqual([
      sent,
      expect.stringContaining("the rules or players differ"),
    ]);
    await answer(ann, "Use the link's");
    await eventually(() => record(ann)).toBe(changed);
  });

  test("a rematch that both begin is one match, and Undo brings back an ending that was not sent", async () => {
    const ann = await begin("seed 7\nplayers Ann Bob\nrules playTo 50, startPoints 0, lastTurn yes");
    await takeTurn(ann);
    const bob = await newcomer();
    await follow(bob, await copyLink(ann));
    await takeTurn(bob);
    await tap(bob, "Yes");
    await answer(bob, "Undo");
    await follow(ann, await copyLink(bob));
    for (const palm of [ann, bob]) await tap(palm, "Yes");
    expect(await noticeOf(bob)).toContain("You are Bob. Now it is Ann's turn.");
    await takeTurn(ann);
    await follow(bob, await copyLink(ann));
    const matches = Object.keys(await bob.stored()).filter((key) => key.startsWith("palm5000-match:"));
    expect([matches.length, await noticeOf(bob), await record(bob)]).toEqual([2, "", await record(ann)]);
  });

  test("a link in punctuation opens, and one that is cut short says so and changes nothing", async () => {
    const ann = await begin("seed 7\nplayers Ann Bob");
    await takeTurn(ann);
    const link = await copyLink(ann);
    const bob = await newcomer(`${QUICK} seed="1"`);
    const untouched = await record(bob);
    for (const cut of [link.slice(0, -1), link.slice(0, -40), link.replace(/(=.{5}).*/, "$1")]) {
      await follow(bob, cut);
      expect([await record(bob), await noticeOf(bob)]).toEqual([
        untouched,
        expect.stringMatching(/cannot be opened: .*cut short/),
      ]);
    }
    for (const wrapped of [`${link}).`, `${link}%3E`, `${link}"`, `${link}_`, link.replace("=", "%3D")]) {
      await follow(bob, wrapped);
      expect(await record(bob)).toBe(await record(ann));
    }
  });

  test("two matches go on side by side, and the player's own game can be had back", async () => {
    const links = [];
    for (const name of ["Ann", "Cy"]) {
      const sender = await begin(`seed ${name.length}\nplayers ${name} Bob`);
      await takeTurn(sender);
      links.push(await copyLink(sender));
    }
    const bob = await newcomer(`${QUICK} players="Bob, computer"`);
    await tap(bob, "Roll");
    const own = await record(bob);
    await follow(bob, links[0]);
    await answer(bob, "Undo");
    await eventually(() => record(bob)).toBe(own);
    const answers = [];
    for (const link of links) {
      await follow(bob, link);
      await takeTurn(bob);
      answers.push(await record(bob));
    }
    const onTheShelf = await shelved(bob);
    await bob.page.evaluate((link) => location.assign(link), links[0]);
    await eventually(() => record(bob)).toBe(answers[0]);
    await bob.page.evaluate((link) => location.assign(link), links[1]);
    await eventually(() => record(bob)).toBe(answers[1]);
    expect(await shelved(bob)).toEqual(onTheShelf);
  });

  test("an old save of a match says that it has gone on, and catches up", async () => {
    const ann = await begin("seed 7\nplayers Ann Bob");
    const save = await ann.save();
    await takeTurn(ann);
    const sent = await record(ann);
    await ann.element.evaluate((element, save) => element.restore(new Uint8Array(save)), save);
    await eventually(() => noticeOf(ann)).toContain("This game has gone on since.");
    await answer(ann, "Catch up");
    await eventually(() => noticeOf(ann)).toContain("Now it is Bob's turn.");
    expect(await record(ann)).toBe(sent);
  });

  test("a locked element leaves a link to the next, and one with no storage keeps nothing", async () => {
    const ann = await begin("seed 7\nplayers Ann Bob");
    await takeTurn(ann);
    const [link, sent] = [await copyLink(ann), await record(ann)];
    const bob = await newcomer();
    site().files["index.html"] = html(
      palm5000('locked storage="none"') + palm5000(`${QUICK} storage="none"`),
    );
    await follow(bob, link);
    const records = () =>
      bob.page.locator("palm-5000").evaluateAll((all) => all.map((each) => each.record()));
    await eventually(records).toEqual([expect.not.stringMatching(sent), sent]);
    expect(Object.keys(await bob.stored()).filter((key) => key.includes("match"))).toEqual([]);
  });

  test("a phone shares it, and a page with no clipboard shows it", async () => {
    const before = "navigator.share = async ({ url }) => { window.shared = url; }";
    const phone = await begin("seed 7\nplayers Ann Bob", { ...PHONE, before });
    await takeTurn(phone);
    await phone.button("Share link").tap();
    expect(await phone.page.evaluate("shared")).toMatch(
      new RegExp(`#palm5000=[\\da-f]{16}${await record(phone)}$`),
    );
    await answer(phone, "Dismiss");
    expect(await noticeOf(phone)).toBe("");
    await tap(phone, "5000", "Extras", "Play by Link", "OK");
    expect(await noticeOf(phone)).toContain("Now it is Bob's turn.");

    const plain = await begin("seed 7\nplayers Ann Bob", { before: "delete Navigator.prototype.clipboard" });
    await takeTurn(plain);
    await plain.button("Copy link").click();
    expect(await plain.notice.getByRole("textbox").inputValue()).toContain(await record(plain));
  });
});
