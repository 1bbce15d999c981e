// The layers and determinism are kept by lint alone, so each rule is shown to fire.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { ESLint } from 'eslint';
import { ROOT, TAGS } from '../../scripts/games.js';

const eslint = new ESLint({ cwd: ROOT });

async function isRefused(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  assert.deepEqual(
    messages.filter(({ fatal }) => fatal),
    [],
  );
  return messages.some(({ ruleId }) => ruleId.startsWith('no-restricted-'));
}

const rulesFiles = (tag) => [`src/games/${tag}/rules.ts`, `src/games/${tag}/rules/more.ts`];

describe('imports point one way', () => {
  const importing = (file, path) => isRefused(file, `export * from '${path}';`);

  test('the engine imports nothing from outside', async () => {
    for (const path of ['../shell/game.js', '../games/bb-tan/rules.js', 'lit', 'idb-keyval', 'node:fs']) {
      assert.ok(await importing('src/engine/more.ts', path), path);
    }
    assert.ok(!(await importing('src/engine/more.ts', './rules.js')));
  });

  test('the shell imports no game', async () => {
    assert.ok(await importing('src/shell/play/more.ts', '../../games/bb-tan/rules.js'));
    assert.ok(!(await importing('src/shell/play/more.ts', '../../engine/rules.js')));
  });

  test('no layer reaches the games through the list of them', async () => {
    assert.ok(await importing('src/engine/more.ts', '../rules.js'));
    assert.ok(await importing('src/shell/play/more.ts', '../../rules.js'));
    assert.ok(await importing(`src/games/${TAGS[0]}/view.ts`, '../../rules.js'));
  });

  test('no game imports another', async () => {
    for (const tag of TAGS) {
      for (const other of TAGS) {
        for (const file of [`src/games/${tag}/view.ts`, `src/games/${tag}/rules.ts`]) {
          assert.equal(await importing(file, `../${other}/rules.js`), other !== tag, `${other} in ${file}`);
        }
      }
    }
  });

  test('a view imports the shell, and rules do not', async () => {
    for (const tag of TAGS) {
      for (const path of ['../../shell/game.js', 'lit']) {
        assert.ok(!(await importing(`src/games/${tag}/view.ts`, path)));
        for (const file of rulesFiles(tag)) assert.ok(await importing(file, path), `${path} in ${file}`);
      }
    }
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

  for (const file of ['src/engine/more.ts', ...TAGS.flatMap(rulesFiles), 'tests/tutorial/rules.ts']) {
    test(file, async () => {
      for (const expression of banned) assert.ok(await using(file, expression), expression);
      assert.ok(!(await using(file, 'Math.sqrt(Math.round(x * Math.PI) % 3)')));
    });
  }

  test('a view is free', async () => {
    for (const expression of banned) assert.ok(!(await using(`src/games/${TAGS[0]}/view.ts`, expression)), expression);
  });
});
