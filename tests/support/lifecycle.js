// A run's life in Node, wired as the element wires it, over a stand-in for IndexedDB.
import assert from 'node:assert/strict';
import { afterEach } from 'node:test';
import { NO_INPUT } from '../../src/engine/input-log.ts';
import { baseSettings } from '../../src/engine/settings.ts';
import { RunLifecycle } from '../../src/run/lifecycle.ts';

export const GAME = 'counter';

/** A point a tick, until the player gives up. */
export const counterRules = {
  game: GAME,
  revision: 1,
  tickMs: 10,
  settings: baseSettings,
  actions: { quit: 'press' },
  create: () => ({ score: 0, outcome: null }),
  step(state, { quit }) {
    if (quit) state.outcome = 'lost';
    else state.score++;
  },
};

// A request that a test leaves unanswered would be reported as an outage after the test has ended.
const stores = [];
afterEach(() => Promise.all(stores.splice(0).map((records) => records.answer())));

const ATTRIBUTES = { difficulty: 'normal', speed: 1, seed: '', goal: null, ghost: '', saveKey: 'a' };

/**
 * Opens one element's worth of runs on `records`, as a page does. `game`, `status` and `page` replace parts of the
 * lifecycle's options of those names. The tab's `attributes` can be changed with `set`.
 */
export function openTab(records, { attributes, game, status, page, plan = () => ({}), show = () => undefined } = {}) {
  if (!stores.includes(records)) stores.push(records);
  const values = { ...ATTRIBUTES, ...attributes };
  const lifecycle = new RunLifecycle({
    game: { rules: counterRules, lasting: true, ...game },
    attributes: { values, readers: baseSettings },
    records,
    plan,
    status: { isDisabled: () => false, isVisible: () => true, hasFocus: () => true, hasDialog: () => false, ...status },
    takeFocus() {},
    linkedChallenge: () => '',
    namesDifficulty: () => false,
    show,
    page: {
      ask: () => true,
      tell() {},
      report: (code, message) => assert.fail(`${code}: ${message}`),
      ...page,
    },
  });
  const { session, commands } = lifecycle;
  const step = (input) => session.advance(5, { take: () => input, pace: 1 });
  const tab = {
    lifecycle,
    session,
    commands,
    advance(ticks) {
      for (const end = session.run.tick + ticks; session.run.tick < end;) step(NO_INPUT);
    },
    lose() {
      const { run } = session;
      while (!run.outcome) step({ quit: true });
    },
    /** Plays on until the run has so many more ticks, and pauses. */
    async play(ticks) {
      while (session.screen !== 'playing') {
        commands.start();
        await records.answer();
      }
      tab.advance(ticks);
      session.pause();
      await records.answer();
    },
    async set(changed) {
      Object.assign(values, changed);
      lifecycle.followAttributes();
      await records.answer();
    },
  };
  lifecycle.followAttributes();
  return tab;
}

/** As `openTab`, once the save has been read. */
export async function loadTab(records, options) {
  const tab = openTab(records, options);
  await records.answer();
  return tab;
}
