// The owner's designs, each under a key of its own in localStorage, so that no design is written over another. They
// are written at once, where a reload cannot overtake them. Files are too large for this storage, so it only names them.
import games, { picker } from 'virtual:games';
import type { GameInfo } from '../../shared/games.js';
import type { Design } from '../design.js';

export const STORAGE_NAME = 'arcade-elements-configurator';
/** How long a deleted design, and a file that no design uses, can still be brought back. */
export const GRACE_DAYS = 30;
const PREFIX = `${STORAGE_NAME}/design/`;

/** A design as plain data. */
export interface StoredDesign extends Omit<Design, 'game' | 'files'> {
  id: string;
  /** Designs that were made from one another by a change of game share this. */
  family: string;
  tag: string;
  /** By field. */
  fileIds: Record<string, string>;
}

export interface Entry {
  design: StoredDesign;
  editedAt: number;
  deletedAt?: number;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
export const daysSince = (time: number): number => (Date.now() - time) / 86_400_000;
/** What a design can be of. */
export const CHOICES = [...games, picker];
export const gameTagged = (tag?: string | null): GameInfo | undefined => CHOICES.find((game) => game.tag === tag);

/** What `use` gives, or nothing where storage is denied, is full or holds something else. */
export function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function toStored({ game, files, ...rest }: Design, id = newId(), family = id): StoredDesign {
  const fileIds = Object.fromEntries(Object.entries(files).map(([field, file]) => [field, file.id]));
  return { ...rest, id, family, tag: game.tag, fileIds };
}

export function canOpen({ tag, typed, fileIds, folder }: Omit<StoredDesign, 'id' | 'family'>): boolean {
  const texts = [folder, ...Object.values(typed), ...Object.values(fileIds)];
  return !!gameTagged(tag) && texts.every((each) => typeof each === 'string');
}

export class DesignStore {
  /** What storage would not take, by id. It lasts as long as the page. */
  readonly #unstored = new Map<string, Entry>();

  get isSafe(): boolean {
    return !this.#unstored.size;
  }

  /** The latest edit first, with the deleted ones. */
  list(): Entry[] {
    const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
    const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...this.#unstored.keys()]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.editedAt - a.editedAt);
  }

  get(id: string): Entry | undefined {
    const read = (): Entry | undefined => {
      const entry: Entry = JSON.parse(localStorage.getItem(PREFIX + id)!);
      return canOpen(entry.design) ? entry : undefined;
    };
    return this.#unstored.get(id) ?? attempt(read);
  }

  put(entry: Entry): void {
    const { id } = entry.design;
    this.#unstored.set(id, entry);
    attempt(() => {
      localStorage.setItem(PREFIX + id, JSON.stringify(entry));
      this.#unstored.delete(id);
    });
  }

  /** Erases the designs that were deleted long enough ago. */
  sweep(): void {
    for (const { design, deletedAt } of this.list()) {
      if (deletedAt && daysSince(deletedAt) > GRACE_DAYS) attempt(() => localStorage.removeItem(PREFIX + design.id));
    }
  }
}
