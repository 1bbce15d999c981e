import { causeOf, type ArcadeError } from '../engine/error.js';
import { applyChanges, joinChanges, type Change } from './changes.js';
import type { Records } from './database.js';
import { leaveHandOver, takeHandOver } from './hand-over.js';
import { EMPTY_SAVE, readRecord, writeRecord, type Save } from './record.js';
import { SyncedRecord } from './synced-record.js';

const TIMEOUT_MS = 3000;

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

/** Throws on a newer format. A damaged record gives its error instead of a save. */
function readStored(game: string, record: unknown): Save | Error {
  try {
    return record === undefined ? EMPTY_SAVE : readRecord(game, record);
  } catch (error) {
    if ((error as ArcadeError).code === 'save-newer') throw error;
    return error as ArcadeError;
  }
}

const isEmpty = (save: Save): boolean => Object.values(save).every((table: object) => !Object.keys(table).length);

/** The save under one key. It decides when storage may be used, and reports what goes wrong there. */
export class Slot {
  readonly #options: SlotOptions;
  readonly #record: SyncedRecord<Save, Change>;
  /** How many writes storage has taken, and how many it had when its failure was last reported. */
  #writes = 0;
  #reportedAt = -1;
  /** The stored record is from a newer release, and must stay as it is. */
  #readOnly = false;
  /** Whether a page that was left may have handed something over. */
  #expectsHandOver = true;

  constructor(options: SlotOptions) {
    const { game, key, records, onSync, report } = (this.#options = options);
    this.#record = new SyncedRecord<Save, Change>({
      records,
      key,
      timeoutMs: TIMEOUT_MS,
      read: (record) => readStored(game, record),
      write: (save) => (isEmpty(save) ? undefined : writeRecord(game, save)),
      apply: applyChanges,
      join: joinChanges,
      onSync: (written) => {
        if (written.length) this.#writes++;
        onSync(written);
      },
      onDamage: ({ message }, backupKey) =>
        report('save-damaged', `${message} It was moved to the key "${backupKey}".`),
    });
  }

  get data(): Save {
    return this.#record.value;
  }

  get hasPending(): boolean {
    return this.#record.pending.length > 0;
  }

  get #stores(): boolean {
    return !this.#readOnly && this.#options.mayStore();
  }

  /** Takes effect in memory at once, and in storage at the next `sync`. */
  change(change: Change): void {
    this.#record.change(change);
    if (!change.erases || this.#stores) return;
    // What is erased while storage is off was never there, and what is there must not go once it is switched on.
    this.#record.replacePending([{ ...this.#record.pending.reduce(joinChanges), erases: undefined }]);
  }

  /** As the record's `sync`, but it never rejects: without storage, it resolves to the save in memory. */
  async sync(): Promise<Save> {
    if (!this.#stores) return this.data;
    this.#takeHandOver();
    const [inMemory, writesBefore] = [this.data, this.#writes];
    try {
      return await this.#record.sync();
    } catch (error) {
      this.#reportFailure(error, writesBefore);
      return inMemory;
    }
  }

  /** Call this as the page is left. An erasure is not handed over: by the next visit there may be new work to lose. */
  handOver(): void {
    if (!this.#stores || !this.hasPending) return;
    const { game, key } = this.#options;
    leaveHandOver(game, key, this.#record.pending.reduce(joinChanges).added);
    this.#expectsHandOver = true;
  }

  #takeHandOver(): void {
    if (!this.#expectsHandOver) return;
    this.#expectsHandOver = false;
    const added = takeHandOver(this.#options.game, this.#options.key);
    if (added) this.#record.replacePending([{ added }, ...this.#record.pending]);
  }

  #reportFailure(error: unknown, writesBefore: number): void {
    const { report } = this.#options;
    if ((error as ArcadeError | null)?.code === 'save-newer') {
      if (!this.#readOnly) report('save-newer', `${causeOf(error)} It is left alone, so progress is kept in memory.`);
      this.#readOnly = true;
    } else if (writesBefore > this.#reportedAt) {
      // An outage is reported once, though a request from it may time out long after storage is back.
      this.#reportedAt = this.#writes;
      report('storage', `Storage failed, so progress is kept in memory: ${causeOf(error ?? 'aborted')}`);
    }
  }
}
