import { EMPTY_SAVE, mergeSaves, type Save, type StoredChoices } from './record.js';

/** Something done to a save, which can be done again to whatever another tab has stored meanwhile. */
export interface Change {
  /** Whether all that came before it goes. */
  erases?: boolean;
  added: Save;
  /** Choices that hold only where the player has made none. */
  suggested?: StoredChoices;
}

export function applyChanges(save: Save, changes: readonly Change[]): Save {
  return changes.reduce((before, { erases, added, suggested }) => {
    const merged = mergeSaves(erases ? EMPTY_SAVE : before, added);
    return { ...merged, choices: { ...merged.choices, ...suggested, ...merged.choices } };
  }, save);
}

/** One change that does what two do in turn. */
export function joinChanges(first: Change, second: Change): Change {
  if (second.erases) return second;
  const suggested = { ...second.suggested, ...first.suggested };
  return { erases: first.erases, added: mergeSaves(first.added, second.added), suggested };
}
