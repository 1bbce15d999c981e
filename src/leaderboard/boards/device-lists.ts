// The rankings that a device keeps, as data.
import { checksum } from '../../engine/hash.js';
import { readReplay } from '../../engine/replay.js';
import type { FinishedRun, ListName } from './board.js';
import { listOf } from './device-record.js';

export const MAX_ENTRIES = 500;

export interface Kept {
  id: string;
  name: string;
  score: number;
  replay: string;
  /** Tells a kiosk's visitors apart, whatever their names. */
  visitor?: string;
}

/** Runs that can be compared: one element's, with one set of settings. */
export interface List {
  key: string;
  game: string;
  /** The tag and the `save-key` of the element. */
  owner: string;
  difficulty: unknown;
  level?: number;
  /** Best first, and between equals the earlier. */
  entries: Kept[];
}

export function readLists(stored: unknown): List[] {
  return listOf<List>(stored, ({ key }) => key).map((list) => ({
    ...list,
    entries: listOf<Kept>(list.entries, ({ name, score }) => typeof name === 'string' && score > 0),
  }));
}

/**
 * The list that a run belongs in, with no entry. A ranking goes on through a new revision of the rules, as the player's
 * best does, under the key that it began with.
 */
export function emptyListFor(lists: List[], owner: string, { header, level }: FinishedRun): List {
  const { game, revision, settings } = header;
  const end = `/${checksum(JSON.stringify(settings))}`;
  return {
    key: lists.find((list) => list.owner === owner && list.key.endsWith(end))?.key ?? `${owner}/${revision}${end}`,
    game,
    owner,
    difficulty: settings.difficulty ?? 'normal',
    level: typeof level === 'number' ? level : undefined,
    entries: [],
  };
}

type Person = Pick<Kept, 'name' | 'visitor'>;

export function isSamePerson(a: Person, b: Person): boolean {
  return a.visitor === b.visitor && a.name.toLowerCase() === b.name.toLowerCase();
}

/** A person has one row, with their best. Among equal scores the entry stands as near to `place` as it can. */
export function withEntry(entries: Kept[], entry: Kept, place = entries.length): Kept[] {
  if (entries.some((other) => isSamePerson(other, entry) && other.score >= entry.score)) return entries;
  const others = entries.filter((other) => !isSamePerson(other, entry));
  others.splice(place, 0, entry);
  return others.sort((a, b) => b.score - a.score).slice(0, MAX_ENTRIES);
}

/** The settings that are not at their defaults, as a page writes them. A level of the page's own is too long to show. */
function settingsOf({ entries }: List): string[] {
  try {
    const { settings } = readReplay(entries[0].replay);
    return Object.entries(settings).map(
      ([name, value]) => `${name}=${JSON.stringify(value).replaceAll('"', '').slice(0, 12)}`,
    );
  } catch {
    // The list is empty, or its best run is damaged.
    return [];
  }
}

/** Names each list by its game, its `save-key` and its settings, and counts its rows. */
export function nameLists(lists: List[]): ListName[] {
  return lists.map((list) => {
    const words = [list.owner.replace(/\/default$/, ''), ...settingsOf(list)];
    return { key: list.key, label: `${words.join(', ')} (${list.entries.length})` };
  });
}
