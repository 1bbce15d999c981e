import { causeOf, type ArcadeError } from '../engine/error.js';
import { applyChanges, joinChanges, type Change } from './changes.js';
import type { Records } from './database.js';
import { leaveHandOver, takeHandOver } from './hand-over.js';
import { EMPTY_SAVE, mergeSaves, readRecord, writeRecord, type Save } from './record.js';

/**
 * Storage that has not answered in three seconds is given up on, though a late answer is still used. The time is
 * counted in beats, so that a page that was itself busy or frozen loses only one.
 */
const TIMEOUT_STEPS = 6;
const STEP_MS = 500;

export type StorageProblem = 'storage' | 'save-damaged' | 'save-newer';

export interface SlotOptions {
  game: string;
  key: string;
  records: Records;
  /** False while no storage may be touched. */
  mayStore(): boolean;
  /** Storage has answered, and took these changes. */
  onSync(written: readonly Change[]): void;
  report(code: StorageProblem, message: string): void;
}

/**
 * One save, in memory and under its key. Only changes are written, each once and in order, applied to whatever is
 * stored within one transaction, so that no tab undoes another's work. A change stays pending until a write has taken it.
 */
export class Slot {
  readonly #options: SlotOptions;
  #data = EMPTY_SAVE;
  #pending: Change[] = [];
  /** The changes of each exchange that is under way. */
  readonly #underWay = new Set<readonly Change[]>();
  /** How many writes storage has taken, and how many it had when its failure was last reported. */
  #writes = 0;
  #reportedAt = -1;
  /** The stored record is from a newer release, and must stay as it is. */
  #readOnly = false;
  /** Whether a page that was left may have handed something over. */
  #expectsHandOver = true;

  constructor(options: SlotOptions) {
    this.#options = options;
  }

  get data(): Save {
    return this.#data;
  }

  get hasPending(): boolean {
    return this.#pending.length > 0;
  }

  get #stores(): boolean {
    return !this.#readOnly && this.#options.mayStore();
  }

  /** Takes effect in memory at once, and in storage at the next `sync`. */
  change(change: Change): void {
    this.#data = applyChanges(this.#data, [change]);
    // What is erased while storage is off was never there, and what is there must not go once it is switched on.
    if (change.erases && !this.#stores) this.#pending = [{ added: change.added }];
    else this.#pending = this.#joinIdle([...this.#pending, change]);
  }

  /**
   * Writes what is pending and reads what is stored. Gives the save with every change made before this call, and none
   * made after it. Never rejects, and never waits long.
   */
  sync(): Promise<Save> {
    if (!this.#stores) return Promise.resolve(this.#data);
    this.#takeHandOver();
    const [inMemory, sent, writesBefore] = [this.#data, this.#pending, this.#writes];
    this.#underWay.add(sent);
    return new Promise((resolve) => {
      let steps = TIMEOUT_STEPS;
      const done = (save = inMemory): void => {
        clearInterval(timer);
        this.#underWay.delete(sent);
        resolve(save);
      };
      const fail = (error: unknown): void => {
        done();
        this.#reportFailure(error, writesBefore);
      };
      const timer = setInterval(() => --steps || fail('IndexedDB does not answer.'), STEP_MS);
      this.#exchange(sent).then(done, fail);
    });
  }

  /** Call this as the page is left. An erasure is not handed over: by the next visit there may be new work to lose. */
  handOver(): void {
    if (!this.#stores || !this.hasPending) return;
    const { game, key } = this.#options;
    leaveHandOver(game, key, this.#pending.reduce(joinChanges).added);
    this.#expectsHandOver = true;
  }

  #takeHandOver(): void {
    if (!this.#expectsHandOver) return;
    this.#expectsHandOver = false;
    const added = takeHandOver(this.#options.game, this.#options.key);
    if (!added) return;
    this.#pending = [{ added }, ...this.#pending];
    this.#data = applyChanges(mergeSaves(this.#data, added), this.#pending);
  }

  /** Keeps the list short through a long outage. A change that is on its way stays itself, to be known when it lands. */
  #joinIdle(changes: Change[]): Change[] {
    const busy = new Set([...this.#underWay].flat());
    return changes.reduce<Change[]>((joined, change) => {
      const last = joined.at(-1);
      const joins = last && !busy.has(last) && !busy.has(change);
      return joins ? [...joined.slice(0, -1), joinChanges(last, change)] : [...joined, change];
    }, []);
  }

  async #exchange(sent: readonly Change[]): Promise<Save> {
    const { records, key, onSync } = this.#options;
    const found = sent.length ? undefined : this.#open(await records.read(key));
    const { stored, written } =
      !found || found instanceof Error ? await this.#write(sent) : { stored: found, written: [] };
    if (written.length) this.#writes++;
    this.#pending = this.#pending.filter((change) => !sent.includes(change));
    this.#data = applyChanges(stored, this.#pending);
    onSync(written);
    return stored;
  }

  /** Throws on a newer format. A damaged record gives its error instead of a save. */
  #open(record: unknown): Save | ArcadeError {
    try {
      return record === undefined ? EMPTY_SAVE : readRecord(this.#options.game, record);
    } catch (error) {
      if ((error as ArcadeError).code === 'save-newer') throw error;
      return error as ArcadeError;
    }
  }

  /** Applies those changes that no earlier write has. A damaged record goes to a backup key in the same transaction. */
  async #write(sent: readonly Change[]): Promise<{ stored: Save; written: Change[] }> {
    const { records, game, key, report } = this.#options;
    const backupKey = `backup/${key}/${Date.now()}`;
    let [stored, written, damage] = [EMPTY_SAVE, [] as Change[], ''];
    await records.update(key, (record) => {
      const found = this.#open(record);
      written = sent.filter((change) => this.#pending.includes(change));
      damage = found instanceof Error ? found.message : '';
      stored = applyChanges(found instanceof Error ? EMPTY_SAVE : found, written);
      const isEmpty = Object.values(stored).every((table: object) => !Object.keys(table).length);
      return { ...(damage && { [backupKey]: record }), [key]: isEmpty ? undefined : writeRecord(game, stored) };
    });
    if (damage) report('save-damaged', `${damage} It was moved to the key "${backupKey}".`);
    return { stored, written };
  }

  #reportFailure(error: unknown, writesBefore: number): void {
    const { report } = this.#options;
    if ((error as ArcadeError | null)?.code === 'save-newer') {
      if (!this.#readOnly) report('save-newer', `${causeOf(error)} It is left alone, so progress is kept in memory.`);
      this.#readOnly = true;
    } else if (writesBefore > this.#reportedAt) {
      // One report an outage, though a request from it may time out long after storage is back.
      this.#reportedAt = this.#writes;
      report('storage', `Storage failed, so progress is kept in memory: ${causeOf(error ?? 'aborted')}`);
    }
  }
}
