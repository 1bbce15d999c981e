import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { Playback } from '../../../src/engine/playback.ts';
import { readReplay } from '../../../src/engine/replay.ts';
import { Run } from '../../../src/engine/run.ts';
import { baseSettings } from '../../../src/engine/settings.ts';
import { resumeSnapshot, takeSnapshot } from '../../../src/engine/snapshot.ts';

/** Rules with an action of each kind, whose state is every input that they were given. */
const diary = {
  game: 'diary',
  revision: 3,
  tickMs: 10,
  settings: baseSettings,
  actions: { tap: 'press', push: 'hold', aim: 'angle', quit: 'press' },
  create: () => ({ score: 0, outcome: null, inputs: [] }),
  step(state, input, events) {
    state.inputs.push({ ...input });
    if (input.tap) events.push({ type: 'tap', value: ++state.score });
    if (input.quit) state.outcome = 'won';
  },
  work: () => 2,
};

function play(inputs, run = new Run(diary, 'abc')) {
  for (const input of inputs) run.step(input);
  return run;
}

const seen = (...inputs) => play(inputs).state.inputs;

describe('a run', () => {
  test('counts ticks and work, and stops at its outcome', () => {
    const run = play([{ tap: true }, undefined, { quit: true }, { tap: true }]);
    assert.deepEqual([run.tick, run.work, run.score, run.outcome], [3, 6, 1, 'won']);
  });

  test('holds the events of its last tick only', () => {
    const run = play([{ tap: true }, { tap: true }]);
    assert.deepEqual(run.events, [{ type: 'tap', value: 2 }]);
    assert.deepEqual(play([null], run).events, []);
  });

  test('gives the rules their own actions only, as true or absent', () => {
    assert.deepEqual(seen({ tap: 1, push: false, aim: null, other: true }), [{ tap: true }]);
  });

  test('lets go of a held action on a tick that does not name it', () => {
    assert.deepEqual(seen({ push: true }, undefined, {}), [{ push: true }, {}, {}]);
  });

  test('rounds an angle to 0.01 degrees within a turn, and takes 0 for an angle', () => {
    const angles = [45.004, 45.006, 0, -0.001, -30, 359.999, 725, '12,5'].map((aim) => seen({ aim })[0].aim);
    assert.deepEqual(angles, [45, 45.01, 0, 0, -30, 0, 5, 12.5]);
  });

  test('refuses an angle that is no number, and is then as it was', () => {
    const run = play([{ push: true }]);
    const before = run.replay();
    for (const aim of [NaN, Infinity, 'up', true]) {
      assert.throws(() => run.step({ tap: true, aim }), { code: 'input', message: /^aim takes an angle/ });
    }
    assert.equal(run.replay(), before);
  });
});

describe('the replay format', () => {
  test('is as docs/replays.md describes it', () => {
    const inputs = [{ tap: true, push: true }, { push: true }, ...Array(18).fill(), { aim: 45 }];
    const fields = play(inputs, new Run(diary, 'abc', { difficulty: 'hard' }))
      .replay()
      .split('.');
    const settings = Buffer.from('{"difficulty":"hard"}').toString('base64url');
    // The entries 0, 1, 2 * 4 + 1 and 18 * 4 + 2, then the angle 4500 + 36000.
    assert.deepEqual(fields.slice(0, -1), ['1', 'diary', '3', settings, 'YWJj', '21', '42', 'abj2w1557s']);
  });

  test('gives back every input on its tick', () => {
    const input = fc.record(
      { tap: fc.boolean(), push: fc.boolean(), aim: fc.double({ noNaN: true, noDefaultInfinity: true }) },
      { requiredKeys: [] },
    );
    const stretches = fc.array(fc.tuple(input, fc.constantFrom(1, 1, 2, 9, 300)));
    const property = fc.property(stretches, (list) => {
      const run = play(list.flatMap(([input, ticks]) => Array(ticks).fill(input)));
      assert.match(run.replay(), /^[\w.-]+$/);
      assert.deepEqual(new Playback(diary, readReplay(run.replay())).finish().state, run.state);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('a snapshot', () => {
  const run = play([{ tap: true }, { push: true }, { push: true }]);
  const snapshot = takeSnapshot(run);

  test('is resumed without playing a tick', () => {
    const resumed = resumeSnapshot({ ...diary, step: assert.fail }, snapshot);
    assert.deepEqual([resumed.state, resumed.replay()], [run.state, run.replay()]);
  });

  test('falls back on its replay when its state is missing, cut or edited', () => {
    for (const state of [undefined, snapshot.state.slice(0, 20), snapshot.state.replace('"score":1', '"score":9')]) {
      assert.deepEqual(resumeSnapshot(diary, { ...snapshot, state }).state, run.state);
    }
  });

  test('is refused by other rules', () => {
    assert.throws(() => resumeSnapshot({ ...diary, revision: 4 }, snapshot), { code: 'revision' });
    assert.throws(() => resumeSnapshot({ ...diary, game: 'other' }, snapshot), { code: 'game' });
  });
});
