import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, TAGS } from '../../../scripts/games.js';
import { createManifest } from '../../../scripts/manifest/analyze.ts';
import { ERROR_CODES, IMPORT_CODES, RULES_CODES } from '../../../scripts/manifest/codes.ts';
import { writeGameLists } from '../../../scripts/manifest/game-lists.ts';
import { writeReference } from '../../../scripts/manifest/reference.ts';
import * as rules from '../../../src/rules.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8').replaceAll('\r\n', '\n');
const namesOf = (items) => items.map(({ name }) => name);
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function sourceOf(folder) {
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((file) => file.endsWith('.ts'));
  return files.map((file) => read(join(folder, file))).join('\n');
}

const manifest = await createManifest();
const declarations = manifest.modules.flatMap((module) => module.declarations);
const base = declarations.find(({ name }) => name === 'GameElement');
const elements = declarations.filter(({ tagName, game }) => tagName && game);
const reference = writeReference(manifest);

test('custom-elements.json is up to date', () => {
  const fresh = `${JSON.stringify(manifest, null, 2)}\n`;
  assert.ok(read('custom-elements.json') === fresh, 'It is stale. Run `npm run manifest`.');
});

test('the modules that list the games are up to date', async () => {
  for (const [path, fresh] of Object.entries(await writeGameLists())) {
    assert.ok(read(path) === fresh, `${path} is stale. Run \`npm run manifest\`.`);
  }
});

test('docs/reference.md is up to date', () => {
  assert.ok(read('docs/reference.md') === reference, 'It is stale. Run `npm run manifest`.');
});

test('every game is there, with all that it inherits, and each name has a description', () => {
  assert.deepEqual(
    elements.map(({ tagName }) => tagName),
    TAGS,
  );
  for (const element of elements) {
    for (const kind of ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties']) {
      assert.ok(base[kind].length > 0, kind);
      assert.deepEqual(
        namesOf(base[kind]).filter((name) => !namesOf(element[kind]).includes(name)),
        [],
      );
      assert.deepEqual(namesOf(element[kind].filter(({ description }) => !description)), []);
      assert.deepEqual(
        element[kind].filter(({ name, attribute = name }) => !reference.includes(`| \`${attribute}`)),
        [],
      );
    }
  }
});

test('every part and slot that a template names is listed', () => {
  const shared = sourceOf('src/element') + sourceOf('src/ui');
  for (const { tagName, cssParts, slots } of elements) {
    const source = shared + sourceOf(`src/games/${tagName}`);
    const parts = matches(source, /\bpart(?:="|: ')([a-z -]+)/g).flatMap((list) => list.trim().split(' '));
    assert.ok(parts.includes('play'));
    assert.deepEqual(
      parts.filter((part) => !namesOf(cssParts).includes(part)),
      [],
    );
    assert.deepEqual([...new Set(matches(source, /<slot name="(\w+)"/g))].sort(), namesOf(slots).sort());
  }
});

test('the leaderboard is there, with every part that its templates name', () => {
  const { attributes, events, slots, cssParts } = declarations.find(({ tagName }) => tagName === 'arcade-leaderboard');
  for (const name of ['for', 'src', 'limit', 'token', 'storage']) assert.ok(namesOf(attributes).includes(name), name);
  assert.deepEqual([namesOf(events), namesOf(slots)], [['leaderboard-entry'], ['fields']]);
  const parts = matches(sourceOf('src/leaderboard'), /\bpart="([a-z -]+)/g).flatMap((list) => list.trim().split(' '));
  assert.ok(parts.includes('coupon'));
  assert.deepEqual(
    parts.filter((part) => !namesOf(cssParts).includes(part)),
    [],
  );
});

test('the events and error codes are those of the source', () => {
  const events = read('src/element/events.ts');
  assert.deepEqual(namesOf(base.events), matches(events, /^ {2}'(game-[\w-]+)':/gm));
  const reported = matches(/type ErrorCode =([^;]*);/.exec(events)[1], /'([\w-]+)'/g);
  assert.deepEqual(Object.keys(ERROR_CODES).sort(), reported.sort());
  const thrown = new Set(matches(sourceOf('src'), /new ArcadeError\(\s*'([\w-]+)'/g));
  assert.deepEqual(Object.keys({ ...IMPORT_CODES, ...RULES_CODES }).sort(), [...thrown].sort());
});

test('the reference names every export of the rules', () => {
  assert.deepEqual(
    Object.keys(rules).filter((name) => !reference.includes(`\`${name}\``)),
    [],
  );
});
