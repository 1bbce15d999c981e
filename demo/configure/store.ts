// Keeps the work. Each tab has its own, and a new tab takes up the latest. The settings are written at once, where a
// reload cannot overtake them. Files are too large for that storage, so it names them, and they lie in IndexedDB.
import { createStore, delMany, entries, get, set } from 'idb-keyval';
import type { ChosenFile, Design } from './design.js';

const KEY = 'arcade-elements-configurator';
/** Another tab may still use a file that this one has dropped. */
const UNUSED_FILE_DAYS = 30;
const fileStore = createStore(KEY, 'files');
/** What this tab last read or wrote. */
let known: string | undefined;

type Work = Omit<Design, 'game'> & { tag: string };
type StoredWork = Omit<Work, 'files'> & { fileIds: Record<string, string> };
interface StoredFile {
  file: ChosenFile;
  chosenAt: number;
}

/** Gives whether the browser took it. */
export function keepDesign({ game, files, ...rest }: Design): boolean {
  const fileIds = Object.fromEntries(Object.entries(files).map(([field, { id }]) => [field, id]));
  const text = JSON.stringify({ ...rest, tag: game.tag, fileIds } satisfies StoredWork);
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, text);
    known = text;
    return true;
  } catch {
    return false;
  }
}

/** Gives whether the browser took it. */
export async function keepFile(file: ChosenFile): Promise<boolean> {
  try {
    await set(file.id, { file, chosenAt: Date.now() } satisfies StoredFile, fileStore);
    return true;
  } catch {
    return false;
  }
}

async function restoreFiles(fileIds: StoredWork['fileIds']): Promise<Work['files']> {
  const files: Work['files'] = {};
  for (const [field, id] of Object.entries(fileIds)) {
    const stored = await get<StoredFile>(id, fileStore).catch(() => undefined);
    if (stored) files[field] = stored.file;
  }
  return files;
}

async function sweepFiles(used: string[]): Promise<void> {
  const oldest = Date.now() - UNUSED_FILE_DAYS * 86_400_000;
  const all = await entries<string, StoredFile>(fileStore);
  const unused = all.filter(([id, { chosenAt }]) => chosenAt < oldest && !used.includes(id)).map(([id]) => id);
  await delMany(unused, fileStore);
}

/** The work that was kept, if there is any and the browser gives it. */
export async function restoreWork(): Promise<Partial<Work>> {
  try {
    known = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY)!;
    const { fileIds, ...rest }: StoredWork = JSON.parse(known);
    sweepFiles(Object.values(fileIds)).catch(() => undefined);
    return { ...rest, files: await restoreFiles(fileIds) };
  } catch {
    return {};
  }
}

/** The work that another tab has kept since this one's, which this tab's next change will take the place of. */
export async function laterWork(): Promise<Work | undefined> {
  try {
    const text = localStorage.getItem(KEY)!;
    if (text === known) return undefined;
    const { fileIds, ...rest }: StoredWork = JSON.parse(text);
    return { ...rest, files: await restoreFiles(fileIds) };
  } catch {
    return undefined;
  }
}
