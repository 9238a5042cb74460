// The rules of a game of 5000, as plainly as they can be put.
import type { Game, Preferences } from "../../host/machine/dice/index.js";
import { keepPoints, rollPoints } from "../support/reference-scorer.js";

type Rules = Pick<Preferences, "playTo" | "players" | "startPoints" | "makeItGood">;

export class Model {
  scores: number[];
  current = 0;
  winners: number[] = [];
  /** Empty until the turn's first roll. */
  dice: Game["dice"] = [];
  rolledPoints = 0;
  lockedPoints = 0;

  constructor(readonly rules: Rules) {
    this.scores = new Array(rules.players).fill(0);
  }

  facesIn(place: string): number[] {
    return this.dice.filter((die) => die.place === place).map((die) => die.face);
  }

  get hasGoodKeep(): boolean {
    return keepPoints(this.facesIn("pulled")) > 0;
  }

  get turnPoints(): number {
    const pulled = this.facesIn("pulled");
    return pulled.length > 0 && !this.hasGoodKeep ? 0 : this.lockedPoints + keepPoints(pulled);
  }

  get canRoll(): boolean {
    return this.dice.length === 0 || this.hasGoodKeep;
  }

  get canStop(): boolean {
    if (!this.hasGoodKeep) return false;
    if (this.rules.makeItGood && this.facesIn("rolled").length === 0) return false;
    return this.scores[this.current] > 0 || this.turnPoints >= this.rules.startPoints;
  }

  get diceToRoll(): number {
    return this.facesIn("rolled").length || 6;
  }

  tapDie(index: number): void {
    const die = this.dice[index];
    if (die && die.place !== "locked") die.place = die.place === "rolled" ? "pulled" : "rolled";
  }

  roll(faces: number[]): void {
    this.lockedPoints = this.turnPoints;
    if (faces.length === 6) this.dice = faces.map((face) => ({ face, place: "rolled" }));
    else {
      const fresh = [...faces];
      for (const die of this.dice) {
        if (die.place === "rolled") die.face = fresh.shift() as number;
        else die.place = "locked";
      }
    }
    this.rolledPoints = rollPoints(faces);
    if (this.rolledPoints === 0) this.passTurn();
  }

  stop(): void {
    this.scores[this.current] += this.turnPoints;
    if (this.scores[this.current] >= this.rules.playTo) this.winners = [this.current];
    else this.passTurn();
  }

  passTurn(): void {
    this.current = (this.current + 1) % this.rules.players;
    this.dice = [];
    this.rolledPoints = 0;
    this.lockedPoints = 0;
  }
}
