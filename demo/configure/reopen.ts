// Reads a downloaded folder back into a design. Its page is the record, so edits made to that by hand are kept.
import { findName, readPairs } from '../../src/engine/pairs.js';
import { flag } from '../../src/ui/attributes.js';
import type { GameInfo } from '../shared/games.js';
import { BOARD_TAG } from './board.js';
import { soundField, soundsOf, TICKED, type ChosenFile, type Design } from './design.js';
import { readPicture, readSound, typeByName } from './files.js';
import type { FolderFiles } from './folder-files.js';
import { readNotes } from './page-notes.js';
import { upgradeDesign, withTint } from './upgrade.js';

export interface Reopened {
  design: Design;
  /** Why each file that the page names could not be taken, in words for the owner. */
  losses: string[];
}

interface GamePage {
  path: string;
  page: Document;
  game: GameInfo;
  element: HTMLElement;
}

/** A web address, a path from a site's root or a `data:` URL, none of which names a file in the folder. */
const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/)/i;
/** A Mac's zips have a hidden twin of each file, whose name starts with a dot. */
const PAGE_PATH = /(^|\/)[^./][^/]*\.html?$/i;

/** A parsed document runs no script and loads nothing. */
async function findPage(folder: FolderFiles, games: GameInfo[]): Promise<GamePage> {
  const found: GamePage[] = [];
  for (const [path, file] of [...folder].filter(([each]) => PAGE_PATH.test(each))) {
    const page = new DOMParser().parseFromString(await file.text(), 'text/html');
    const element = page.querySelector<HTMLElement>(games.map(({ tag }) => tag).join());
    if (element) found.push({ path, page, element, game: games.find(({ tag }) => tag === element.localName)! });
  }
  const indexes = found.filter(({ path }) => /(^|\/)index\.html$/i.test(path));
  const pages = indexes.length ? indexes : found;
  if (!pages.length)
    throw new Error('It has no page with one of our games. Choose the zip or the folder that you downloaded here.');
  if (pages.length > 1) throw new Error(`It holds ${pages.length} games. Open the folder of one of them.`);
  return pages[0];
}

function readTyped({ page, game, element }: GamePage): Design['typed'] {
  const typed: Design['typed'] = {};
  for (const { name, kind } of game.attributes) {
    const value = element.getAttribute(name);
    if (value === null || ((kind === 'boolean' || name === 'share') && flag.read(value) === false)) continue;
    typed[name] = kind === 'boolean' || (name === 'share' && !value) ? TICKED : value;
  }
  for (const { name } of game.properties) {
    const value = element.style.getPropertyValue(name).trim();
    if (value) typed[name] = value;
  }
  const board = page.querySelector(BOARD_TAG);
  const src = board?.getAttribute('src');
  if (board) Object.assign(typed, src ? { leaderboard: 'server', 'leaderboard-src': src } : { leaderboard: 'device' });
  return typed;
}

/** The file that the page at `pagePath` finds at a relative `url`. Case is ignored, as on the owner's own disk. */
function fileAt(folder: FolderFiles, pagePath: string, url: string, kind: 'image' | 'audio'): File {
  const base = `file:///${pagePath.split('/').map(encodeURIComponent).join('/')}`;
  const wanted = decodeURIComponent(new URL(url, base).pathname.slice(1)).toLowerCase();
  const path = [...folder.keys()].find((each) => each.toLowerCase() === wanted);
  if (!path) throw new Error(`${url} is not in the folder.`);
  return new File([folder.get(path)!], path.split('/').at(-1)!, { type: typeByName(path, kind) });
}

/** Swaps each address of a file in the folder for that file. An address whose file is missing stays as it was typed. */
async function readFiles(
  folder: FolderFiles,
  found: GamePage,
): Promise<Pick<Design, 'typed' | 'files'> & Pick<Reopened, 'losses'>> {
  const { path, game } = found;
  const typed = readTyped(found);
  const files: Design['files'] = {};
  const losses: string[] = [];

  async function take(field: string, url: string, kind: 'image' | 'audio'): Promise<ChosenFile | undefined> {
    if (!url || ELSEWHERE.test(url)) return undefined;
    try {
      const file = fileAt(folder, path, url, kind);
      return (files[field] = await (kind === 'audio' ? readSound(file) : readPicture(file, field, { reopened: true })));
    } catch (error) {
      losses.push((error as Error).message);
      return undefined;
    }
  }

  for (const { name, kind } of game.attributes) {
    if (kind === 'picture' && (await take(name, typed[name]?.trim(), 'image'))) delete typed[name];
  }
  const sounds = readPairs(typed.sounds ?? '');
  if (sounds?.length) {
    const others: string[] = [];
    for (const [name, url] of sounds) {
      const sound = findName(soundsOf(game), name);
      if (!sound || !(await take(soundField(sound), url, 'audio'))) others.push(`${name}: ${url}`);
    }
    typed.sounds = others.join('; ');
  }
  return { typed, files, losses };
}

/** `scripts` is the scripts' folder for a page that notes none. It rejects with words for the owner. */
export async function reopenFolder(folder: FolderFiles, games: GameInfo[], scripts: string): Promise<Reopened> {
  const found = await findPage(folder, games);
  const { page, game } = found;
  const { typed, files, losses } = await readFiles(folder, found);
  const notes = readNotes(page);
  const darkPage = /color-scheme:\s*dark/.test(page.head.querySelector('style')?.textContent ?? '');
  // A theme that the configurator named for a dark page or a tint was not the owner's choice.
  if (typed.theme === (notes ? notes.automatic : darkPage && 'night')) delete typed.theme;
  const design: Design = { game, name: notes?.name, typed, files, folder: notes?.folder ?? scripts, darkPage };
  return { design: notes ? withTint(design, notes.tint) : await upgradeDesign(design, games), losses };
}
