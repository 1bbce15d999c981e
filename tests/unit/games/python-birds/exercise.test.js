import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import * as empty from '../../../../demo/exercise/birds.js';
import { steps } from '../../../../demo/exercise/steps.js';
import * as real from '../../../../src/games/python-birds/rules/classes.ts';

const path = (relative) => fileURLToPath(new URL(`../../../../${relative}`, import.meta.url));
const check = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8', cwd: path('') });

describe('the Python Birds exercise', () => {
  for (const { title, test } of steps) {
    it(`${title}: the real classes pass and the empty ones fail`, () => {
      test(real);
      assert.throws(() => test(empty));
    });
  }

  it('has an empty class for each real one', () => {
    assert.deepEqual(Object.keys(empty), Object.keys(real));
  });

  it('stops a new student at the first step, with its hint', () => {
    const { status, stdout } = check(path('demo/exercise/check.js'));
    assert.equal(status, 1);
    assert.ok(stdout.startsWith('NEXT  Step 1 of 16') && stdout.includes(steps[0].hint), stdout);
  });

  it('stands alone, even inside a CommonJS project', (t) => {
    const project = mkdtempSync(join(tmpdir(), 'exercise-'));
    t.after(() => rmSync(project, { recursive: true }));
    writeFileSync(join(project, 'package.json'), '{ "type": "commonjs" }');
    cpSync(path('demo/exercise'), join(project, 'exercise'), { recursive: true });
    const { stdout, stderr } = check(join(project, 'exercise/check.js'));
    assert.match(stdout, /^NEXT {2}Step 1 of 16/);
    assert.equal(stderr, '');
  });

  it('passes a finished file', () => {
    const finished = path('src/games/python-birds/rules/classes.ts');
    const { status, stdout } = check('--import', 'tsx', path('demo/exercise/check.js'), finished);
    assert.equal(status, 0, stdout);
  });
});

it('the lesson on the classes gives the results that it prints', () => {
  const lesson = readFileSync(path('docs/python-birds-classes.md'), 'utf8');
  const code = Array.from(lesson.matchAll(/```js\n(.*?)```/gs), ([, block]) => block).join('');
  const checked = code.replace(/^import .*/, '').replace(/^(.*); \/\/ (.*)$/gm, 'assert.deepEqual($1, $2);');
  assert.ok(checked.includes('assert.deepEqual(phase.status()'));
  new Function('assert', ...Object.keys(real), checked)(assert, ...Object.values(real));
});
