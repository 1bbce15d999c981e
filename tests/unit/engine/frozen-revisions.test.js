// A failure here means that a released revision has changed. Undo the change, or make it a new revision: see
// docs/new-game.md. The fixtures were written by the release itself, and are never recorded again.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readInputs } from '../../../src/engine/input-log.ts';
import { readReplay } from '../../../src/engine/replay.ts';
import { resumeSnapshot } from '../../../src/engine/snapshot.ts';
import { GAMES } from '../../../src/games/list.ts';
import { fileOf } from '../../fixtures/replays/cases.js';
import { fingerprint } from '../../support/fingerprint.js';
import { RELEASED } from '../../support/released.js';

const read = (name) => JSON.parse(readFileSync(new URL(`../../fixtures/replays/${name}`, import.meta.url), 'utf8'));

for (const game of RELEASED) {
  const newest = GAMES[game];
  const earlier = newest.earlier ?? [];

  test(`${game} has every revision up to its newest, with one tick and one set of settings and actions`, () => {
    const outline = ({ game, tickMs, settings, actions }) => [
      game,
      tickMs,
      Object.keys(settings),
      Object.entries(actions),
    ];
    assert.equal(earlier.length, newest.revision - 1);
    earlier.forEach((rules, index) => assert.deepEqual([rules.revision, outline(rules)], [index + 1, outline(newest)]));
  });

  for (const rules of [...earlier, newest]) {
    test(`revision ${rules.revision} of ${game} does what it did when it was released`, () => {
      const stored = read(fileOf(game, rules.revision));
      const cases = stored.map(({ options }) => ({ ...options, seed: undefined, revision: undefined }));
      assert.equal(fingerprint(rules, cases), read('fingerprints.json')[game][rules.revision]);
    });
  }
}

for (const [game, snapshot] of Object.entries(read('paused.json'))) {
  test(`a run of ${game} that the first release paused ends as it did there`, () => {
    const { replay, state } = read(fileOf(game, 1))[1];
    const { inputs, ticks } = readReplay(replay);
    // A device keeps the state too, and an exported save only the replay.
    for (const stored of [snapshot, { replay: snapshot.replay }]) {
      const run = resumeSnapshot(GAMES[game], stored);
      assert.ok(run.tick > 0 && run.tick < ticks);
      const reader = readInputs(run.rules, inputs);
      for (let tick = 0; tick < ticks; tick++) {
        const { value } = reader.next();
        if (tick === run.tick) run.step(value);
      }
      assert.deepEqual([run.replay(), JSON.parse(JSON.stringify(run.state))], [replay, state]);
    }
  });
}
