import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { NO_INPUT } from '../../../src/engine/input-log.ts';
import { Playback } from '../../../src/engine/playback.ts';
import { readReplay } from '../../../src/engine/replay.ts';
import { Run } from '../../../src/engine/run.ts';
import { baseSettings } from '../../../src/engine/settings.ts';
import { Session } from '../../../src/session/session.ts';

const TICK_MS = 10;
const LAST_TICK = 50;

/** A point every ten ticks, and the end at the fifth. */
const rules = {
  game: 'counter',
  revision: 1,
  tickMs: TICK_MS,
  settings: baseSettings,
  actions: { poke: 'press' },
  create: () => ({ score: 0, outcome: null, ticks: 0 }),
  step(state, input, events) {
    state.score = Math.floor(++state.ticks / 10);
    if (input.poke) events.push({ type: 'poked' });
    if (state.ticks === LAST_TICK) state.outcome = 'lost';
  },
};

function open({ goal = null, onEvent, ...options } = {}) {
  const heard = [];
  const inputs = [];
  const emit = (event) => {
    heard.push(event);
    onEvent?.(event, session);
  };
  const session = new Session({ rules, goalFor: () => goal, emit, ...options });
  return {
    session,
    inputs,
    begin: (more, settings) => session.begin({ run: new Run(rules, 'seed', settings), ...more }),
    pass: (ms, pace = 1) => session.advance(ms, { take: () => inputs.shift() ?? NO_INPUT, pace }),
    /** What was said since the last look, less the events of every frame. */
    said: () => heard.splice(0).flatMap(({ type, screen }) => (type === 'time' ? [] : (screen ?? type))),
  };
}

describe('playing at once', () => {
  const idle = (ticks) => Array(ticks).fill({});

  test('skips the ready screen, a countdown and the delay before the result', () => {
    const { session, begin, said } = open({ ready: true, reflex: true });
    begin();
    session.playAtOnce(idle(10));
    session.pause();
    session.resume();
    said();
    session.playAtOnce(idle(100));
    assert.deepEqual([session.run.tick, session.countdown, session.awaitsResult], [LAST_TICK, 0, false]);
    assert.equal(said().filter((type) => type === 'result').length, 1);
  });

  test('stops where a listener pauses the run', () => {
    const { session, begin } = open({ goal: 2, onEvent: ({ type }, session) => type === 'goal' && session.pause() });
    begin();
    session.playAtOnce(idle(40));
    assert.deepEqual([session.run.tick, session.screen], [20, 'paused']);
  });

  test('takes an empty input for no move', () => {
    const { session, begin, said } = open();
    begin();
    session.playAtOnce(idle(3));
    assert.ok(!said().includes('first-move'));
    session.playAtOnce([{ poke: true }]);
    assert.ok(said().includes('first-move'));
  });
});

function replayOf(ticks) {
  const run = new Run(rules, 'seed');
  while (run.tick < ticks) run.step();
  return run.replay();
}

