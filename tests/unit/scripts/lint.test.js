// The rooms and determinism are kept by lint alone, so each rule is shown to fire.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { ESLint } from 'eslint';
import { ROOT, TAGS } from '../../../scripts/games.js';

const eslint = new ESLint({ cwd: ROOT });

async function isRefused(filePath, code, rule = 'no-restricted-') {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  assert.deepEqual(
    messages.filter(({ fatal }) => fatal),
    [],
  );
  return messages.some(({ ruleId }) => ruleId.startsWith(rule));
}

const rulesFiles = (tag) => [`src/games/${tag}/rules/index.ts`, `src/games/${tag}/rules/more.ts`];

describe('imports point one way', () => {
  const ROOMS = ['engine', 'session', 'saves', 'run', 'input', 'render', 'ui', 'element'];
  const importing = (file, path) => isRefused(file, `export * from '${path}';`, 'imports/room-order');

  test('a room imports the engine, and no room that comes after it', async () => {
    for (const [index, room] of ROOMS.entries()) {
      const file = `src/${room}/more.ts`;
      const after = [...ROOMS.slice(index + 1).map((later) => `${later}/any`), 'kit', 'games/bb-tan/rules/index'];
      for (const path of [...after, 'rules', 'index'])
        assert.ok(await importing(file, `../${path}.js`), `${path} in ${room}`);
      assert.ok(!(await importing(file, '../engine/rules.js')), room);
    }
  });

  test('only the run and the element know the session', async () => {
    for (const room of ['saves', 'run', 'input', 'render', 'ui', 'element']) {
      const knows = room === 'run' || room === 'element';
      assert.equal(await importing(`src/${room}/more.ts`, '../session/session.js'), !knows, room);
    }
  });

  test('what runs anywhere imports no package', async () => {
    for (const file of ['src/engine/more.ts', 'src/session/more.ts', 'src/run/more.ts', ...TAGS.flatMap(rulesFiles)]) {
      for (const path of ['lit', 'idb-keyval', 'node:fs']) assert.ok(await importing(file, path), `${path} in ${file}`);
    }
  });

  test("a run's life uses no DOM", async () => {
    assert.ok(await isRefused('src/run/more.ts', 'export const page = document;'));
  });

  test('no game imports another, or the list of them', async () => {
    for (const tag of TAGS) {
      for (const file of [`src/games/${tag}/view/more.ts`, `src/games/${tag}/rules/more.ts`]) {
        for (const other of TAGS) {
          assert.equal(await importing(file, `../../${other}/rules/index.js`), other !== tag, `${other} in ${file}`);
        }
        for (const path of ['../../list.js', '../../../rules.js']) assert.ok(await importing(file, path), path);
      }
    }
  });

  test('a game imports the kit, the engine and Lit, and nothing past them', async () => {
    const file = `src/games/${TAGS[0]}/view/more.ts`;
    for (const path of ['../../../kit.js', '../../../engine/trig.js', 'lit'])
      assert.ok(!(await importing(file, path)), path);
    for (const room of ROOMS.slice(1)) assert.ok(await importing(file, `../../../${room}/any.js`), room);
  });

  test("a game's rules import neither the kit nor its view", async () => {
    for (const file of TAGS.flatMap(rulesFiles)) {
      for (const path of ['../../../kit.js', '../view/index.js']) assert.ok(await importing(file, path), path);
    }
  });

  test('the testing module and the bots import no package and no element', async () => {
    const bot = `src/games/${TAGS[0]}/bot.ts`;
    for (const path of ['lit', '../../kit.js', './view/index.js']) assert.ok(await importing(bot, path), path);
    for (const file of ['src/testing/more.ts', 'src/testing/bots.ts']) {
      for (const path of ['lit', '../session/session.js', `../games/${TAGS[0]}/index.js`])
        assert.ok(await importing(file, path), `${path} in ${file}`);
    }
  });

  test('a circle is refused, however long it is and whatever kind of import closes it', async () => {
    const closes = (code) => isRefused('src/session/ticker.ts', code, 'imports/no-circle');
    assert.ok(await closes("import { Session } from './session.js'; export { Session };"));
    assert.ok(await closes("import type { Session } from './session.js'; export type { Session };"));
    assert.ok(await closes("export type Both = import('./watcher.js').Watcher;"));
    assert.ok(await closes("export type { GameElement } from '../kit.js';"));
    assert.ok(!(await closes("export type { News } from './news.js';")));
  });
});

describe('rules are deterministic', () => {
  const using = (file, expression) => isRefused(file, `let x = 2; export const value = ${expression};`);
  const inexact = ['sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'log', 'hypot', 'cbrt'].map((name) => `Math.${name}(x)`);
  const banned = [
    ...inexact,
    'x ** 2',
    '(x **= 2)',
    "Math['sin'](x)",
    '() => { const { sin } = Math; }',
    'Math.random()',
    'Date.now()',
    'new Date()',
    'performance.now()',
    'crypto.randomUUID()',
    'setTimeout(() => x)',
    'window.innerWidth',
    'document.title',
  ];

  for (const file of ['src/engine/more.ts', ...TAGS.flatMap(rulesFiles), 'src/tutorial/cake-stack/rules/index.ts']) {
    test(file, async () => {
      for (const expression of banned) assert.ok(await using(file, expression), expression);
      assert.ok(!(await using(file, 'Math.sqrt(Math.round(x * Math.PI) % 3)')));
    });
  }

  test('a view is free', async () => {
    for (const expression of banned)
      assert.ok(!(await using(`src/games/${TAGS[0]}/view/index.ts`, expression)), expression);
  });
});
