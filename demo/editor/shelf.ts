// The visitor's levels, each under a key of its own in localStorage, so that no level is written over another.
import { BIRD_KINDS, MATERIALS } from '../../src/games/python-birds/rules/kinds.js';
import type { Level } from '../../src/games/python-birds/rules/level.js';
import { toDraft, toLevel, type Draft } from './draft.js';

/** Every level's key begins with this. It is the whole key of the one level that release 0.1.0 kept. */
const PREFIX = 'arcade-elements/editor';
/** In sessionStorage: the level that this tab has open. */
const IN_HAND = 'arcade-elements/level-in-hand';

export interface ShelvedLevel {
  key: string;
  draft: Draft;
  editedAt: number;
}

const newKey = (): string => `${PREFIX}/${Date.now().toString(36)}${Math.random().toString(36).slice(2)}`;
const write = (draft: Draft, more: object): string => JSON.stringify({ ...toLevel(draft), ...more });

/** Whether the board can show it. That is less than the game asks: a draft may lack a pig, or have one out of range. */
function isWhole({ name, interval, birds, pieces }: Draft): boolean {
  const kinds = ['python', 'pig', ...MATERIALS];
  return (
    typeof name === 'string' &&
    interval > 0 &&
    birds.every(({ kind }) => BIRD_KINDS.includes(kind)) &&
    pieces.every(({ kind }) => kinds.includes(kind)) &&
    [interval, ...[...birds, ...pieces].flatMap(({ x, y }) => [x, y])].every(Number.isFinite)
  );
}

function read(key: string, text: string | undefined): ShelvedLevel | undefined {
  try {
    const stored: Level & { key?: string; editedAt?: number } = JSON.parse(text!);
    const draft = toDraft(stored);
    return isWhole(draft) ? { key: stored.key ?? key, draft, editedAt: stored.editedAt ?? 0 } : undefined;
  } catch {
    return undefined;
  }
}

/** What `use` gives, or nothing where storage is denied or full. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class Shelf {
  /** The latest edit first. */
  entries: ShelvedLevel[] = [];
  /** The key of the level in hand. A link's or the campaign's level joins the entries at its first edit. */
  key = newKey();
  /** What that key held when this tab last read or wrote it. */
  #known?: string;
  /** What storage would not take, by key. It lasts as long as the page. */
  readonly #unstored = new Map<string, string>();

  /** False if the last edit of the level in hand is only in this page. */
  get isSafe(): boolean {
    return !this.#unstored.has(this.key);
  }

  /** Takes in hand the level that this tab had before a reload, or else the one edited last. */
  resume(): Draft | undefined {
    this.#list();
    const held = read(
      IN_HAND,
      attempt(() => sessionStorage.getItem(IN_HAND)!),
    );
    const entry = this.entries.find(({ key }) => key === held?.key) ?? held ?? this.entries[0];
    if (entry) this.take(entry.draft, entry.key);
    return entry?.draft;
  }

  /** Takes a level in hand: an entry, by its key, or else a new one. */
  take(draft: Draft, key = newKey()): void {
    this.key = key;
    this.#known = this.#textOf(key);
    attempt(() => sessionStorage.setItem(IN_HAND, write(draft, { key })));
  }

  /** Stores the level in hand. If another tab has changed it unnoticed, both are kept. */
  keep(draft: Draft): void {
    const key = this.#isBehind() ? newKey() : this.key;
    const text = write(draft, { editedAt: Date.now() });
    this.#unstored.set(key, text);
    attempt(() => {
      localStorage.setItem(key, text);
      this.#unstored.delete(key);
    });
    this.take(draft, key);
    this.entries = [{ key, draft, editedAt: Date.now() }, ...this.entries.filter((entry) => entry.key !== key)];
  }

  /** Stores the level in hand, unless an entry is the same. Then that entry is taken in hand. */
  keepOnce(draft: Draft): void {
    this.take(draft, this.#keyOf(draft) ?? this.key);
    this.keep(draft);
  }

  remove(key: string): void {
    this.#unstored.delete(key);
    attempt(() => localStorage.removeItem(key));
    this.#list();
  }

  /** Reads what other tabs have written. Gives the level in hand, if they changed that. */
  catchUp(): Draft | undefined {
    this.#list();
    const newer = this.#isBehind() ? this.entries.find(({ key }) => key === this.key) : undefined;
    if (newer) this.take(newer.draft, newer.key);
    return newer?.draft;
  }

  #isBehind(): boolean {
    const text = this.#textOf(this.key);
    return text !== undefined && text !== this.#known;
  }

  #keyOf(draft: Draft): string | undefined {
    const text = write(draft, {});
    return this.entries.find((entry) => write(entry.draft, {}) === text)?.key;
  }

  #textOf(key: string): string | undefined {
    return this.#unstored.get(key) ?? attempt(() => localStorage.getItem(key)) ?? undefined;
  }

  #list(): void {
    const stored = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
    this.entries = [...new Set([...stored, ...this.#unstored.keys()])]
      .flatMap((key) => read(key, this.#textOf(key)) ?? [])
      .sort((a, b) => b.editedAt - a.editedAt);
  }
}
