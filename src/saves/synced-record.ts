import type { Records } from './database.js';

/** A wait for storage is counted in steps of this length, so that a page that was itself busy or frozen loses only one. */
const STEP_MS = 500;

export interface SyncedRecordOptions<Value, Change> {
  records: Records;
  key: string;
  /** How long `sync` waits for storage. A later answer is still used. */
  timeoutMs: number;
  /**
   * Makes a value of what is stored, or of `undefined` if nothing is. A record for which it returns an error is moved
   * to a backup key. If it throws, the record is left as it is.
   */
  read(record: unknown): Value | Error;
  /** Returns what to store, or `undefined` to delete the record. */
  write(value: Value): unknown;
  apply(value: Value, changes: readonly Change[]): Value;
  /** Returns one change that does what two do in turn, which keeps the list short through a long outage. */
  join?(first: Change, second: Change): Change;
  /** Storage has answered, and took these changes. */
  onSync?(written: readonly Change[]): void;
  onDamage?(error: Error, backupKey: string): void;
}

/**
 * One value, in memory and in storage. A change takes effect in memory at once, and stays pending until a write has
 * taken it. Each is written once and in order, applied to whatever is stored within one transaction. So no tab undoes
 * another's work, and nothing is lost while storage is off or away.
 */
export class SyncedRecord<Value, Change> {
  readonly #options: SyncedRecordOptions<Value, Change>;
  #value: Value;
  #pending: readonly Change[] = [];
  /** The changes of each exchange with storage that is under way. */
  readonly #underWay = new Set<readonly Change[]>();
  #lastExchange: Promise<unknown> = Promise.resolve();

  constructor(options: SyncedRecordOptions<Value, Change>) {
    this.#options = options;
    this.#value = this.#empty;
  }

  get value(): Value {
    return this.#value;
  }

  get pending(): readonly Change[] {
    return this.#pending;
  }

  /** Resolves when storage has answered the last `sync` or has failed, however long after that gave up on it. */
  get settled(): Promise<unknown> {
    return this.#lastExchange;
  }

  change(change: Change): void {
    this.#value = this.#options.apply(this.#value, [change]);
    this.#pending = this.#joinIdle([...this.#pending, change]);
  }

  /** Puts these changes in place of the pending ones, and applies them. Use it only for changes that can be made twice. */
  replacePending(changes: readonly Change[]): void {
    this.#pending = changes;
    this.#value = this.#options.apply(this.#value, changes);
  }

  /**
   * Writes what is pending and reads what is stored. Resolves to the value with every change made before this call, and
   * none made after it. Rejects if storage fails, or does not answer in time.
   */
  sync(): Promise<Value> {
    const sent = this.#pending;
    let timer: ReturnType<typeof setInterval>;
    this.#underWay.add(sent);
    return new Promise<Value>((resolve, reject) => {
      let leftMs = this.#options.timeoutMs;
      timer = setInterval(() => (leftMs -= STEP_MS) > 0 || reject('IndexedDB does not answer.'), STEP_MS);
      this.#lastExchange = this.#exchange(sent).then(resolve, reject);
    }).finally(() => {
      clearInterval(timer);
      this.#underWay.delete(sent);
    });
  }

  get #empty(): Value {
    return this.#options.read(undefined) as Value;
  }

  /** A change that is on its way to storage is joined with no other, so that it is still recognised when it lands. */
  #joinIdle(changes: Change[]): Change[] {
    const { join } = this.#options;
    const busy = new Set([...this.#underWay].flat());
    return changes.reduce<Change[]>((joined, change) => {
      const last = joined.at(-1);
      const joins = join && last && !busy.has(last) && !busy.has(change);
      return joins ? [...joined.slice(0, -1), join(last, change)] : [...joined, change];
    }, []);
  }

  async #exchange(sent: readonly Change[]): Promise<Value> {
    const { records, key, read, apply, onSync } = this.#options;
    const found = sent.length ? undefined : read(await records.read(key));
    const { stored, written } =
      found === undefined || found instanceof Error ? await this.#write(sent) : { stored: found, written: [] };
    this.#pending = this.#pending.filter((change) => !sent.includes(change));
    this.#value = apply(stored, this.#pending);
    onSync?.(written);
    return stored;
  }

  /** Applies those changes that no earlier write has. A damaged record goes to a backup key in the same transaction. */
  async #write(sent: readonly Change[]): Promise<{ stored: Value; written: Change[] }> {
    const { records, key, read, write, apply, onDamage } = this.#options;
    const backupKey = `backup/${key}/${Date.now()}`;
    let outcome!: { stored: Value; written: Change[]; damage?: Error };
    await records.update(key, (record) => {
      const found = read(record);
      const damage = found instanceof Error ? found : undefined;
      const written = sent.filter((change) => this.#pending.includes(change));
      const stored = apply(found instanceof Error ? this.#empty : found, written);
      outcome = { stored, written, damage };
      return { ...(damage && { [backupKey]: record }), [key]: write(stored) };
    });
    if (outcome.damage) onDamage?.(outcome.damage, backupKey);
    return outcome;
  }
}
