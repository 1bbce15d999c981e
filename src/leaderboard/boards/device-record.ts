import { indexedRecords } from '../../saves/database.js';
import { SyncedRecord } from '../../saves/synced-record.js';

/** How long a run may wait for storage that does not answer. */
const TIMEOUT_MS = 2000;

type Change<Value> = (value: Value) => Value;

/** Every board on the page that names a record shares it. */
const recordsByName = new Map<string, unknown>();

/** What a board keeps on this device: for this visit, and in IndexedDB once `mayStore` allows that. */
export class DeviceRecord<Value> {
  readonly #record: SyncedRecord<Value, Change<Value>>;
  readonly #mayStore: () => boolean;
  #hasFailed = false;

  /** `read` makes a value of whatever is stored, or of nothing. A record with no name is neither shared nor stored. */
  constructor(name: string, read: (stored: unknown) => Value, mayStore: () => boolean) {
    this.#record =
      (recordsByName.get(name) as SyncedRecord<Value, Change<Value>> | undefined) ??
      new SyncedRecord({
        records: indexedRecords,
        key: `arcade-leaderboard/${name}`,
        timeoutMs: TIMEOUT_MS,
        read,
        write: (value) => value,
        apply: (value, changes) => changes.reduce((before, change) => change(before), value),
      });
    this.#mayStore = () => !!name && mayStore();
    if (name) recordsByName.set(name, this.#record);
  }

  get value(): Value {
    return this.#record.value;
  }

  get settled(): Promise<unknown> {
    return this.#record.settled;
  }

  /** Whether storage is allowed, and yet has not taken the last change. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  change(change: Change<Value>): Promise<void> {
    this.#record.change(change);
    return this.sync();
  }

  /** Never rejects: where storage fails, the value lasts for this visit. */
  async sync(): Promise<void> {
    if (!this.#mayStore()) return;
    const [{ status }] = await Promise.allSettled([this.#record.sync()]);
    this.#hasFailed = status === 'rejected' && this.#record.pending.length > 0;
  }
}

/** The items of a stored list that are whole. */
export function listOf<Item>(stored: unknown, isWhole: (item: Item) => unknown): Item[] {
  return Array.isArray(stored) ? (stored as Item[]).filter((item) => item && isWhole(item)) : [];
}
