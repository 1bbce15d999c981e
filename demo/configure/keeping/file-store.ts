// The chosen pictures and sounds, in IndexedDB. A file never changes, so any number of designs may share it.
import { createStore, delMany, entries, get, set } from 'idb-keyval';
import type { ChosenFile, Design } from '../design.js';
import { daysSince, GRACE_DAYS, STORAGE_NAME } from './design-store.js';

interface StoredFile {
  file: ChosenFile;
  /** When it was last chosen or opened. */
  chosenAt: number;
}

export class FileStore {
  readonly #database = createStore(STORAGE_NAME, 'files');
  /** Those that this page has read or written, by id. */
  readonly #known = new Map<string, ChosenFile>();
  readonly #unstored = new Set<string>();

  /** Whether a file would still be there after a reload. */
  isStored(id: string): boolean {
    return !this.#unstored.has(id);
  }

  /** Whether a file was asked for and could not be read. */
  isMissing(id: string): boolean {
    return !this.#known.has(id);
  }

  async keep(file: ChosenFile): Promise<void> {
    this.#known.set(file.id, file);
    await this.#write(file).catch(() => this.#unstored.add(file.id));
  }

  /** The files by field, less any that cannot be read. */
  async load(fileIds: Record<string, string>): Promise<Design['files']> {
    const files: Design['files'] = {};
    for (const [field, id] of Object.entries(fileIds)) {
      const file = this.#known.get(id) ?? (await this.#read(id).catch(() => undefined));
      if (file) files[field] = file;
    }
    return files;
  }

  /** Erases the files that are not `used`. It waits for some days, since an Undo in any tab may want one back. */
  async sweep(used: string[]): Promise<void> {
    const all = await entries<string, StoredFile>(this.#database);
    const isUnwanted = ([id, { chosenAt }]: [string, StoredFile]): boolean =>
      daysSince(chosenAt) > GRACE_DAYS && !used.includes(id) && !this.#known.has(id);
    await delMany(
      all.filter(isUnwanted).map(([id]) => id),
      this.#database,
    );
  }

  async #write(file: ChosenFile): Promise<void> {
    await set(file.id, { file, chosenAt: Date.now() } satisfies StoredFile, this.#database);
  }

  async #read(id: string): Promise<ChosenFile | undefined> {
    const stored = await get<StoredFile>(id, this.#database);
    if (!stored) return undefined;
    this.#known.set(id, stored.file);
    if (daysSince(stored.chosenAt) > 1) this.#write(stored.file).catch(() => undefined);
    return stored.file;
  }
}
