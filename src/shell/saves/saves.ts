import { readSettings } from '../../engine/settings.js';
import { Controller } from '../controller.js';
import { cleanSaveText, readSaveFile, writeSaveFile } from './file.js';
import { EMPTY_SAVE, type Save } from './record.js';
import { Slot } from './slot.js';

/** The least time between two `game-save` events. */
const ANNOUNCE_EVERY_MS = 3000;

/** The element's save: which one it is, whether it may be stored, and when the page hears of it. */
export class Saves extends Controller {
  #slot?: Slot;
  #loaded?: Promise<void>;
  /** The storage and the key that `#loaded` is for. */
  #loadedFrom = '';
  #lastAnnounced = -Infinity;
  #announcement?: number;

  get data(): Save {
    return this.#current().data;
  }

  get loaded(): Promise<void> {
    const from = this.shell.attributes.values.storage + this.#current().key;
    if (from !== this.#loadedFrom) {
      this.#loadedFrom = from;
      // Waiting a moment lets the script that made the element finish setting it up, with `storage` above all.
      this.#loaded = Promise.resolve().then(() => this.#sync());
    }
    return this.#loaded!;
  }

  /** Takes effect in memory at once. The promise waits for storage, and never rejects. */
  change(change: Partial<Save>): Promise<void> {
    this.#current().change(change);
    return this.#sync();
  }

  async export(): Promise<string> {
    const slot = this.#current();
    await this.#sync();
    return writeSaveFile(this.shell.game.rules.game, slot.data);
  }

  async import(raw: unknown): Promise<void> {
    const { game, ui, keeper, session } = this.shell;
    const text = cleanSaveText(raw);
    const score = ui.readForeignSave?.(text);
    const save =
      score === undefined
        ? readSaveFile(game.rules.game, text)
        : { ...EMPTY_SAVE, bests: { [keeper.keyFor(readSettings(game.rules.settings, {}))]: { score } } };
    await this.loaded;
    // What the player chose on this device stays.
    await this.change({ ...save, choices: { ...save.choices, ...this.data.choices } });
    session.refresh();
  }

  /** Erases the save, but for what is to be `kept`. */
  async clear(kept?: Partial<Save>): Promise<void> {
    this.#current().erase(this.#stores);
    const written = kept ? this.change(kept) : this.#sync();
    this.shell.session.refresh();
    await written;
  }

  override attributeChanged(): void {
    void this.loaded;
  }

  protected override connect(): void {
    void this.loaded;
    this.onDisconnect(() => {
      clearTimeout(this.#announcement);
      this.#announcement = undefined;
    });
  }

  get #stores(): boolean {
    return this.shell.attributes.values.storage !== 'none';
  }

  #current(): Slot {
    const { shell } = this;
    const { game } = shell.game.rules;
    const key = `${game}/${shell.attributes.values.saveKey}`;
    if (this.#slot?.key !== key) {
      this.#slot = new Slot(game, key, {
        report: (code, message) => shell.report(code, message),
        synced: (slot, written) => slot === this.#slot && this.#synced(written),
      });
    }
    return this.#slot;
  }

  async #sync(): Promise<void> {
    if (this.#stores) await this.#current().sync();
  }

  #synced(written?: Save): void {
    const { session } = this.shell;
    if (session.screen !== 'playing') session.refresh();
    if (!written || this.#announcement) return;
    const wait = this.#lastAnnounced + ANNOUNCE_EVERY_MS - performance.now();
    // Only lasting progress is worth a timer: the run in hand is announced with a later write.
    const lasting =
      written === EMPTY_SAVE || Object.keys({ ...written.bests, ...written.progress, ...written.choices }).length;
    if (wait <= 0) this.#announce();
    else if (lasting && this.shell.connected) this.#announcement = setTimeout(() => this.#announce(), wait);
  }

  #announce(): void {
    this.#announcement = undefined;
    this.#lastAnnounced = performance.now();
    this.shell.emit('game-save');
  }
}
