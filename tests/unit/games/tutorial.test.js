import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../../scripts/games.js';
import { Run } from '../../../src/engine/run.ts';
import { verify } from '../../../src/engine/verify.ts';
import { cakeStackRules } from '../../../src/tutorial/cake-stack/rules/index.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test("the tutorial's game is strict TypeScript", () => {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', 'src/tutorial'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout);
});

test('every piece of code in the tutorial is from its game', () => {
  const files = readdirSync(join(ROOT, 'src/tutorial'), { recursive: true }).filter((name) => /\.[jt]s$/.test(name));
  const source = files.map((name) => read(`src/tutorial/${name}`)).join('');
  const pieces = Array.from(read('docs/new-game.md').matchAll(/```[jt]s\r?\n([^]*?)```/g), ([, code]) => code);
  assert.ok(pieces.length > 0);
  for (const piece of pieces) assert.ok(source.includes(piece), piece);
});

test('a good drop keeps the width, a poor one is cut, a miss loses, and the replay verifies', () => {
  const run = new Run(cakeStackRules, 'abc');
  const dropAt = (x) => {
    while (Math.abs(run.state.sliding.x - x) > 2) run.step();
    const dropped = run.state.sliding.x;
    run.step({ drop: true });
    return dropped;
  };
  dropAt(3);
  assert.deepEqual(run.state.cake[0], { x: 0, width: 190 });
  const x = dropAt(100);
  assert.deepEqual(run.state.cake[0], { x: x / 2, width: 190 - x });
  dropAt(-100);
  const { valid, score, outcome } = verify(run.replay(), () => cakeStackRules);
  assert.deepEqual([valid, score, outcome], [true, 2, 'lost']);
});
