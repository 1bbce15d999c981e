import { indexedRecords } from '../../saves/database.js';

/** How long a run may wait for storage that does not answer. */
const PATIENCE_MS = 2000;

type Change<Value> = (value: Value) => Value;

const recordsByName = new Map<string, unknown>();

/**
 * One record, for this visit and in IndexedDB. A change shows at once, and is made again on the stored record as soon
 * as that can be written. So tabs keep each other's work, and consent that comes late loses nothing.
 */
export class StoredRecord<Value> {
  readonly #key: string;
  readonly #read: (stored: unknown) => Value;
  readonly #unstored: Change<Value>[] = [];
  #value: Value;
  #turn = Promise.resolve();

  /** `read` makes a value of whatever is stored, or of nothing. */
  static of<Value>(name: string, read: (stored: unknown) => Value): StoredRecord<Value> {
    if (!recordsByName.has(name)) recordsByName.set(name, new StoredRecord(`arcade-leaderboard/${name}`, read));
    return recordsByName.get(name) as StoredRecord<Value>;
  }

  private constructor(key: string, read: (stored: unknown) => Value) {
    this.#key = key;
    this.#read = read;
    this.#value = read(undefined);
  }

  get value(): Value {
    return this.#value;
  }

  /** Storage has answered or failed, however long after `sync` gave up on it. */
  get settled(): Promise<void> {
    return this.#turn;
  }

  change(mayStore: boolean, change: Change<Value>): Promise<void> {
    this.#value = change(this.#value);
    this.#unstored.push(change);
    return this.sync(mayStore);
  }

  /** Never rejects: where storage fails, the value lasts for this visit. */
  async sync(mayStore: boolean): Promise<void> {
    if (!mayStore) return;
    this.#turn = this.#turn.then(() => this.#exchange()).catch(() => undefined);
    await Promise.race([this.#turn, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }

  async #exchange(): Promise<void> {
    const apply = (value: Value, change: Change<Value>): Value => change(value);
    const changes = [...this.#unstored];
    let stored!: Value;
    await indexedRecords.update(this.#key, (record) => {
      stored = changes.reduce(apply, this.#read(record));
      return changes.length ? { [this.#key]: stored } : {};
    });
    this.#unstored.splice(0, changes.length);
    this.#value = this.#unstored.reduce(apply, stored);
  }
}

/** The items of a stored list that are whole. */
export function listOf<Item>(stored: unknown, isWhole: (item: Item) => unknown): Item[] {
  return Array.isArray(stored) ? (stored as Item[]).filter((item) => item && isWhole(item)) : [];
}
