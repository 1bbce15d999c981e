import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { rulesAt } from '../../../src/engine/rules.ts';
import { Run } from '../../../src/engine/run.ts';
import { baseSettings } from '../../../src/engine/settings.ts';
import { resumeSnapshot, takeSnapshot } from '../../../src/engine/snapshot.ts';
import { verify } from '../../../src/engine/verify.ts';
import { createRun, verifyReplay } from '../../../src/rules.ts';

/** A game in which a tick is worth as many points as its revision says. */
const counter = (revision, earlier) => ({
  game: 'counter',
  revision,
  earlier,
  tickMs: 10,
  settings: baseSettings,
  actions: { tap: 'press' },
  create: () => ({ score: 0, outcome: null }),
  step: (state) => void (state.score += revision),
});
const rules = counter(3, [counter(1), counter(2)]);

function played(revision) {
  const run = new Run(rulesAt(rules, revision), 'abc');
  while (run.tick < 10) run.step();
  return run;
}

describe('revisions', () => {
  test('the newest is the default, and an unknown one is refused by name', () => {
    assert.equal(rulesAt(rules), rules);
    assert.throws(() => rulesAt(rules, 4), { code: 'revision', message: /no revision 4 of counter.*1, 2, 3/ });
  });

  test('a replay is verified, and a snapshot resumed, under its own', () => {
    for (const revision of [1, 2, 3]) {
      const snapshot = takeSnapshot(played(revision));
      const verdict = verify(snapshot.replay, () => rules);
      assert.deepEqual([verdict.revision, verdict.score], [revision, 10 * revision]);
      for (const stored of [snapshot, { replay: snapshot.replay }]) {
        const run = resumeSnapshot(rules, stored);
        run.step();
        assert.deepEqual([run.revision, run.score], [revision, 11 * revision]);
      }
    }
  });

  test('one that is expected refuses the others', () => {
    const expected = () => ({ revision: 2, settings: {} });
    const reasons = [1, 2, 3].map((revision) => verify(played(revision).replay(), () => rules, expected).reason);
    assert.deepEqual(reasons, ['revision', undefined, 'revision']);
  });

  test('createRun and verifyReplay read one as a number or as text, and refuse a failed look-up', () => {
    const text = createRun('blappy-fird', { revision: ' 1 ' }).replay();
    assert.equal(verifyReplay(text, { revision: '1' }).revision, 1);
    for (const revision of [undefined, null, '', 0, 1.5, 'new', 99, [1]]) {
      assert.equal(verifyReplay(text, { revision }).reason, 'revision', String(revision));
    }
    for (const revision of [0, 'new', 99]) {
      assert.throws(() => createRun('blappy-fird', { revision }), { code: 'revision' });
    }
  });
});

describe('maxWork', () => {
  const run = createRun('bb-tan', { balls: 5 });
  do run.step({ launch: 60 });
  while (run.tick < 20);
  const reasonWith = (options) => verifyReplay(run.replay(), undefined, options).reason;

  test('refuses a replay of more work, and no other', () => {
    assert.equal(reasonWith({ maxWork: run.work - 1 }), 'limit');
    for (const maxWork of [run.work, '1,000,000', 1e12, undefined]) assert.equal(reasonWith({ maxWork }), undefined);
  });

  test('that is mistyped refuses every replay', () => {
    for (const options of [{ maxWork: -1 }, { maxWork: NaN }, { maxwork: 1e6 }, 1e6]) {
      assert.equal(reasonWith(options), 'settings');
    }
  });
});
