import { DICE_DIALECT } from "../../host/script/dice/dialect.js";
import { parseScript } from "../../host/script/parse.js";

export const parseDiceScript = (source: string | Uint8Array) => parseScript(source, DICE_DIALECT);