describe('a run', () => {
  test('is not made, and nothing is said, by reading the session', () => {
    const { session, said } = open();
    const { shown } = session;
    assert.deepEqual(
      [session.screen, session.run, shown.score, session.lag, session.ghost],
      ['menu', undefined, 0, 0, undefined],
    );
    assert.equal(session.shown, shown);
    assert.deepEqual(said(), []);
  });

  test('says what happens in order, and gives its result after a short delay', () => {
    const { session, begin, pass, said } = open({ goal: 2 });
    begin();
    assert.deepEqual(said(), ['take-run', 'ready', 'show', 'playing', 'start']);
    pass(LAST_TICK * TICK_MS);
    assert.deepEqual(said(), ['score', 'score', 'goal', 'score', 'score', 'score', 'over', 'over']);
    pass(599);
    assert.deepEqual([session.awaitsResult, said()], [true, []]);
    pass(1);
    assert.deepEqual([session.awaitsResult, said(), pass(100)], [false, ['result'], false]);
  });

  test('waits on the ready screen until play()', () => {
    const { session, begin, pass } = open({ ready: true });
    begin();
    assert.deepEqual([pass(100), session.screen, session.run.tick], [false, 'ready', 0]);
    session.play();
    assert.deepEqual([pass(0), session.screen, session.run.tick], [true, 'playing', 1]);
  });

  test('plays the same ticks however the time is cut, and more with speed and pace', () => {
    const ticksAfter = (frames, settings, pace) => {
      const { session, begin, pass } = open();
      begin({}, settings);
      for (const ms of frames) pass(ms, pace);
      return session.run.tick;
    };
    assert.deepEqual([ticksAfter([100]), ticksAfter(Array(40).fill(2.5))], [11, 11]);
    assert.deepEqual([ticksAfter([100], { speed: 2 }), ticksAfter([100], { speed: 0.5 })], [21, 6]);
  });

  test('of reflexes resumes after a count, and a press during the count is spent', () => {
    const { session, begin, pass, said, inputs } = open({ reflex: true });
    begin();
    session.pause();
    assert.equal(pass(100), false);
    session.resume();
    said();
    inputs.push({ poke: true });
    const counts = [400, 400, 400].map((ms) => (pass(ms), session.countdown));
    assert.deepEqual([counts, session.run.tick], [[2, 1, 0], 0]);
    pass(50);
    assert.deepEqual(said(), ['count', 'count', 'count']);
  });

  test('that is restored is paused, keeps its note, and does not reach its goal again', () => {
    const { session, pass, said } = open({ goal: 1 });
    session.beginPaused({ run: new Playback(rules, readReplay(replayOf(15))).finish(), note: 7 });
    assert.deepEqual([session.screen, session.note, session.reachedGoal], ['paused', 7, true]);
    session.resume();
    pass(100);
    assert.ok(!said().some((type) => type === 'goal' || type === 'start'));
  });

  for (const type of ['score', 'goal']) {
    test(`stops at once when whoever hears of its ${type} drops it`, () => {
      const { session, begin, pass, said } = open({
        goal: 1,
        onEvent: (event, own) => event.type === type && own.toMenu(),
      });
      begin();
      const { run } = session;
      assert.equal(pass(1000), false);
      assert.deepEqual([session.screen, run.tick, said().slice(-3)], ['menu', 10, [type, 'menu', 'show']]);
    });
  }
});

test('the menu shows another run only for other settings', () => {
  const { session, said } = open();
  for (const difficulty of ['hard', 'hard', 'easy']) session.preview({ difficulty, speed: 1 });
  assert.deepEqual([said(), session.shown.settings.difficulty], [['show', 'show'], 'easy']);
});

test('a ghost keeps in step, and is gone once its own run has ended', () => {
  const { session, begin, pass } = open();
  begin({ ghost: new Playback(rules, readReplay(replayOf(20))) });
  pass(100);
  assert.equal(session.ghost.ticks, session.run.tick);
  pass(200);
  assert.equal(session.ghost, undefined);
});

describe('a replay', () => {
  test("pauses the player's run, says nothing of a run, and gives the screen back", () => {
    const { session, begin, pass, said } = open({ goal: 1 });
    begin();
    const { run } = session;
    session.watch(replayOf(LAST_TICK));
    said();
    pass(1000);
    assert.deepEqual([session.shown.score, session.watcher.ended, new Set(said())], [5, true, new Set(['replay'])]);
    session.closeReplay();
    assert.deepEqual([session.screen, session.shown === run, run.tick], ['paused', true, 0]);
  });

  test('that has ended plays again, at the speed that was chosen', () => {
    const { session, pass } = open();
    session.watch(replayOf(5));
    session.watcher.nextSpeed();
    pass(100);
    session.resume();
    assert.deepEqual([session.shown.tick, session.watcher.speed], [0, 2]);
  });

  test('that is bad changes nothing, and one that turns out to be closes', () => {
    const { session, pass, said } = open();
    session.watch('nonsense');
    assert.deepEqual([session.screen, said()], ['menu', ['bad-replay']]);
    const run = new Playback(rules, readReplay(replayOf(LAST_TICK))).finish();
    run.tick++;
    session.watch(run.replay());
    pass(1000);
    assert.deepEqual([session.screen, said().at(-1)], ['menu', 'bad-replay']);
  });
});
