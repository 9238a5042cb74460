// Play by link: opens the links that the page is given, and offers one whenever the turn has gone to someone elsewhere.
import { ALL_SEATS, NO_SEAT_YET } from "../../../assembly/dice/protocol.js";
import { createHostedMachine, type HostedMachine } from "../../machine/dice/hosted-machine.js";
import { openRecord } from "../../machine/dice/record.js";
import { endsTurn, type MatchRecord, readRecord } from "../../machine/dice/record-text.js";
import type { MachineOptions } from "../../machine/dice/types.js";
import type { DeviceElement } from "../element/device-element.js";
import type { GameSession } from "../element/game-session.js";
import type { Notice } from "../element/notices.js";
import { sessionOf } from "../element/session.js";
import { fragmentOf, goesOnFrom, pageAddress, takeLink } from "./link.js";
import { storedMatch, storeMatch } from "./match-store.js";

type Advice = [text: string, remedy?: Notice["remedy"]];

const HALF_ID_DIGITS = 8;

/** The first roll of the turns since the seat whose turn it is last played. */
function startOfLastRound({ rolls, players }: MatchRecord): number {
  const turnStarts = rolls.flatMap((roll, index) => (endsTurn(roll) ? index + 1 : []));
  return turnStarts.at(-players.length) ?? 0;
}

export class LinkPlay {
  readonly #element: DeviceElement;
  readonly #session: GameSession<MachineOptions, HostedMachine>;
  #told: [machine: HostedMachine | undefined, advice: string, shares?: number] = [undefined, ""];
  #hasNotice = false;

