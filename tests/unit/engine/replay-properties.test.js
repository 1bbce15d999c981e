import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { resumeSnapshot, takeSnapshot } from '../../../src/engine/snapshot.ts';
import { TAGS } from '../../../scripts/games.js';
import { createRun, verifyReplay } from '../../../src/rules.ts';
import { CASES } from '../../fixtures/replays/cases.js';
import { createLateBot } from '../../support/bots/earth-chase.js';
import { BOTS } from '../../support/bots/index.js';
import { RELEASED } from '../../support/released.js';

const QUICK_BOTS = { ...BOTS, 'earth-chase': createLateBot };
/** A game with no bot yet gets only the random input. */
const idle = () => ({});
const angle = fc.oneof(fc.double({ min: -400, max: 400, noNaN: true }), fc.integer({ min: 0, max: 180 }));

/** Games in which stretches of the bot's play, which gets far, alternate with any input at all. */
function anyPlay(game) {
  const actions = Object.entries(createRun(game).rules.actions);
  const anyInput = fc.record(
    Object.fromEntries(actions.map(([name, kind]) => [name, kind === 'angle' ? angle : fc.boolean()])),
    { requiredKeys: [] },
  );
  const stretch = fc.record({ botTicks: fc.nat(500), input: anyInput, ticks: fc.nat(6) });
  return fc.record({
    options: fc
      .tuple(fc.constantFrom(...(CASES[game] ?? [{}])), fc.string({ unit: 'grapheme' }))
      .map(([settings, name]) => ({
        ...settings,
        seed: `<${name}>`,
      })),
    stretches: fc.array(stretch, { maxLength: 8 }),
  });
}

/** Plays it, and gives the run and the input of each tick. */
function play(game, { options, stretches }) {
  const run = createRun(game, options);
  const bot = QUICK_BOTS[game]?.(run.seed) ?? idle;
  const inputs = [];
  for (const { botTicks, input, ticks } of stretches) {
    for (let tick = 0; tick < botTicks + ticks && !run.outcome; tick++) {
      inputs.push(tick < botTicks ? bot(run) : input);
      run.step(inputs.at(-1));
    }
  }
  return { run, inputs };
}

const check = (...property) => fc.assert(fc.property(...property), { seed: 6, numRuns: 60 });
const endOf = (run) => ({ replay: run.replay(), state: JSON.stringify(run.state) });

test('every game has rules by name, and a released one a bot and cases', () => {
  assert.deepEqual(
    TAGS.map((tag) => createRun(tag).rules.game),
    TAGS,
  );
  for (const tag of RELEASED) assert.ok(TAGS.includes(tag) && BOTS[tag] && CASES[tag], tag);
});

for (const game of TAGS) {
  describe(game, () => {
    test('any run verifies to its own score', () => {
      let scored = 0;
      check(anyPlay(game), (plan) => {
        const { run } = play(game, plan);
        const { seed, settings, score, outcome, tick: ticks } = run;
        const verdict = { valid: true, game, revision: run.revision, seed, settings, score, outcome, ticks };
        assert.deepEqual(verifyReplay(run.replay()), verdict);
        assert.deepEqual(verifyReplay(run.replay(), { game, ...plan.options }), verdict);
        assert.deepEqual(verifyReplay(run.replay(), { game, seed, ...settings }), verdict);
        if (score) scored++;
      });
      if (BOTS[game]) assert.ok(scored > 30, `only ${scored} runs scored`);
    });

    test('a run that is saved and resumed at any ticks ends as the unbroken run does', () => {
      const breaks = fc.array(fc.tuple(fc.nat(), fc.boolean()), { minLength: 1, maxLength: 6 });
      check(anyPlay(game), breaks, (plan, list) => {
        const { run: unbroken, inputs } = play(game, plan);
        const cachedAt = new Map(list.map(([tick, cached]) => [tick % (inputs.length + 1), cached]));
        let run = createRun(game, plan.options);
        for (let tick = 0; tick <= inputs.length; tick++) {
          if (cachedAt.has(tick)) {
            const snapshot = takeSnapshot(run);
            run = resumeSnapshot(run.rules, cachedAt.get(tick) ? snapshot : { replay: snapshot.replay });
          }
          if (tick < inputs.length) run.step(inputs[tick]);
        }
        assert.deepEqual(endOf(run), endOf(unbroken));
      });
    });

    test('two runs that take turns do not disturb each other', () => {
      check(anyPlay(game), anyPlay(game), (...plans) => {
        const alone = plans.map((plan) => play(game, plan));
        const runs = plans.map(({ options }) => createRun(game, options));
        for (let tick = 0; alone.some(({ inputs }) => tick < inputs.length); tick++) {
          alone.forEach(({ inputs }, index) => tick < inputs.length && runs[index].step(inputs[tick]));
        }
        assert.deepEqual(
          runs.map(endOf),
          alone.map(({ run }) => endOf(run)),
        );
      });
    });

    test('the state is plain JSON data', () => {
      check(anyPlay(game), (plan) => {
        JSON.stringify(play(game, plan).run.state, function (key) {
          const value = this[key];
          const plain = value === null || [Object, Array, String, Boolean].includes(value?.constructor);
          assert.ok(plain || Number.isFinite(value), `${key} is ${value}`);
          return value;
        });
      });
    });
  });
}
