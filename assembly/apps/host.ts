// What the games call in their host. Texts are pointers to zero-terminated bytes.

import { Level, Phase, Place } from "../dice/protocol";
import { App, Happening } from "./protocol";

export declare function happened(happening: Happening, seat: i32, points: i32): void;

// The answers to reportGame, one call a row.
export declare function tellPlayer(name: usize, score: i32, wins: i32, level: Level, won: bool): void;
export declare function tellDie(face: i32, place: Place): void;
export declare function tellTurn(current: i32, rolled: i32, points: i32, canRoll: bool, canStop: bool): void;
export declare function tellPhase(phase: Phase, lockedPoints: i32): void;

// The answers to reportRecord.
export declare function tellTerms(app: App, seed: u32, byTurn: bool, hasRolls: bool): void;
export declare function tellRoll(roll: i32): void;
