// The libraries that a Palm has in its ROM. The network has no interface set up, as on a new Palm V.
import { lackNumbered } from "../../fault";
import { giveWord, readLong, readWord } from "../../space/access";
import { Address } from "../../space/map";
import { textsAreEqual } from "../bytes";
import { NAME_BYTES } from "../data/directory";
import { literal } from "../scratch";
import { FtrSet } from "../system/features";
import { fourLetters, Long, Rest } from "../types";
import { answerSerial } from "./serial";

export enum RomLibrary {
  None,
  Serial,
  Infrared,
  Network,
}

enum NetworkCall {
  Open = 1,
  Close,
  GetInterface = 32,
  OpenCount = 46,
}

const NOT_OPEN = 0x1202;
const NO_INTERFACES = 0x120c;
const NO_PREFERENCES = 0x121a;
const NETWORK_VERSION = 0x03200000;

class Network {
  users: i32 = 0;
}

const network = new Network();

/** The features by which programs know of the network library and the newer serial manager. */
export function publishLinks(): void {
  FtrSet(fourLetters("netl"), 0, NETWORK_VERSION);
  FtrSet(fourLetters("smgr"), 1, 1);
}

/** A program that asks for the infrared library is told that it is not there. */
export function romLibraryNamed(name: Address): RomLibrary {
  if (textsAreEqual(name, literal("Serial Library"), NAME_BYTES)) return RomLibrary.Serial;
  return textsAreEqual(name, literal("Net.lib"), NAME_BYTES) ? RomLibrary.Network : RomLibrary.None;
}

function answerNetwork(call: i32, values: Rest): Long {
  if (call === NetworkCall.GetInterface) return NO_PREFERENCES;
  if (call === NetworkCall.Open) {
    network.users++;
    giveWord(readLong(values), NO_INTERFACES);
  } else if (call === NetworkCall.Close) {
    if (!network.users) return NOT_OPEN;
    network.users--;
  } else if (call === NetworkCall.OpenCount) giveWord(readLong(values), network.users);
  else lackNumbered("a call of the network library, number ", call);
  return 0;
}

export function answerRomLibrary(call: i32, values: Rest): Long {
  if (readWord(values) === RomLibrary.Infrared) lackNumbered("a call of the infrared library, number ", call);
  return readWord(values) === RomLibrary.Serial
    ? answerSerial(call, values + 2)
    : answerNetwork(call, values + 2);
}
