import { del, get, update, type UseStore } from 'idb-keyval';
import { causeOf, type ArcadeError } from '../../engine/error.js';
import type { ErrorCode } from '../events.js';
import { savesStore } from './database.js';
import { EMPTY_SAVE, mergeSaves, readRecord, writeRecord, type Save } from './record.js';

/** Storage that has not answered by now is given up on, though a late answer is still used. */
const PATIENCE_MS = 3000;

export interface SlotListener {
  report(code: ErrorCode, message: string): void;
  /** Storage has answered. `written` is what it took. */
  synced(slot: Slot, written?: Save): void;
}

/**
 * One save, in memory and under its key. Only changes are written, merged into whatever is stored within one
 * transaction, so that no tab undoes another's work. A change stays pending until a write has taken it.
 */
export class Slot {
  data = EMPTY_SAVE;
  readonly key: string;
  readonly #game: string;
  readonly #listener: SlotListener;
  #pending?: { save: Save; erase?: boolean };
  #failing = false;
  /** The stored record is from a newer release, and must stay as it is. */
  #readOnly = false;

  constructor(game: string, key: string, listener: SlotListener) {
    this.#game = game;
    this.key = key;
    this.#listener = listener;
  }

  change(change: Partial<Save>): void {
    this.data = mergeSaves(this.data, change);
    this.#pending = { ...this.#pending, save: mergeSaves(this.#pending?.save ?? EMPTY_SAVE, change) };
  }

  /** Empties the memory, and with `stored` the record too, at the next `sync`. */
  erase(stored: boolean): void {
    this.data = EMPTY_SAVE;
    this.#pending = stored ? { save: EMPTY_SAVE, erase: true } : undefined;
  }

  /** Writes what is pending and reads what is stored. Never rejects, and never waits long. */
  sync(): Promise<void> {
    if (this.#readOnly) return Promise.resolve();
    return new Promise((resolve) => {
      const fail = (error: unknown): void => {
        const message = `Storage is not available, so progress is kept in memory: ${causeOf(error)}`;
        if (!this.#failing) this.#listener.report('storage', message);
        this.#failing = true;
        resolve();
      };
      const timer = setTimeout(fail, PATIENCE_MS, 'IndexedDB does not answer.');
      void this.#exchange()
        .then(resolve, fail)
        .finally(() => clearTimeout(timer));
    });
  }

  async #exchange(): Promise<void> {
    const sent = this.#pending;
    try {
      if (sent?.erase) await del(this.key, savesStore);
      const stored = sent && sent.save !== EMPTY_SAVE ? await this.#write(sent.save) : await this.#read();
      if (sent) this.#failing = false;
      if (this.#pending === sent) this.#pending = undefined;
      this.data = mergeSaves(this.#pending?.erase ? EMPTY_SAVE : stored, this.#pending?.save);
      this.#listener.synced(this, sent?.save);
    } catch (error) {
      if ((error as ArcadeError | null)?.code !== 'save-newer') throw error;
      const message = `${causeOf(error)} It is left alone, and progress is kept in memory.`;
      if (!this.#readOnly) this.#listener.report('save-newer', message);
      this.#readOnly = true;
    }
  }

  /** Throws on a newer format. A damaged record gives its error instead of a save. */
  #open(record: unknown): Save | ArcadeError {
    try {
      return record === undefined ? EMPTY_SAVE : readRecord(this.#game, record);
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
      return writeRecord(this.#game, merged);
    };
    await update(this.key, merge, keepingStore);
    if (damage) this.#listener.report('save-damaged', `${damage} It was moved to the key "${backupKey}".`);
    return merged;
  }
}
