// A program's data in IndexedDB.
//
// Each write puts a record under a new, later stamp, and deletes the one that it goes on from. It reads nothing first, so
// a page that is closing can still finish it. If two tabs go on from one record, both of theirs remain: the later is
// current, and the other is an earlier copy, as is one that was erased or replaced.

export interface Kept {
  /** As `save()` gives. Absent once erased. */
  save?: Uint8Array;
  /** The name of the application that was in use. */
  application?: string;
}

export interface Copy extends Kept {
  /** In ms since 1970, with a random fraction. */
  stamp: number;
}

/** With the mark, it is what a visit with no input made of that record. Such a visit displaces nobody. */
type Key = [element: string, creators: string, stamp: number, mark?: typeof UNPLAYED];

const DATABASE = "palm5000";
const STORE = "programs";
const UNPLAYED = 0;
const MAX_COPIES = 10;

let opening: Promise<IDBDatabase> | undefined;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = (): void => void request.result.createObjectStore(STORE);
  const database = await resultOf(request);
  database.onclose = database.onversionchange = (): void => {
    database.close();
    opening = undefined;
  };
  return database;
}

/** All keys that start so. An array sorts after any other key. */
const startingWith = (...start: IDBValidKey[]): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

const isPlayed = ([, , , mark]: Key): boolean => mark === undefined;

export class DataStore {
  #database?: IDBDatabase;
  #name: [element: string, creators: string];
  /** Of the record that this visit goes on from; 0 for none. */
  #stamp = 0;
  /** The next played write deletes these. */
  #outdated = new Set([0]);

  /** Applications that come together keep their data together, under all of their creators. An empty `element` stores nothing. */
  constructor(
    element: string,
    readonly creators: readonly string[],
  ) {
    this.#name = [element, `${creators}`];
  }

  /** What is current. It never rejects: where storage is blocked, `write` will. */
  async open(): Promise<Kept> {
    try {
      const [element] = this.#name;
      const all = await this.#keys(element);
      const names = all.map((key) => key[1]);
      const [name] = [
        ...names.filter((each) => each === this.#name[1]),
        ...this.creators.flatMap((creator) => names.filter((each) => each.includes(creator))),
      ];
      if (name === undefined) return {};
      this.#name = [element, name];
      const keys = all.filter((key) => key[1] === name);
      const [stamp = 0, ...older] = keys
        .filter(isPlayed)
        .map((key) => key[2])
        .reverse();
      const current = keys.findLast((key) => key[2] === stamp);
      const kept = current && (await resultOf<Kept | undefined>(this.#store().get(current as IDBValidKey)));
      // Another tab has gone on from it meanwhile.
      if (current && !kept) return this.open();
      this.#stamp = stamp;
      this.#outdated = new Set([0, ...keys.map((key) => key[2])]);
      for (const copy of older.slice(0, MAX_COPIES)) this.#outdated.delete(copy);
      return kept ?? {};
    } catch {
      return {};
    }
  }

  /** Whether another tab or element has played on from a later record. */
  async isOvertaken(): Promise<boolean> {
    const keys = await this.#keys(...this.#name).catch(() => []);
    return keys.some((key) => isPlayed(key) && key[2] > this.#stamp);
  }

  /** Those that are not current, the latest first. */
  async copies(): Promise<Copy[]> {
    try {
      await this.#connect();
      const [store, range] = [this.#store(), startingWith(...this.#name)];
      const [keys, values] = await Promise.all([
        resultOf(store.getAllKeys(range)),
        resultOf(store.getAll(range)),
      ]);
      return (keys as Key[])
        .flatMap(([, , stamp, mark], at) =>
          mark === undefined && stamp !== this.#stamp && values[at].save ? { ...values[at], stamp } : [],
        )
        .reverse()
        .slice(0, MAX_COPIES);
    } catch {
      return [];
    }
  }

  /** Makes the current record an earlier copy, from the next write on. */
  setAside(): void {
    this.#outdated.delete(this.#stamp);
  }

  /** The next write deletes it. */
  drop({ stamp }: Copy): void {
    this.#outdated.add(stamp);
  }

  /** It is under way before this returns. Rejects if storage is blocked or full, and then changes nothing. */
  async write(kept: Kept, played: boolean): Promise<void> {
    if (!this.#name[0]) return;
    if (!this.#database || !opening) await this.#connect();
    const store = this.#store("readwrite");
    const outdated = played ? [...this.#outdated] : [];
    const before = this.#stamp;
    const stamp = played ? Math.max(Date.now(), this.#stamp + 1) + Math.random() : this.#stamp;
    store.put(kept, [...this.#name, stamp, ...(played ? [] : [UNPLAYED])]);
    for (const each of outdated) store.delete(startingWith(...this.#name, each));
    this.#stamp = stamp;
    if (played) this.#outdated.add(stamp);
    const { transaction } = store;
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = (): void => {
        if (this.#stamp === stamp) this.#stamp = before;
        reject();
      };
    });
    for (const each of outdated) this.#outdated.delete(each);
  }

  async #connect(): Promise<void> {
    if (!this.#name[0]) throw new Error("there is no storage");
    opening ??= openDatabase();
    this.#database = await opening.catch((error) => {
      opening = undefined;
      throw error;
    });
  }

  #store(mode?: IDBTransactionMode): IDBObjectStore {
    return (this.#database as IDBDatabase).transaction(STORE, mode).objectStore(STORE);
  }

  async #keys(...start: string[]): Promise<Key[]> {
    await this.#connect();
    return resultOf(this.#store().getAllKeys(startingWith(...start))) as Promise<Key[]>;
  }
}
