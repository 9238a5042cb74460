// Lists that a program can offer to choose from: of databases, and of the tunes in them.
import { DatabaseListItem, MidiListItem, MidiRecord, RecordEntry } from "../../../generated/structures";
import { spend } from "../../kernel/task";
import { giveLong, giveWord } from "../../space/access";
import { Address } from "../../space/map";
import { copyBytes, copyText, fillBytes } from "../bytes";
import { indexOfKind, sizeOfStored } from "../data/databases";
import { directory, entryAt, hasResources, headerOf, localIdAt, NAME_BYTES } from "../data/directory";
import { resourceIn } from "../data/resources";
import { dataOf, resize } from "../memory/heap";
import { LARGEST_CHUNK, MemHandleToLocalID, MemLocalIDToPtr, needHandle } from "../memory/memory";
import { StrCompare } from "../text/strings";
import { fourLetters, Handle, Long } from "../types";

const ICON_NAME_ID = 1000;
const RECORD_CYCLES = 1000;

class Catalogue {
  items: Handle = 0;
  count: i32 = 0;

  /** Makes a named item, in order or else last. Gives 0 if there is no room. */
  add(name: Address, bytes: i32, isSorted: bool): Address {
    const size = (this.count + 1) * bytes;
    if (!this.items) this.items = needHandle(size);
    else if (size > LARGEST_CHUNK || !resize(dataOf(this.items), size)) return 0;
    let item = dataOf(this.items) + this.count++ * bytes;
    for (; isSorted && item > dataOf(this.items) && StrCompare(item - bytes, name) > 0; item -= bytes)
      copyBytes(item, item - bytes, bytes);
    fillBytes(item, bytes);
    copyText(item, name, NAME_BYTES - 1);
    return item;
  }

  handOver(count: Address, items: Address): bool {
    const hasAny = this.count > 0;
    giveWord(count, this.count);
    giveLong(items, this.items);
    this.items = this.count = 0;
    return hasAny;
  }
}

const catalogue = new Catalogue();

export function SysCreateDataBaseList(
  type: Long,
  creator: Long,
  count: Address,
  items: Address,
  usesIconNames: bool,
): bool {
  for (
    let index = indexOfKind(0, type, creator, type !== 0);
    index >= 0;
    index = indexOfKind(index + 1, type, creator, type !== 0)
  ) {
    const database = directory.databases.at(index);
    const header = headerOf(database);
    const iconName =
      usesIconNames && hasResources(database) ? resourceIn(database, fourLetters("tAIN"), ICON_NAME_ID) : 0;
    const item = DatabaseListItem.at(
      catalogue.add(iconName ? dataOf(iconName) : header.name, DatabaseListItem.BYTES, true),
    );
    if (!item.address) break;
    item.creator = header.creator;
    item.type = header.type;
    item.version = header.version;
    item.databaseId = MemHandleToLocalID(database);
  }
  return catalogue.handOver(count, items);
}

export function SysCreatePanelList(count: Address, items: Address): bool {
  return SysCreateDataBaseList(fourLetters("panl"), 0, count, items, true);
}

function addTunes(database: Handle): void {
  for (let index = 0; !hasResources(database) && index < headerOf(database).count; index++) {
    const localId = localIdAt(database, index);
    spend(RECORD_CYCLES);
    if (sizeOfStored(localId) <= MidiRecord.BYTES) continue;
    const record = MidiRecord.at(MemLocalIDToPtr(localId));
    if (record.signature !== fourLetters("PMrc")) continue;
    const item = MidiListItem.at(catalogue.add(record.nth(1).address, MidiListItem.BYTES, false));
    if (!item.address) return;
    item.uniqueId = RecordEntry.at(entryAt(database, index)).uniqueId;
    item.databaseId = MemHandleToLocalID(database);
  }
}

export function SndCreateMidiList(creator: Long, takesAll: bool, count: Address, items: Address): bool {
  for (
    let index = indexOfKind(0, fourLetters("smfr"), creator, false);
    index >= 0;
    index = indexOfKind(index + 1, fourLetters("smfr"), creator, false)
  ) {
    addTunes(directory.databases.at(index));
    if (!takesAll) break;
  }
  return catalogue.handOver(count, items);
}
