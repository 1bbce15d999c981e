import { tidy, type Reader } from '../engine/settings.js';
import { COVERS } from '../games/covers.js';
import type { ThemeName } from '../render/theme.js';
import type { Strings } from '../ui/strings.js';

/** The attributes that each game gets from the picker, unless it has its own. */
export const PASSED_ON = ['theme', 'difficulty', 'muted', 'expand', 'storage', 'saveKey'] as const;

export interface PickerAttributes extends Record<(typeof PASSED_ON)[number], unknown> {
  games: string;
  heading: string;
  logoSrc: string;
  strings: string | Strings;
  theme: 'auto' | ThemeName;
}

const MAX_GAMES_LENGTH = 1000;
/** A game's tag, or its title as someone would type it. */
const NAME = new RegExp(`\\b(${Object.keys(COVERS).join('|').replaceAll('-', '[-_\\s]?')})\\b`, 'g');

/** Reads a list of games in any case and with any punctuation, and gives their tags with a space between them. */
export const gamesReader: Reader<string> = {
  default: '',
  takes: `any of ${Object.keys(COVERS).join(', ')}`,
  read(raw) {
    const text = tidy(Array.isArray(raw) ? raw.join(' ') : raw).toLowerCase();
    if (text.length > MAX_GAMES_LENGTH || /[\p{L}\d]/u.test(text.replace(NAME, ''))) return undefined;
    const letters = (name: string): string => name.replace(/[^a-z\d]/g, '');
    const tags = text.match(NAME)?.map((name) => Object.keys(COVERS).find((tag) => letters(tag) === letters(name)));
    return [...new Set(tags)].join(' ');
  },
};
