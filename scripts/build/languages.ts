import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transform } from 'esbuild';
import { ROOT } from '../games.js';
import { PLAIN_SCRIPT } from './target.js';

/** Tables of texts: the shared one under `shell`, and each translated game's under its tag. */
type Language = Record<string, Record<string, string> | undefined>;

const FOLDER = join(ROOT, 'src/lang');

/** The code of every language but English: the files of `src/lang`. */
export const LANGUAGES = readdirSync(FOLDER).map((file) => file.replace(/\.ts$/, ''));

/** Gives what stands for a language in the names of a folder's scripts. */
export type SuffixOf = (language: string) => string;

export function suffixesBy(suffixOf: SuffixOf): Record<string, string> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, suffixOf(language)]));
}

export async function readLanguage(code: string): Promise<Language> {
  return (await import(pathToFileURL(join(FOLDER, `${code}.ts`)).href)).default;
}

/** A tail goes through the registry, since another copy of the script may have defined the tag. Node has no such tag. */
async function tail(tags: string[], codes: string[], tables = ['shell', ...tags]): Promise<string> {
  const languages: Record<string, Language> = {};
  for (const code of codes) {
    const language = await readLanguage(code);
    languages[code] = Object.fromEntries(tables.map((table) => [table, language[table]]));
  }
  const source = `
    for (const [code, language] of Object.entries(${JSON.stringify(languages)}))
      for (const tag of ${JSON.stringify(tags)}) globalThis.customElements?.get(tag)?.addLanguage?.(code, language);`;
  return (await transform(source, PLAIN_SCRIPT)).code;
}

/** What follows an element's script to give it one more language. Texts of its own that have none stay English. */
export function oneLanguageTail(tag: string, code: string): Promise<string> {
  return tail([tag], [code]);
}

/** What follows the script of some elements to give them every language. */
export function everyLanguageTail(tags: string[]): Promise<string> {
  return tail(tags, LANGUAGES);
}

/** The same for an element that has none of the games' shared texts. */
export function ownTextsTail(tag: string): Promise<string> {
  return tail([tag], LANGUAGES, [tag]);
}
