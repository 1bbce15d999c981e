import { ERASE_ALL, type Change, type Erasure } from './changes.js';
import { cleanSaveText, readSaveFile, writeSaveFile } from './file.js';
import { EMPTY_SAVE, type Save } from './record.js';
import { Slot, type SlotOptions } from './slot.js';

export interface SavesOptions extends Omit<SlotOptions, 'key'> {
  /** Which of the game's saves is wanted at the moment. */
  saveKey(): string;
  /** On a kiosk, the number of the visitor, whose save begins empty and is never stored. Elsewhere 0. */
  visitor?(): number;
  /** Another save is about to take over. This is the last moment to change the old one. */
  beforeKeyChange(): void;
}

/** One game's saves, in memory and in storage. Calls act in their order, each on the key of the moment it is made. */
export class Saves {
  readonly #options: SavesOptions;
  /** A save that is left stays here, since storage may be off or away. */
  readonly #slots = new Map<string, Slot>();
  #slot?: Slot;
  #loaded?: Promise<void>;
  /** The storage, or the visitor, and the key that `#loaded` is for. */
  #loadedFrom = '';

  constructor(options: SavesOptions) {
    this.#options = options;
  }

  get data(): Save {
    return this.#slot?.data ?? EMPTY_SAVE;
  }

  /** Reads the save that is wanted, once. */
  load(): Promise<void> {
    const { game, saveKey, mayStore } = this.#options;
    const key = `${game}/${saveKey()}`;
    const visitor = this.#options.visitor?.() ?? 0;
    const from = `${visitor || mayStore()} ${key}`;
    if (from !== this.#loadedFrom) {
      this.#loadedFrom = from;
      this.#turnTo(visitor ? this.#createSlot(key, () => false) : this.#slotFor(key));
      // Waiting a moment lets the script that made the element finish setting it up, with `storage` above all.
      this.#loaded = Promise.resolve().then(() => this.#syncAll());
    }
    return this.#loaded!;
  }

  /** Reads the save again, for what other tabs have done. */
  async refresh(): Promise<void> {
    await this.#slot?.sync();
  }

  /** Takes effect in memory at once. The promise waits for storage, and never rejects. */
  async change(added: Partial<Save>): Promise<void> {
    this.#slot?.change({ added: { ...EMPTY_SAVE, ...added } });
    await this.refresh();
  }

  async export(): Promise<string> {
    return writeSaveFile(this.#options.game, await this.#wanted().sync());
  }

  async import(raw: unknown): Promise<void> {
    const save = readSaveFile(this.#options.game, cleanSaveText(raw));
    // What the player chose on this device stays.
    await this.#apply({ added: { ...save, choices: {} }, suggested: save.choices });
  }

  /** Erases a part of the save, or by default all of it. */
  clear(erasure: Erasure = ERASE_ALL): Promise<void> {
    return this.#apply({ erases: [erasure], added: EMPTY_SAVE });
  }

  /** Call this as the page is left, which is too late for IndexedDB. */
  handOver(): void {
    for (const slot of this.#slots.values()) slot.handOver();
  }

  #wanted(): Slot {
    void this.load();
    return this.#slot!;
  }

  async #apply(change: Change): Promise<void> {
    const slot = this.#wanted();
    slot.change(change);
    await slot.sync();
  }

  async #syncAll(): Promise<void> {
    const slots = [...this.#slots.values()].filter((slot) => slot === this.#slot || slot.hasPending);
    await Promise.all(slots.map((slot) => slot.sync()));
  }

  #slotFor(key: string): Slot {
    if (!this.#slots.has(key)) this.#slots.set(key, this.#createSlot(key, this.#options.mayStore));
    return this.#slots.get(key)!;
  }

  #createSlot(key: string, mayStore: () => boolean): Slot {
    const onSync: SlotOptions['onSync'] = (written) => slot === this.#slot && this.#options.onSync(written);
    const slot: Slot = new Slot({ ...this.#options, key, mayStore, onSync });
    return slot;
  }

  #turnTo(slot: Slot): void {
    if (this.#slot && this.#slot !== slot) this.#options.beforeKeyChange();
    this.#slot = slot;
  }
}
