import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { ROOT } from '../games.js';
import { importSource } from './source.js';

/** The code of every language but English: the files of `src/lang`. */
export const LANGUAGES = readdirSync(join(ROOT, 'src/lang')).map((file) => file.replace(/\.ts$/, ''));

const loaded = new Map();

function load(path) {
  if (!loaded.has(path)) loaded.set(path, importSource(path));
  return loaded.get(path);
}

const languageOf = async (code) => (await load(`lang/${code}.ts`)).default;

/** One game's texts as a single table, less those that read as in English. */
async function changedTexts(tag, code) {
  const language = await languageOf(code);
  const english = { ...(await load('shell/strings.ts')).english, ...(await load(`games/${tag}/strings.ts`)).strings };
  const texts = Object.entries({ ...language.shell, ...language[tag] });
  return Object.fromEntries(texts.filter(([key, text]) => text !== english[key]));
}

const toAscii = (code) =>
  transformSync(code, { minify: true, charset: 'ascii', supported: { 'template-literal': false } }).code;

// A tail goes through the registry, since another copy of the script may have defined the tag. Node has no such tag.
const ADD = 'globalThis.customElements?.get(tag)?.addLanguage?.';

/** What follows a game's script to give it one more language. */
export async function oneLanguageTail(tag, code) {
  const language = { [tag]: await changedTexts(tag, code) };
  return toAscii(`${ADD.replace('tag', JSON.stringify(tag))}("${code}", ${JSON.stringify(language)})`);
}

/** What follows the script of all the games to give them every language. */
export async function everyLanguageTail(tags) {
  const languages = await Promise.all(LANGUAGES.map(async (code) => [code, await languageOf(code)]));
  return toAscii(`
    for (const [code, language] of ${JSON.stringify(languages)})
      for (const tag of ${JSON.stringify(tags)}) ${ADD}(code, language)`);
}
