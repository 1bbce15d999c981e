import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { parseAst, Visitor } from 'vite';
import { LANGUAGES } from '../../../scripts/build/languages.ts';
import { MAX_ARCADE_BYTES, MAX_GAME_BYTES, overBudget } from '../../../scripts/build/sizes.ts';
import { ROOT, TAGS } from '../../../scripts/games.js';

const read = (path) => readFileSync(join(ROOT, 'dist', path));
const SCRIPTS = [
  'arcade.js',
  'arcade-picker.js',
  ...[...TAGS, 'arcade-leaderboard'].flatMap((tag) => [`${tag}.js`, ...LANGUAGES.map((code) => `${tag}.${code}.js`)]),
];
const LICENCES = ['LICENSE', 'THIRD-PARTY-LICENSES.txt'];

/** Bytes that do not compress. */
const noise = (length) => createHash('shake256', { outputLength: length }).digest();

/** The texts in a zip of the WordPress plugin, by path within the plugin. */
function pluginIn(zip) {
  const files = Object.entries(unzipSync(read(zip)));
  return Object.fromEntries(files.map(([path, bytes]) => [path.replace('arcade-elements/', ''), strFromU8(bytes)]));
}

const runBuild = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts', ...args], { cwd: ROOT, encoding: 'utf8' });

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

test('the loader is ASCII with no template literal, and at most 2,500 bytes gzipped, in WordPress too', () => {
  for (const code of [
    String(read('cdn/arcade-loader.js')),
    pluginIn('arcade-elements-wordpress.zip')['games/arcade-loader.js'],
  ]) {
    assert.match(code, /^[\n -~]+$/);
    assert.equal(templatesIn(code), 0);
    assert.ok(gzipSync(code).length <= 2500);
  }
  assert.match(overBudget({ 'arcade-loader.js': noise(2500) })[0], /^arcade-loader\.js .* 2500/);
});

test('the zip holds the scripts, the embed page and the licences', () => {
  const files = unzipSync(read('arcade-elements-cdn.zip'));
  const names = [...SCRIPTS, 'arcade-campaign.js', 'arcade-loader.js', 'embed.html', 'embed.js', ...LICENCES];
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

test('the WordPress plugin comes with the source of its scripts', () => {
  const plugin = pluginIn('arcade-elements-wordpress.zip');
  assert.match(plugin['readme.txt'], /== Source code ==[^]*`source` folder/);
  for (const path of ['scripts/build.ts', ...TAGS.map((tag) => `src/games/${tag}/index.ts`)]) {
    assert.equal(plugin[`source/${path}`], readFileSync(join(ROOT, path), 'utf8'));
  }
});

test('the WordPress plugin takes no update from the directory', () => {
  assert.match(pluginIn('arcade-elements-wordpress.zip')['arcade-elements.php'], /^ \* Update URI: +false$/m);
});

test("a flag builds the directory's variant under another name, and it lacks only Update URI", (context) => {
  const name = 'arcade-elements-wordpress-directory.zip';
  const remove = () => rmSync(join(ROOT, 'dist', name), { force: true });
  remove();
  context.after(remove);
  const { status, stderr } = runBuild('--wordpress-directory');
  assert.equal(status, 0, stderr);

  const [usual, variant] = ['arcade-elements-wordpress.zip', name].map(pluginIn);
  const differing = Object.keys({ ...usual, ...variant }).filter((path) => usual[path] !== variant[path]);
  assert.deepEqual(differing, ['arcade-elements.php']);
  const [usualLines, variantLines] = [usual, variant].map((plugin) => plugin['arcade-elements.php'].split('\n'));
  assert.deepEqual(
    variantLines,
    usualLines.filter((line) => !line.includes('Update URI')),
  );
});

test("the directory's variant is refused for one game, or unminified", () => {
  for (const other of [TAGS[0], '--readable']) {
    const { status, stderr } = runBuild('--wordpress-directory', other);
    assert.equal(status, 1);
    assert.match(stderr, /takes no tag and no --readable/);
  }
});

test("the plugin's readme claims the oldest and the newest WordPress on which the guide says its test ran", () => {
  const guide = readFileSync(join(ROOT, 'docs/wordpress.md'), 'utf8');
  const [, listed] = /The tests have been run on WordPress (.*?), with PHP/.exec(guide);
  const releases = Array.from(listed.matchAll(/(\d+\.\d+)\.\d+/g), ([, release]) => release);
  releases.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const readme = pluginIn('arcade-elements-wordpress.zip')['readme.txt'];
  assert.equal(/^Requires at least: (.*)$/m.exec(readme)[1], releases[0]);
  assert.equal(/^Tested up to: (.*)$/m.exec(readme)[1], releases.at(-1));
});

test('the budget refuses a heavy game or arcade.js, and counts no language against a game', () => {
  const [game, all] = [MAX_GAME_BYTES, MAX_ARCADE_BYTES];
  const light = { 'a.js': noise(game - 100), 'a.de.js': noise(game + 1000), 'arcade.js': noise(all - 100) };
  assert.deepEqual(overBudget(light), []);
  const problems = overBudget({ 'a.js': noise(game), 'arcade.js': noise(all) });
  assert.match(problems[0], new RegExp(`^a\\.js .* ${game}`));
  assert.match(problems[1], new RegExp(`^arcade\\.js .* ${all}`));
});
