// What has been typed and not saved. It is kept as changes, so that it can be laid over a board that somebody else has
// saved meanwhile.
import type { Values } from './values.js';

const PREFIX = 'arcade-admin-draft/';

interface Edit {
  /** The saved value that the owner saw when they changed it. */
  was: string;
  now: string;
}

const keysOf = (name?: string): string[] =>
  Object.keys({ ...localStorage, ...sessionStorage }).filter((key) =>
    name ? key === PREFIX + name : key.startsWith(PREFIX),
  );

const storedAt = (key: string): string => sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? '{}';

/** Whether there are unsaved changes to the campaign of this name, or with no name to any. */
export const hasDraft = (name?: string): boolean => keysOf(name).some((key) => storedAt(key) !== '{}');

/** Forgets one campaign's draft, or with no name all. Any other open tab still has its own. */
export function forgetDrafts(name?: string): void {
  for (const key of keysOf(name)) for (const storage of [sessionStorage, localStorage]) storage.removeItem(key);
}

/** A tab keeps its own draft in session storage. The latest of any tab is also in local storage, to outlast the tab. */
export class Draft {
  readonly #key: string;
  #saved: Values;
  #edits: Record<string, Edit>;

  constructor(name: string, saved: Values) {
    this.#key = PREFIX + name;
    this.#saved = saved;
    this.#edits = JSON.parse(storedAt(this.#key));
    this.set({});
  }

  get values(): Values {
    return { ...this.#saved, ...Object.fromEntries(Object.entries(this.#edits).map(([key, { now }]) => [key, now])) };
  }

  get isChanged(): boolean {
    return Object.keys(this.#edits).length > 0;
  }

  /** The keys that somebody else has also changed, and to something else. */
  get clashes(): string[] {
    return Object.keys(this.#edits).filter((key) => this.#edits[key].was !== this.saved(key));
  }

  saved(key: string): string {
    return this.#saved[key] ?? '';
  }

  set(changes: Values): void {
    for (const [key, now] of Object.entries(changes))
      this.#edits[key] = { was: this.#edits[key]?.was ?? this.saved(key), now };
    this.#edits = Object.fromEntries(Object.entries(this.#edits).filter(([key, { now }]) => now !== this.saved(key)));
    this.#store();
  }

  /** Lays the changes over the board as it is saved now. */
  rebase(saved: Values): void {
    this.#saved = saved;
    this.set({});
  }

  /** Settles a clash for the owner's own value. */
  keep(key: string): void {
    this.#edits[key].was = this.saved(key);
    this.#store();
  }

  clear(): void {
    this.#edits = {};
    this.#store();
  }

  #store(): void {
    if (this.isChanged) {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(this.#key, JSON.stringify(this.#edits));
      return;
    }
    // What another tab has written there since is not this one's to remove.
    const shared = localStorage.getItem(this.#key);
    if (shared === (sessionStorage.getItem(this.#key) ?? shared)) localStorage.removeItem(this.#key);
    sessionStorage.setItem(this.#key, '{}');
  }
}
