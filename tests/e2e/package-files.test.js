import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { parseAst } from 'vite';
import { LANGUAGES } from '../../scripts/build/languages.js';
import { overBudget } from '../../scripts/build/sizes.js';
import { walk } from '../../scripts/build/syntax.js';
import { ROOT, TAGS } from '../../scripts/games.js';

const read = (path) => readFileSync(join(ROOT, 'dist', path));
const SCRIPTS = ['arcade.js', ...TAGS.flatMap((tag) => [`${tag}.js`, ...LANGUAGES.map((code) => `${tag}.${code}.js`)])];

/** Bytes that do not compress. */
const noise = (length) => createHash('shake256', { outputLength: length }).digest();

test('every script is ASCII, with its licence notice and no template literal', () => {
  for (const file of SCRIPTS) {
    const code = read(`cdn/${file}`);
    assert.ok(
      code.every((byte) => byte < 128),
      file,
    );
    assert.match(code.toString('ascii', 0, 200), /^\/\*! .*MIT.*Lit/, file);
  }
  for (const file of ['arcade.js', ...TAGS.map((tag) => `${tag}.ar.js`)]) {
    const nodes = [...walk(parseAst(String(read(`cdn/${file}`))))];
    assert.ok(!nodes.some(([{ type }]) => type === 'TemplateLiteral'), file);
  }
});

test('the zip holds the scripts, the embed page and the licence', () => {
  const files = unzipSync(read('arcade-elements-cdn.zip'));
  const names = [...SCRIPTS, 'embed.html', 'embed.js'];
  assert.deepEqual(Object.keys(files).sort(), [...names, 'LICENSE'].map((name) => `arcade-elements/${name}`).sort());
  for (const name of names) assert.ok(read(`cdn/${name}`).equals(files[`arcade-elements/${name}`]), name);
});

test("the WordPress plugin fits PHP's default limit on uploads", () => {
  assert.ok(read('arcade-elements-wordpress.zip').length < 2 * 1024 * 1024);
});

test('the budget refuses a game over 35,000 bytes and all of them over 90,000', () => {
  assert.deepEqual(overBudget({ 'a.js': noise(34_900), 'a.de.js': noise(36_000), 'arcade.js': noise(89_900) }), []);
  const [game, all] = overBudget({ 'a.js': noise(35_000), 'arcade.js': noise(90_000) });
  assert.match(game, /^a\.js .* 35000/);
  assert.match(all, /^arcade\.js .* 90000/);
});
