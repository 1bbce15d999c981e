import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { listOf } from '../../../../src/engine/lists.ts';
import { Playback } from '../../../../src/engine/playback.ts';
import { readReplay } from '../../../../src/engine/replay.ts';
import { Run } from '../../../../src/engine/run.ts';
import { pythonBirdsRules as rules, starsOf } from '../../../../src/games/python-birds/rules/index.ts';
import { CAMPAIGN_IDS, campaignLevel } from '../../../../src/games/python-birds/rules/campaign.ts';
import { AIM, BIRD_KINDS, MATERIALS } from '../../../../src/games/python-birds/rules/kinds.ts';
import { readLevel } from '../../../../src/games/python-birds/rules/level.ts';
import { solve } from '../../../../src/games/python-birds/rules/solver.ts';
import { bombHeap } from '../../../support/heavy-levels.js';

const stored = JSON.parse(
  readFileSync(new URL('../../../fixtures/python-birds/campaign.json', import.meta.url), 'utf8'),
);

function shoot(level, shots, pause = 0) {
  const run = new Run(rules, 'any', { level });
  for (const launch of shots) {
    for (let tick = 0; tick < pause; tick++) run.step();
    run.step({ launch });
    while (!run.atRest && !run.outcome) run.step();
  }
  return run;
}

describe('the Python Birds campaign', () => {
  it('has 36 levels that the level reader accepts, using every bird and material', () => {
    assert.equal(CAMPAIGN_IDS.length, 36);
    const levels = CAMPAIGN_IDS.map((_, index) => campaignLevel(index + 1));
    for (const level of levels) assert.deepEqual(readLevel(level), level);
    const used = levels.flatMap(({ birds, obstacles }) => [
      ...birds.map(([kind]) => kind),
      ...obstacles.map(([, , material = 'crate']) => material),
    ]);
    assert.deepEqual(new Set(used), new Set([...BIRD_KINDS, ...MATERIALS]));
  });

  it('has 24 classic levels, then 12 that stand still until a shot and that only falling wins in three stars', () => {
    CAMPAIGN_IDS.forEach((id, index) => {
      const level = campaignLevel(index + 1);
      assert.equal(level.gravity, index < 24 ? undefined : true, id);
      if (!level.gravity) return;
      assert.equal(shoot(id, [undefined]).tick, 1, id);
      assert.equal(solve({ ...level, gravity: undefined, birds: level.birds.slice(0, -2) }).verdict, 'impossible', id);
    });
  });

  it('loses the shutter to the right shots in the wrong order', () => {
    const [open, drop] = stored.shutter.shots;
    const { state } = shoot('shutter', [31, open, drop]);
    assert.deepEqual(
      state.pigs.map(({ active }) => active),
      [false, true],
    );
  });

  it('keeps every released id, and the first level in its place', () => {
    assert.deepEqual(Object.keys(stored).sort(), [...CAMPAIGN_IDS].sort());
    assert.equal(CAMPAIGN_IDS[0], 'hello');
  });

  it('records a level by its id, not its place', () => {
    assert.deepEqual(readReplay(new Run(rules, 'any', { level: ' 3 ' }).replay()).settings, { level: 'lob' });
    assert.equal(new Run(rules, 'any', { level: 'Lob' }).settings.level, 3);
  });

  for (const [id, { shots, score, replay }] of Object.entries(stored)) {
    it(`${id}: its stored replay wins three stars with angles that a keyboard reaches`, () => {
      const run = new Playback(rules, readReplay(replay)).finish();
      assert.deepEqual([CAMPAIGN_IDS[run.settings.level - 1], run.score, starsOf(run.state)], [id, score, 3]);
      assert.ok(shots.every((angle) => Number.isInteger(angle) && angle >= AIM.min && angle <= AIM.max));
      assert.equal(shoot(id, shots, 137).score, score);
    });

    it(`${id}: any one shot may be a degree off`, () => {
      shots.forEach((angle, index) => {
        for (const error of [-1, 1]) assert.equal(shoot(id, shots.with(index, angle + error)).outcome, 'won');
      });
    });
  }
});

describe('the Python Birds solver', () => {
  const level = (fields) => readLevel({ birds: [['red', 3, 3]], pigs: [[30, 1]], ...fields });
  const reds = (count) => Array(count).fill(['red', 3, 3]);

  it('finds the fewest shots, and they win', () => {
    const shielded = level({ birds: reds(4), obstacles: [[30, 1]] });
    const { verdict, shots, stars, fewest } = solve(shielded);
    assert.deepEqual([verdict, shots.length, stars, fewest], ['solved', 2, 3, true]);
    assert.equal(shoot(shielded, shots).outcome, 'won');
  });

  it('takes the middle of the widest run of winning angles', () => {
    const { shots, windows } = solve(level());
    const wins = (angle) => shoot(level(), [angle]).outcome === 'won';
    const first = shots[0] - Math.floor((windows[0] - 1) / 2);
    const tried = Array.from({ length: windows[0] + 2 }, (_, index) => wins(first - 1 + index));
    assert.deepEqual(tried, [false, ...Array(windows[0]).fill(true), false]);
  });

  it('shoots backwards', () => assert.ok(solve(level({ pigs: [[-20, 1]] })).shots[0] > 90));

  it('needs no shot where a bird starts on the last pig', () => {
    assert.deepEqual(solve(level({ pigs: [[3, 3]] })).shots, []);
  });

  it('says impossible only when it has ruled every game out', () => {
    assert.equal(solve(level({ birds: reds(3), pigs: [[60, 1]] })).verdict, 'impossible');
    assert.equal(solve(level({ obstacles: [[30, 1, 'stone']] })).verdict, 'impossible');
    assert.equal(solve(level({ pigs: Array(999).fill([30, 1]) }), 1).verdict, 'impossible');
    assert.equal(solve(level(), 1000).verdict, 'not-found');
  });

  it('passes its budget by no more than a tick, even inside the opening or a shot', (t) => {
    const { step } = rules;
    t.after(() => (rules.step = step));
    const budget = 1_000_000;
    const propped = level({ gravity: true, interval: 3, obstacles: [[12, 2], ...Array(200).fill([12, 6, 'stone'])] });
    const springs = level({ obstacles: listOf(900, (index) => [3, 5 + index, 'spring']) });
    for (const heavy of [bombHeap(), propped, springs]) {
      let [before, spent] = [0, 0];
      rules.step = (state, ...rest) => {
        step(state, ...rest);
        [before, spent] = [spent, spent + state.pairs];
      };
      assert.equal(solve(heavy, budget).verdict, 'not-found');
      assert.ok(before < budget, `It spent ${spent}.`);
    }
  });
});
