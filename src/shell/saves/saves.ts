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
    return this.#slot?.data ?? EMPTY_SAVE;
  }

  /** Reads the save that the attributes name, once. Under another key, the run in hand stays behind with the old. */
  load(): Promise<void> {
    const { shell } = this;
    const { storage, saveKey } = shell.attributes.values;
    const key = `${shell.game.rules.game}/${saveKey}`;
    if (storage + key !== this.#loadedFrom) {
      this.#loadedFrom = storage + key;
      if (key !== this.#slot?.key) {
        if (this.#slot) {
          shell.keeper.keep();
          shell.session.toMenu();
        }
        const slot: Slot = new Slot(shell, key, (written) => slot === this.#slot && this.#synced(written));
        this.#slot = slot;
      }
      // Waiting a moment lets the script that made the element finish setting it up, with `storage` above all.
      this.#loaded = Promise.resolve().then(() => this.#slot!.sync());
    }
    return this.#loaded!;
  }

  /** Takes effect in memory at once. The promise waits for storage, and never rejects. */
  async change(change: Partial<Save>): Promise<void> {
    this.#slot?.change(change);
    await this.#slot?.sync();
  }

  async export(): Promise<string> {
    await this.load();
    await this.#slot!.sync();
    return writeSaveFile(this.shell.game.rules.game, this.data);
  }

  async import(raw: unknown): Promise<void> {
    const { game, ui, session } = this.shell;
    const text = cleanSaveText(raw);
    const score = ui.readForeignSave?.(text);
    // A foreign score counts for the default settings.
    const save =
      score === undefined ? readSaveFile(game.rules.game, text) : { ...EMPTY_SAVE, bests: { '{}': { score } } };
    await this.load();
    // What the player chose on this device stays.
    await this.change({ ...save, choices: { ...save.choices, ...this.data.choices } });
    session.refresh();
  }

  /** Erases the save, but for what is to be `kept`. */
  async clear(kept?: Partial<Save>): Promise<void> {
    void this.load();
    const slot = this.#slot!;
    slot.erase();
    if (kept) slot.change(kept);
    this.shell.keeper.bestBefore = 0;
    this.shell.update();
    await slot.sync();
  }

  override attributeChanged(): void {
    void this.load();
  }

  protected override connect(): void {
    void this.load();
    this.onDisconnect(() => {
      clearTimeout(this.#announcement);
      this.#announcement = undefined;
    });
  }

  #synced(written?: Save): void {
    const { session, connected } = this.shell;
    if (session.screen !== 'playing') session.refresh();
    if (!written || this.#announcement) return;
    const wait = this.#lastAnnounced + ANNOUNCE_EVERY_MS - performance.now();
    const announce = (): void => {
      this.#announcement = undefined;
      this.#lastAnnounced = performance.now();
      this.shell.emit('game-save');
    };
    // Only lasting progress is worth a timer: the run in hand is announced with a later write.
    const lasting = Object.keys({ ...written.bests, ...written.progress, ...written.choices }).length;
    if (wait <= 0) announce();
    else if (connected && (lasting || written === EMPTY_SAVE)) this.#announcement = setTimeout(announce, wait);
  }
}
