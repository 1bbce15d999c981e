// Release 0.1.0 kept one design in localStorage, and each tab's own in sessionStorage.
import games from 'virtual:games';
import { carriedTo, type Design } from '../design.js';
import { upgradeDesign } from '../upgrade.js';
import {
  attempt,
  canOpen,
  gameTagged,
  newId,
  STORAGE_NAME,
  toStored,
  type DesignStore,
  type StoredDesign,
} from './design-store.js';
import type { FileStore } from './file-store.js';

interface EarlierWork extends Omit<StoredDesign, 'id' | 'family'> {
  /** By tag, the keys, ghost and sounds that were typed for other games. */
  aside?: Record<string, Design['typed']>;
}

function read(storage: Storage): EarlierWork | undefined {
  const work: EarlierWork = JSON.parse(storage.getItem(STORAGE_NAME)!);
  return canOpen(work) ? work : undefined;
}

/** The design that was on show, and one for each other game that had settings of its own. */
async function convert({ tag, fileIds, aside = {}, ...rest }: EarlierWork, files: FileStore): Promise<StoredDesign[]> {
  const shown: Design = { ...rest, game: gameTagged(tag)!, files: await files.load(fileIds) };
  const others = games
    .filter((game) => game.tag !== tag && Object.values(aside[game.tag] ?? {}).some(Boolean))
    .map((game) => carriedTo(game, shown))
    .map((design) => ({ ...design, typed: { ...design.typed, ...aside[design.game.tag] } }));
  const family = newId();
  const upgraded = await Promise.all([shown, ...others].map((design) => upgradeDesign(design, games)));
  return upgraded.map((design) => ({ ...toStored(design, newId(), family), fileIds }));
}

const contentOf = (design: StoredDesign): string => JSON.stringify({ ...design, id: '', family: '' });

/** Moves that work into the store, and gives the design that this tab was showing. */
export async function adoptEarlierWork(store: DesignStore, files: FileStore): Promise<StoredDesign | undefined> {
  let shown: StoredDesign | undefined;
  for (const storage of attempt(() => [localStorage, sessionStorage]) ?? []) {
    const work = attempt(() => read(storage));
    if (!work) continue;
    const designs = await convert(work, files);
    // Both storages, and other tabs, often hold the same work.
    shown = store.list().find(({ design }) => contentOf(design) === contentOf(designs[0]))?.design;
    if (!shown) designs.forEach((design, index) => store.put({ design, editedAt: Date.now() - index }));
    shown ??= designs[0];
    if (store.isSafe) storage.removeItem(STORAGE_NAME);
  }
  return shown;
}
