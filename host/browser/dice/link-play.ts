// Play by link: opens the links that the page is given, and offers one whenever the turn has gone to someone elsewhere.
import { ALL_SEATS, NO_SEAT_YET, Phase } from "../../../assembly/dice/protocol.js";
import { createHostedMachine, type HostedMachine } from "../../machine/dice/hosted-machine.js";
import { fragmentOf } from "../../machine/dice/link-text.js";
import { openRecord } from "../../machine/dice/record.js";
import { endsTurn, type MatchRecord, readRecord } from "../../machine/dice/record-text.js";
import { readTable } from "../../machine/dice/reports.js";
import type { MachineOptions } from "../../machine/dice/types.js";
import type { DeviceElement } from "../element/device-element.js";
import type { GameSession } from "../element/game-session.js";
import type { Notice } from "../element/notices.js";
import { sessionOf } from "../element/session.js";
import { AS_KEPT, goesOnFrom, haveSameTerms, pageAddress, takeLink } from "./link.js";
import { storedMatch, storeMatch } from "./match-store.js";

type Advice = [text: string, remedy?: Notice["remedy"]];

type Known = [match: MatchRecord, ownSeats: number] | [];

const CANNOT_OPEN = "This link cannot be opened: ";

/** A damaged record counts as none. */
function known(record: string, ownSeats = NO_SEAT_YET): Known {
  try {
    return [readRecord(record), ownSeats & ALL_SEATS];
  } catch {
    return [];
  }
}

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
          this.#notify(`${CANNOT_OPEN}${(error as Error).message}. Ask for it again.`);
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

  get #stores(): boolean {
    return Boolean(this.#session.outlet.setup().key);
  }

  /** The furthest that a match has come here: on screen, unless it has gone on from that in another tab or page. */
  #latest(id: string): Known {
    const machine = this.#machine;
    const onScreen = machine?.gameId === id ? known(machine.record(), machine.core.wasm.ownSeats()) : [];
    const [record = "", seats] = (this.#stores && storedMatch(id)) || [];
    const stored = known(record, seats);
    const [[shown], [kept]] = [onScreen, stored];
    const isAhead = kept && shown && kept.rolls.length > shown.rolls.length && goesOnFrom(shown, kept);
    return shown && !isAhead ? (onScreen as Known) : stored;
  }

  async #open(id: string, record: string): Promise<void> {
    const [own, ownSeats = NO_SEAT_YET] = this.#latest(id);
    if (own && record === AS_KEPT) return this.#show(id, own, ownSeats);
    const sent = readRecord(record);
    const isOld = own && goesOnFrom(sent, own);
    if (!own || (!isOld && goesOnFrom(own, sent)))
      return this.#show(id, sent, ownSeats, own?.rolls.length ?? startOfLastRound(sent));
    await this.#show(id, own, ownSeats);
    if (!isOld) {
      const isSameMatch = haveSameTerms(own, sent);
      const seats = isSameMatch ? ownSeats : NO_SEAT_YET;
      const switchOver = (): Promise<void> => this.#show(id, sent, seats, startOfLastRound(sent));
      this.#notify(
        `This is your game. In the link's, ${isSameMatch ? "a turn was played differently" : "the rules or players differ"}.`,
        this.#remedy("Use the link's", switchOver),
      );
    } else if (sent.rolls.length === own.rolls.length) this.#look("This link has nothing new. ");
    else this.#look("That link is old: this is the game as it now stands. ");
  }

  #remedy(label: string, act: () => Promise<void>): Notice["remedy"] {
    return [
      label,
      (): void => void act().catch((error: Error) => this.#notify(`${CANNOT_OPEN}${error.message}.`)),
    ];
  }

  /** The handheld keeps its speed, its sound and its other game. */
  async #show(id: string, match: MatchRecord, ownSeats: number, shownFrom?: number): Promise<void> {
    const session = this.#session;
    const machine = await createHostedMachine({ save: session.save() });
    // The game that gives way is shelved, unless this goes on from it or it is kept under another id.
    const before = this.#machine?.app === match.app && this.#machine;
    const isSpare =
      before &&
      (before.gameId === id
        ? goesOnFrom(readRecord(before.record()), match)
        : storedMatch(before.gameId)?.[0] === before.record());
    openRecord(machine.core, match, shownFrom);
    machine.joinMatch(id, ownSeats);
    this.#element.removeAttribute("attract");
    await session.replace(machine.save(), undefined, isSpare ? session.runner : undefined);
    if (this.#stores) storeMatch(id, machine.record(), ownSeats);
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
    const [latest, ownSeats] = this.#latest(gameId) as [MatchRecord, number];
    const { length } = readRecord(record).rolls;
    if (latest.rolls.length > length)
      return [
        "This game has gone on since.",
        this.#remedy("Catch up", () => this.#show(gameId, latest, ownSeats, length)),
      ];
    if (this.#stores && storedMatch(gameId)?.slice(0, 2).join() !== `${record},${ownSeats}`)
      storeMatch(gameId, record, ownSeats);
    const { game, phase } = readTable(machine.core);
    const { players, current, winners } = game;
    const { name, computer } = players[current] ?? {};
    const offer = (text: string): Advice => [
      text,
      [
        "share" in navigator ? "Share link" : "Copy link",
        () => this.#send(pageAddress() + fragmentOf(gameId, record)),
      ],
    ];
    if (winners.length) return offer("Let the others see how it ended.");
    // Until the turn has passed, `current` is still the seat that has just played.
    if (computer || phase > Phase.Choosing) return [""];
    if (ownSeats === NO_SEAT_YET) return [`It is ${name}'s turn. If that is you, roll.`];
    const own = players.flatMap((player, seat) => ((ownSeats >> seat) & 1 ? player.name : []));
    return (ownSeats >> current) & 1
      ? [""]
      : offer(`You are ${own.join(" and ")}. Now it is ${name}'s turn.`);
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
