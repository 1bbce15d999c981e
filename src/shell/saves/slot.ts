import { del, get, update, type UseStore } from 'idb-keyval';
import { causeOf, type ArcadeError } from '../../engine/error.js';
import type { Shell } from '../shell.js';
import { savesStore } from './database.js';
import { EMPTY_SAVE, mergeSaves, readRecord, writeRecord, type Save } from './record.js';

/**
 * Storage that has not answered in three seconds is given up on, though a late answer is still used. The time is
 * counted in beats, so that a page that was itself busy or frozen loses only one.
 */
const PATIENCE_BEATS = 6;
const BEAT_MS = 500;

/**
 * One save, in memory and under its key. Only changes are written, merged into whatever is stored within one
 * transaction, so that no tab undoes another's work. A change stays pending until a write has taken it.
 */
export class Slot {
  data = EMPTY_SAVE;
  readonly key: string;
  readonly #shell: Shell;
  readonly #onSync: (written?: Save) => void;
  #pending?: { save: Save; erase?: boolean };
  /** How many writes storage has taken, and how many it had when its failure was last reported. */
  #writes = 0;
  #reportedAt = -1;
  /** The stored record is from a newer release, and must stay as it is. */
  #readOnly = false;

  /** `onSync` hears that storage has answered, and what it took. */
  constructor(shell: Shell, key: string, onSync: (written?: Save) => void) {
    this.#shell = shell;
    this.key = key;
    this.#onSync = onSync;
  }

  get #stores(): boolean {
    return !this.#readOnly && this.#shell.attributes.values.storage !== 'none';
  }

  change(change: Partial<Save>): void {
    this.data = mergeSaves(this.data, change);
    this.#pending = { ...this.#pending, save: mergeSaves(this.#pending?.save ?? EMPTY_SAVE, change) };
  }

  /** Empties the memory, and at the next `sync` the record too. */
  erase(): void {
    this.data = EMPTY_SAVE;
    this.#pending = this.#stores ? { save: EMPTY_SAVE, erase: true } : undefined;
  }

  /** Writes what is pending and reads what is stored. Never rejects, and never waits long. */
  sync(): Promise<void> {
    return new Promise((resolve) => {
      if (!this.#stores) return resolve();
      const writesBefore = this.#writes;
      let beats = PATIENCE_BEATS;
      const done = (): void => {
        clearInterval(timer);
        resolve();
      };
      const fail = (error: unknown): void => {
        done();
        // One report an outage, though a request from it may time out long after storage is back.
        if (writesBefore <= this.#reportedAt) return;
        this.#reportedAt = this.#writes;
        this.#shell.report('storage', `Storage failed, so progress is kept in memory: ${causeOf(error ?? 'aborted')}`);
      };
      const timer = setInterval(() => --beats || fail('IndexedDB does not answer.'), BEAT_MS);
      this.#exchange().then(done, fail);
    });
  }

  async #exchange(): Promise<void> {
    const sent = this.#pending;
    try {
      if (sent?.erase) await del(this.key, savesStore);
      const stored = sent && sent.save !== EMPTY_SAVE ? await this.#write(sent.save) : await this.#read();
      if (sent) this.#writes++;
      if (this.#pending === sent) this.#pending = undefined;
      this.data = mergeSaves(this.#pending?.erase ? EMPTY_SAVE : stored, this.#pending?.save);
      this.#onSync(sent?.save);
    } catch (error) {
      if ((error as ArcadeError | null)?.code !== 'save-newer') throw error;
      const message = `${causeOf(error)} It is left alone, so progress is kept in memory.`;
      if (!this.#readOnly) this.#shell.report('save-newer', message);
      this.#readOnly = true;
    }
  }

  /** Throws on a newer format. A damaged record gives its error instead of a save. */
  #open(record: unknown): Save | ArcadeError {
    try {
      return record === undefined ? EMPTY_SAVE : readRecord(this.#shell.game.rules.game, record);
    } catch (error) {
      if ((error as ArcadeError).code === 'save-newer') throw error;
      return error as ArcadeError;
    }
  }

  async #read(): Promise<Save> {
    const stored = this.#open(await get(this.key, savesStore));
    return stored instanceof Error ? this.#write(EMPTY_SAVE) : stored;
  }

  /** Merges `save` into the record. A damaged record goes to a backup key within the same transaction. */
  async #write(save: Save): Promise<Save> {
    const backupKey = `backup/${this.key}/${Date.now()}`;
    let store: IDBObjectStore;
    let merged = save;
    let damage = '';
    const keepingStore: UseStore = (mode, use) => savesStore(mode, (opened) => use((store = opened)));
    const merge = (record: unknown): object => {
      const stored = this.#open(record);
      if (stored instanceof Error) {
        store.put(record, backupKey);
        damage = stored.message;
      } else {
        merged = mergeSaves(stored, save);
      }
      return writeRecord(this.#shell.game.rules.game, merged);
    };
    await update(this.key, merge, keepingStore);
    if (damage) this.#shell.report('save-damaged', `${damage} It was moved to the key "${backupKey}".`);
    return merged;
  }
}