  constructor(element: DeviceElement) {
    this.#element = element;
    this.#session = sessionOf<never>(element);
    for (const type of ["ready", "change"]) element.addEventListener(type, () => this.#look());
    element.addEventListener("roll", () => this.#notify(""));
  }

  /** The page's first element that has Extras takes the link. */
  readonly follow = (): void => {
    if (!this.#element.isConnected || !location.hash) return;
    void this.#element.ready.then(
      async () => {
        const { locked, extras, edition } = this.#session.outlet.setup().options;
        const link = !locked && extras !== false && edition !== "demo" && takeLink();
        try {
          if (link) await this.#open(...link);
        } catch (error) {
          this.#notify(`This link cannot be opened: ${(error as Error).message}. Ask for it again.`);
        }
      },
      // The element has said why it has no game.
      () => {},
    );
  };

  get #machine(): HostedMachine | undefined {
    const machine = this.#session.isScripted ? undefined : this.#session.runner?.device;
    return machine?.core.wasm.ownSeats() === ALL_SEATS ? undefined : machine;
  }

  /** With no text, it takes its own notice away. */
  #notify(text: string, remedy?: Notice["remedy"], copyable?: string): void {
    if (text || this.#hasNotice)
      this.#session.outlet.notify(text ? { text, remedy, copyable, isOptional: true } : undefined);
    this.#hasNotice = Boolean(text);
  }

  /** What this browser knows of a match. A damaged entry counts as none. */
  #known(id: string): [match: MatchRecord, ownSeats: number] | [] {
    const machine = this.#machine;
    const onScreen =
      machine?.gameId === id ? ([machine.record(), machine.core.wasm.ownSeats()] as const) : [];
    const [record = "", ownSeats = NO_SEAT_YET] =
      (this.#session.outlet.setup().key && storedMatch(id)) || onScreen;
    try {
      return [readRecord(record), ownSeats & ALL_SEATS];
    } catch {
      return [];
    }
  }

  async #open(id: string, record: string): Promise<void> {
    const sent = readRecord(record);
    const [own, ownSeats = NO_SEAT_YET] = this.#known(id);
    const isOld = own && goesOnFrom(sent.rolls, own.rolls);
    if (!own || (!isOld && goesOnFrom(own.rolls, sent.rolls))) {
      await this.#show(id, sent, ownSeats, own?.rolls.length ?? startOfLastRound(sent));
      return;
    }
    await this.#show(id, own, ownSeats);
    if (isOld) {
      const isSame = sent.rolls.length === own.rolls.length;
      this.#look(
        isSame ? "This link has nothing new. " : "That link is old: this is the game as it now stands. ",
      );
      return;
    }
    this.#notify("That link's game has gone another way than yours, which is this one.", [
      "Use the link's",
      (): void => {
        this.#show(id, sent, ownSeats, startOfLastRound(sent), true).catch((error: Error) =>
          this.#notify(error.message),
        );
      },
    ]);
  }

  /** The handheld keeps its settings and its other game. The game that gives way is shelved, unless it is kept by its id. */
  async #show(
    id: string,
    match: MatchRecord,
    ownSeats: number,
    shownFrom?: number,
    isFork = false,
  ): Promise<void> {
    const session = this.#session;
    const machine = await createHostedMachine({ save: session.save() });
    const isSpare = !isFork && this.#machine?.app === match.app && storedMatch(this.#machine.gameId);
    openRecord(machine.core, match, shownFrom);
    const [high, low] = [id.slice(0, HALF_ID_DIGITS), id.slice(HALF_ID_DIGITS)].map((half) =>
      Number(`0x${half}`),
    );
    machine.core.wasm.joinMatch(high as number, low as number, ownSeats);
    this.#element.removeAttribute("attract");
    await session.replace(machine.save(), undefined, isSpare ? session.runner : undefined);
    if (session.outlet.setup().key) storeMatch(id, machine.record(), ownSeats);
    this.#look();
    this.#element.scrollIntoView({ block: "nearest" });
  }

  /** Keeps the match on screen, and says what there is to do: once, unless there is `news` or the player asks. */
  #look(news = ""): void {
    const machine = this.#machine;
    let [text, remedy]: Advice = [""];
    try {
      if (machine && !machine.core.wasm.rollsToShow()) [text, remedy] = this.#advise(machine);
    } catch (error) {
      text = `There is no link: ${(error as Error).message}.`;
    }
    const [before, told, shares] = this.#told;
    const isAsked = machine === before ? machine?.shares !== shares : machine?.shares;
    this.#told = [machine, text, machine?.shares];
    if (isAsked && machine) text ||= "Take your turn, and then send the link.";
    if (news || isAsked || text !== told || (text && machine !== before)) this.#notify(news + text, remedy);
  }

  #advise(machine: HostedMachine): Advice {
    const { gameId } = machine;
    const record = machine.record();
    const ownSeats = machine.core.wasm.ownSeats();
    const [known] = this.#known(gameId);
    // A copy that has been left behind, in another tab or an old save, must not take the match back.
    if (this.#session.outlet.setup().key && (!known || goesOnFrom(known.rolls, readRecord(record).rolls)))
      storeMatch(gameId, record, ownSeats);
    const { players, current, winners } = machine.game();
    const { name, computer } = players[current] ?? {};
    const offer = (text: string): Advice => [
      text,
      [
        "share" in navigator ? "Share link" : "Copy link",
        () => this.#send(pageAddress() + fragmentOf(gameId, record)),
      ],
    ];
    if (winners.length) return offer("Let the others see how it ended.");
    if (computer) return [""];
    if (ownSeats === NO_SEAT_YET) return [`It is ${name}'s turn. If that is you, roll.`];
    return (ownSeats >> current) & 1 ? [""] : offer(`Now it is ${name}'s turn.`);
  }

  async #send(url: string): Promise<void> {
    try {
      if (navigator.share) await navigator.share({ url });
      else {
        await navigator.clipboard.writeText(url);
        this.#notify("The link is copied. Paste it into a message.");
      }
    } catch (error) {
      if ((error as Error).name !== "AbortError") this.#notify("Copy this link:", undefined, url);
    }
  }
}
