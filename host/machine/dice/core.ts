// The dice core as it ships.

import { type Core, CoreImage } from "../core.js";
import type { DeviceCallbacks } from "../generated/signatures.js";
import type { DiceExports, GameCallbacks } from "./generated/signatures.js";
import { loadReleaseWasm, MEMORY_PAGES } from "./release-wasm.js";

export type DiceCore = Core<DiceExports, DeviceCallbacks & GameCallbacks>;
export type DiceImage = CoreImage<DiceExports, DeviceCallbacks & GameCallbacks>;

export const DICE_IMAGE: DiceImage = new CoreImage(loadReleaseWasm, MEMORY_PAGES);
