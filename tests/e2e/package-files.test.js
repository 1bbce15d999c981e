import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { parseAst, Visitor } from 'vite';
import { LANGUAGES } from '../../scripts/build/languages.ts';
import { MAX_ARCADE_BYTES, MAX_GAME_BYTES, overBudget } from '../../scripts/build/sizes.ts';
import { ROOT, TAGS } from '../../scripts/games.js';

const read = (path) => readFileSync(join(ROOT, 'dist', path));
const SCRIPTS = [
  'arcade.js',
  ...[...TAGS, 'arcade-leaderboard'].flatMap((tag) => [`${tag}.js`, ...LANGUAGES.map((code) => `${tag}.${code}.js`)]),
];
const LICENCES = ['LICENSE', 'THIRD-PARTY-LICENSES.txt'];

/** Bytes that do not compress. */
const noise = (length) => createHash('shake256', { outputLength: length }).digest();

function templatesIn(code) {
  let count = 0;
  new Visitor({ TemplateLiteral: () => count++ }).visit(parseAst(code));
  return count;
}

test('every script is ASCII, with its licence notice and no template literal', () => {
  for (const file of SCRIPTS) {
    const code = read(`cdn/${file}`);
    assert.ok(
      code.every((byte) => byte < 128),
      file,
    );
    assert.match(code.toString('ascii', 0, 200), /^\/\*! .*MIT.*Lit/, file);
  }
  assert.equal(templatesIn('() => f`${`a`}`'), 2);
  for (const file of ['arcade.js', ...TAGS.map((tag) => `${tag}.ar.js`)]) {
    assert.equal(templatesIn(String(read(`cdn/${file}`))), 0, file);
  }
});

test('the zip holds the scripts, the embed page and the licences', () => {
  const files = unzipSync(read('arcade-elements-cdn.zip'));
  const names = [...SCRIPTS, 'embed.html', 'embed.js', ...LICENCES];
  assert.deepEqual(Object.keys(files).sort(), names.map((name) => `arcade-elements/${name}`).sort());
  for (const name of names) assert.ok(read(`cdn/${name}`).equals(files[`arcade-elements/${name}`]), name);
});

test('the licence of every bundled package ships in full, beside the scripts and in the WordPress plugin', () => {
  const text = String(read('cdn/THIRD-PARTY-LICENSES.txt'));
  for (const file of [
    'lit-html/LICENSE',
    'lit-element/LICENSE',
    '@lit/reactive-element/LICENSE',
    'idb-keyval/LICENCE',
  ]) {
    assert.ok(text.includes(readFileSync(join(ROOT, 'node_modules', file), 'utf8').trim()), file);
  }
  assert.match(text, /Apache License\s+Version 2\.0.*END OF TERMS AND CONDITIONS/s);
  const plugin = unzipSync(read('arcade-elements-wordpress.zip'));
  for (const name of LICENCES) assert.ok(read(`cdn/${name}`).equals(plugin[`arcade-elements/${name}`]), name);
});

test("the WordPress plugin fits PHP's default limit on uploads", () => {
  assert.ok(read('arcade-elements-wordpress.zip').length < 2 * 1024 * 1024);
});

test('the WordPress plugin leaves updates to the directory, and comes with the source of its scripts', () => {
  const plugin = unzipSync(read('arcade-elements-wordpress.zip'));
  const text = (name) => Buffer.from(plugin[`arcade-elements/${name}`]).toString();
  assert.doesNotMatch(text('arcade-elements.php'), /Update URI/);
  assert.match(text('readme.txt'), /== Source code ==[^]*`source` folder/);
  for (const path of ['scripts/build.ts', ...TAGS.map((tag) => `src/games/${tag}/index.ts`)]) {
    assert.equal(text(`source/${path}`), readFileSync(join(ROOT, path), 'utf8'));
  }
});

test('the budget refuses a heavy game or arcade.js, and counts no language against a game', () => {
  const [game, all] = [MAX_GAME_BYTES, MAX_ARCADE_BYTES];
  const light = { 'a.js': noise(game - 100), 'a.de.js': noise(game + 1000), 'arcade.js': noise(all - 100) };
  assert.deepEqual(overBudget(light), []);
  const problems = overBudget({ 'a.js': noise(game), 'arcade.js': noise(all) });
  assert.match(problems[0], new RegExp(`^a\\.js .* ${game}`));
  assert.match(problems[1], new RegExp(`^arcade\\.js .* ${all}`));
});
