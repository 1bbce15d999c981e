// What each part of src/ may import. A place is a path from src/, or the name of a package.
import { TAGS } from '../games.js';

const ENGINE = ['engine/'];
const GAME = /^(games|tutorial)\/[^/]+\//;

/** Beside its own files. The entries at the top of src/ may import anything. */
const ROOMS: Record<string, string[]> = {
  'engine/': [],
  'session/': ENGINE,
  'saves/': [...ENGINE, 'idb-keyval'],
  'run/': [...ENGINE, 'session/', 'saves/'],
  'input/': ENGINE,
  'render/': ENGINE,
  'ui/': [...ENGINE, 'render/', 'lit'],
  'element/': [...ENGINE, 'session/', 'saves/', 'run/', 'input/', 'render/', 'ui/', 'lit'],
  'kit.ts': ['session/', 'saves/', 'run/', 'input/', 'render/', 'ui/', 'element/'],
  'leaderboard/': [
    ...ENGINE,
    'ui/',
    'saves/database.ts',
    'saves/synced-record.ts',
    'input/controls.ts',
    'input/gamepad-',
    'input/nearest.ts',
    'lit',
  ],
  'lang/': ['ui/'],
  'embed/': [...ENGINE, 'loader/'],
  'loader/': ['ui/nearest-lang.ts'],
  'picker/': [
    ...ENGINE,
    'ui/',
    'render/',
    'saves/',
    'run/streak.ts',
    'input/',
    'loader/',
    'element/events.ts',
    'games/covers.ts',
    'games/imports.ts',
    'leaderboard/index.ts',
    'lit',
  ],
  'testing/': ENGINE,
};

/** The beginnings of the places that a file may import, or `undefined` if it may import any. */
export function allowedIn(file: string): string[] | undefined {
  if (file === 'testing/bots.ts') return ['testing/', ...ENGINE, ...TAGS.map((tag) => `games/${tag}/bot.ts`)];
  const game = GAME.exec(file)?.[0];
  // `arcade-elements/testing` loads the bots, and must bring no element and no package with them.
  if (game && (file.startsWith(`${game}rules/`) || file === `${game}bot.ts`)) return [`${game}rules/`, ...ENGINE];
  if (game) return [game, 'kit.ts', ...ENGINE, 'lit'];
  const room = Object.keys(ROOMS).find((name) => file.startsWith(name));
  return room ? [room, ...ROOMS[room]] : undefined;
}
