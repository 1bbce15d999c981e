// The visitor's best score and streak in a game, from its save.
import { isRecord, toNumber } from '../engine/settings.js';
import { COVERS } from '../games/covers.js';
import { dailiesIn, streakAt } from '../run/streak.js';
import { indexedRecords } from '../saves/database.js';
import { readRecord, type Save } from '../saves/record.js';
import { hasFlag, toAttributeName } from '../ui/attributes.js';
import type { Cover } from './cover.js';
import { attributeOf, type Game } from './lineup.js';

export interface Standing {
  best: number;
  streak: number;
}

export const NO_STANDING: Standing = { best: 0, streak: 0 };

/** A long set of settings is filed under a checksum, which says nothing of them. */
function settingsIn(key: string): Record<string, unknown> | undefined {
  const settings: unknown = key.startsWith('{') && JSON.parse(key);
  return isRecord(settings) ? settings : undefined;
}

/** The highest best score among those that were set in the game that the page asks for. */
export function bestIn(bests: Save['bests'], cover: Cover, attribute: (name: string) => string): number {
  const fits = (stored: Record<string, unknown>, [name, fallback]: [string, unknown]): boolean => {
    const [asked, played] = [attribute(toAttributeName(name)), stored[name] ?? fallback];
    if (attribute(`${toAttributeName(name)}-src`)) return false;
    // A page's own level is filed as an object.
    if (!asked) return cover.varying.includes(name) ? !isRecord(played) : played === fallback;
    return played === (typeof played === 'number' ? toNumber(asked) : asked.toLowerCase());
  };
  const scores = Object.entries(bests).map(([key, { score }]) => {
    const stored = settingsIn(key);
    return stored && Object.entries(cover.settings).every((setting) => fits(stored, setting)) ? score : 0;
  });
  return Math.max(0, ...scores);
}

/** A game that has been loaded knows more than storage does, and is all there is to ask while storage is off. */
async function recordOf(game: Game): Promise<unknown> {
  if (game.exportSave) return JSON.parse(await game.exportSave());
  if (attributeOf(game, 'storage').toLowerCase() === 'none') return undefined;
  return indexedRecords.read(`${game.localName}/${attributeOf(game, 'save-key') || 'default'}`);
}

export async function readStanding(game: Game): Promise<Standing> {
  if (hasFlag(game, 'kiosk')) return NO_STANDING;
  try {
    const { bests, progress } = readRecord(game.localName, await recordOf(game));
    const best = bestIn(bests, COVERS[game.localName], (name) => attributeOf(game, name));
    return { best: Math.max(best, game.best ?? 0), streak: streakAt(Date.now(), dailiesIn(progress)) };
  } catch {
    // There is no save yet. If storage is denied or the save is damaged, the game says so once it is picked.
    return NO_STANDING;
  }
}
