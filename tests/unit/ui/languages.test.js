import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LANGUAGES } from '../../../scripts/build/languages.ts';
import { TAGS } from '../../../scripts/games.js';
import { strings as leaderboard } from '../../../src/leaderboard/strings.ts';
import { strings as picker } from '../../../src/picker/strings.ts';
import { languages } from '../../../src/ui/languages.ts';
import { english } from '../../../src/ui/strings.ts';
import { RELEASED } from '../../support/released.js';

const originals = { shell: english, 'arcade-leaderboard': leaderboard, 'arcade-picker': picker };
for (const tag of TAGS) {
  // A game's title is its name, which no language changes.
  originals[tag] = { ...(await import(`../../../src/games/${tag}/strings.ts`)).strings };
  delete originals[tag].title;
}

const SCRIPTS = { ar: /\p{Script=Arabic}/u, ja: /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u, zh: /\p{sc=Han}/u };
const keysOf = (table = {}) => Object.keys(table).sort();
const placeholdersOf = (text) => (text.match(/\{.*?\}/g) ?? []).sort();

test('the languages are those that the docs promise', () => {
  assert.deepEqual(LANGUAGES, ['ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh']);
});

for (const code of LANGUAGES) {
  const language = (await import(`../../../src/lang/${code}.ts`)).default;
  // Until its release a game may be in English alone. A translation that it has must be whole.
  const tables = [
    'shell',
    'arcade-leaderboard',
    'arcade-picker',
    ...TAGS.filter((tag) => RELEASED.includes(tag) || language[tag]),
  ];
  const texts = tables.flatMap((table) =>
    Object.entries(originals[table]).map(([key, original]) => [
      `${table}.${key}`,
      language[table]?.[key] ?? '',
      original,
    ]),
  );

  test(`${code} adds itself under its code`, () => {
    assert.deepEqual(languages.get(code), language);
  });

  test(`${code} has every key, and no other`, () => {
    assert.deepEqual(keysOf(language), tables.toSorted());
    for (const table of tables) assert.deepEqual(keysOf(language[table]), keysOf(originals[table]));
  });

  test(`${code} keeps every placeholder`, () => {
    for (const [name, text, original] of texts) assert.deepEqual(placeholdersOf(text), placeholdersOf(original), name);
  });

  test(`${code} leaves no text blank, and no sentence in English`, () => {
    for (const [name, text, original] of texts) {
      assert.ok(text && text === text.trim(), name);
      if (original.split(' ').length > 2) assert.notEqual(text, original, name);
      if (text !== original) assert.match(text, SCRIPTS[code] ?? /\p{sc=Latin}/u, name);
    }
  });
}
