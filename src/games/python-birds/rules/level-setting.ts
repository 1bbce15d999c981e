import { quote } from '../../../engine/error.js';
import { tidy, toNumber, type Reader } from '../../../engine/settings.js';
import { CAMPAIGN_IDS } from './campaign.js';
import { readLevels, refuse, type Level } from './level.js';

/** A place in the campaign, from 1, or a page's own level. */
export type LevelChoice = number | Level;

/** Reads a campaign level's number or id, or else a page's own levels. */
export function readLevelChoice(raw: unknown): number | Level[] {
  const number = CAMPAIGN_IDS.indexOf(tidy(raw).toLowerCase()) + 1 || toNumber(raw);
  if (Number.isNaN(number)) return readLevels(raw);
  if (!CAMPAIGN_IDS[number - 1]) refuse('level', `takes a number from 1 to ${CAMPAIGN_IDS.length}, not ${quote(raw)}`);
  return number;
}

export const levelReader: Reader<LevelChoice> = {
  // Replays leave a default out, so the first level of the campaign keeps its place for ever.
  default: 1,
  takes: 'a campaign number or a level',
  read(raw) {
    const choice = readLevelChoice(raw);
    if (typeof choice === 'number') return choice;
    return choice[1] ? refuse('level', 'of a run must be one level, not a list') : choice[0];
  },
  store: (level) => (typeof level === 'number' ? CAMPAIGN_IDS[level - 1] : level),
};

/** Unlike a run, the element takes a list of levels, and with none it goes on from the player's progress. */
export const levelsReader: Reader<number | Level[] | null> = {
  default: null,
  takes: levelReader.takes,
  read: readLevelChoice,
};
