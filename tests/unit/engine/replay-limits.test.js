import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, test } from 'node:test';
import { readReplay, REPLAY_LIMITS, writeReplay } from '../../../src/engine/replay.ts';
import { verify } from '../../../src/engine/verify.ts';
import { ROOT } from '../../../scripts/games.js';
import { createRun } from '../../../src/rules.ts';

const forge = (run, fields) => writeReplay({ ...readReplay(run.replay()), ...fields });

/** The reason of a refusal, and how many ticks were played on the way to it. */
function cost({ rules }, text, expected) {
  let ticks = 0;
  const counting = { ...rules, step: (...step) => (ticks++, rules.step(...step)) };
  return { reason: verify(text, () => counting, expected && (() => expected)).reason, ticks };
}

function shot(game, settings, ticks) {
  const run = createRun(game, { seed: 'abc', ...settings });
  for (let input = { launch: 60 }; run.tick < ticks; input = undefined) run.step(input);
  return run;
}

describe('a refusal is quick', () => {
  const crowd = shot('bb-tan', { balls: 10_000 }, 30);

  test('the limits are those that the docs state', () => {
    assert.deepEqual(REPLAY_LIMITS, { characters: 500_000, ticks: 3_000_000, work: 200_000_000 });
  });

  test('past a limit, no tick is played', () => {
    const { characters, ticks, work } = REPLAY_LIMITS;
    for (const fields of [
      { inputs: 'b'.repeat(characters) },
      { ticks: ticks + 1 },
      { work: work + 1 },
      { ticks: '9'.repeat(400) },
    ]) {
      assert.deepEqual(cost(crowd, forge(crowd, fields)), { reason: 'limit', ticks: 0 });
    }
  });

  test('with another seed or setting than the expected, no tick is played', () => {
    assert.deepEqual(cost(crowd, crowd.replay(), { settings: {} }), { reason: 'settings', ticks: 0 });
    assert.deepEqual(cost(crowd, crowd.replay(), { seed: 'x', settings: {} }), { reason: 'seed', ticks: 0 });
  });

  test('a replay that understates its work is stopped on the tick that passes it', () => {
    const text = forge(crowd, { ticks: REPLAY_LIMITS.ticks });
    assert.deepEqual(cost(crowd, text), { reason: 'mismatch', ticks: 31 });
  });
});

test('the largest replays, within the limits and past them, get their verdict under a 256 MB heap', () => {
  const { characters, ticks } = REPLAY_LIMITS;
  const busy = createRun('python-birds', { seed: 'abc' });
  while (busy.tick < 1000) busy.step();
  const waiting = createRun('bb-tan', { seed: 'abc' });
  while (waiting.tick < characters - 100) waiting.step({ recall: true });
  const level = {
    birds: Array.from({ length: 300 }, () => ['split', 0, 5]),
    pigs: Array.from({ length: 200 }, (_, index) => [500 + index, 1]),
    obstacles: Array.from({ length: 500 }, (_, index) => [20 + (index % 50), 1 + Math.floor(index / 50), 'bomb']),
  };
  const cases = [
    ['valid', forge(busy, { ticks })],
    ['valid', waiting.replay()],
    ['valid', shot('bb-tan', { balls: 10_000 }, 200).replay()],
    ['valid', shot('python-birds', { level }, 400).replay()],
    ['limit', '1.bb-tan.'.padEnd(20_000_000, 'A')],
    ['mismatch', forge(busy, { inputs: 'a'.repeat(characters - 100) })],
    ['mismatch', forge(busy, { inputs: '9'.repeat(characters - 100) })],
    ['settings', forge(waiting, { inputs: '', settings: { balls: 1e9 } })],
    ['level', forge(busy, { settings: { level: { ...level, pigs: Array(50_000).fill([1, 1]) } } })],
    ['level', forge(busy, { settings: { level: '['.repeat(150_000) + ']'.repeat(150_000) } })],
    ['level', forge(busy, { settings: { level: `{${', '.repeat(150_000)}` } })],
  ];
  const script = `
    import { json } from 'node:stream/consumers';
    import { verifyReplay } from './src/rules.ts';
    console.log((await json(process.stdin)).map((text) => verifyReplay(text).reason ?? 'valid').join());`;
  const flags = ['--max-old-space-size=256', '--import=tsx', '--input-type=module', '--eval', script];
  const input = JSON.stringify(cases.map(([, text]) => text));
  const output = execFileSync(process.execPath, flags, { cwd: ROOT, input, encoding: 'utf8' });
  assert.deepEqual(
    output.trim().split(','),
    cases.map(([result]) => result),
  );
});
