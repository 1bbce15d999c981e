import { EMPTY_SAVE, mergeSaves, type Save, type StoredChoices } from './record.js';

/** Says for each table of a save which of its keys go. A table that it leaves out stays whole. */
export type Erasure = Partial<Record<keyof Save, (key: string) => boolean>>;

/** Something done to a save, which can be done again to whatever another tab has stored meanwhile. */
export interface Change {
  /** What goes, of all that came before it. */
  erases?: readonly Erasure[];
  added: Save;
  /** Choices that hold only where the player has made none. */
  suggested?: StoredChoices;
}

const always = (): boolean => true;
export const ERASE_ALL: Erasure = { bests: always, progress: always, choices: always, runs: always };

function erase(save: Save, erasures: readonly Erasure[] = []): Save {
  const kept = <Name extends keyof Save>(table: Name): Save[Name] =>
    Object.fromEntries(Object.entries(save[table]).filter(([key]) => !erasures.some((goes) => goes[table]?.(key))));
  return { bests: kept('bests'), progress: kept('progress'), choices: kept('choices'), runs: kept('runs') };
}

export function applyChanges(save: Save, changes: readonly Change[]): Save {
  return changes.reduce((before, { erases, added, suggested }) => {
    const merged = mergeSaves(erase(before, erases), added);
    return { ...merged, choices: { ...merged.choices, ...suggested, ...merged.choices } };
  }, save);
}

/** One change that does what two do in turn. */
export function joinChanges(first: Change, second: Change): Change {
  const { choices: stillSuggested } = erase({ ...EMPTY_SAVE, choices: first.suggested ?? {} }, second.erases);
  return {
    erases: second.erases ? [...(first.erases ?? []), ...second.erases] : first.erases,
    added: mergeSaves(erase(first.added, second.erases), second.added),
    suggested: { ...second.suggested, ...stillSuggested },
  };
}
