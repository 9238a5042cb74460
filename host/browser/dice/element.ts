// <palm-5000>.

import type { HostedMachine } from "../../machine/dice/hosted-machine.js";
import type { Game, MachineOptions } from "../../machine/dice/types.js";
import { checkPress } from "../../machine/input-checks.js";
import type { KeyName } from "../../machine/types.js";
import { DICE_DIALECT } from "../../script/dice/dialect.js";
import type { Demonstration } from "../element/attract.js";
import { LOOKS_ATTRIBUTES, SITE_ATTRIBUTES } from "../element/attributes.js";
import type { Casting } from "../element/casting.js";
import { DeviceElement } from "../element/device-element.js";
import type { Listening } from "../element/events.js";
import { GameSession } from "../element/game-session.js";
import { ATTRIBUTE_NAMES, AttributeReader } from "./attributes.js";
import { GAME_EVENTS, type Palm5000EventMap } from "./events.js";
import { LinkPlay } from "./link-play.js";
import { DICE_MODEL } from "./model.js";
import { DICE_MANNER, DicePresenter } from "./presenter.js";
import { sceneOf } from "./scene.js";

/** How long the result stays up between two games of a demonstration. */
const RESULT = "4s";

const DEMONSTRATION: Demonstration<MachineOptions> = {
  setUp: ({ preferences, ...options }) => ({
    ...options,
    seed: undefined,
    players: [{ computer: "classic" }, { computer: "classic" }],
    preferences: { ...preferences, players: undefined },
  }),
  moves: () => [`settle\nwait ${RESULT}`],
};

function castDice(element: Element): Casting<MachineOptions, HostedMachine> {
  const attributes = new AttributeReader(element);
  return {
    createSession: (outlet, connected) => new GameSession(DICE_MODEL, outlet, connected),
    manner: DICE_MANNER,
    dialect: DICE_DIALECT,
    demonstration: DEMONSTRATION,
    offer: { members: ["game", "loadDice", "record"], events: GAME_EVENTS },
    looksAttributes: LOOKS_ATTRIBUTES,
    looks: () => attributes.looks(),
    options: () => attributes.options(),
    hasLauncher: ({ launcher }) => launcher !== false,
    presenterFor: (machine) => new DicePresenter(machine),
    sceneOf,
  };
}

const Base = DeviceElement as new (cast: unknown) => Listening<Palm5000EventMap> & DeviceElement;

export class Palm5000Element extends Base {
  static readonly observedAttributes: readonly string[] = [...ATTRIBUTE_NAMES, ...SITE_ATTRIBUTES];

  readonly #links = new LinkPlay(this);

  constructor() {
    super(castDice);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.#links.follow);
    this.#links.follow();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#links.follow);
  }

  /** The game in play, whichever screen is up. */
  game(): Game {
    return (this.shownDevice() as HostedMachine).game();
  }

  /** That game as its moves so far, in letters and digits: for `verifyRecord`, or to go on from. */
  record(): string {
    return (this.shownDevice() as HostedMachine).record();
  }

  /** With a joystick, 0 to 3, the key plays only that seat's turns; without, anyone's. */
  press(key: KeyName, joystick?: number): void {
    checkPress(key, joystick);
    this.give(["press", key, joystick]);
  }

  /** Adds to the next faces to come up, given to the rolled dice in order; then chance resumes. */
  loadDice(faces: readonly number[]): void {
    const runner = this.listener();
    (runner?.device as HostedMachine | undefined)?.loadDice(faces);
    runner?.noteStep("dice", faces);
  }
}
