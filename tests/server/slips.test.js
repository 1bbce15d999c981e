// A player with hurried fingers on a poor network, through the leaderboard's own client to the real server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { FATES, useDevices } from '../support/server/device.js';
import { useServer } from '../support/server/handler.js';

const open = useServer();
const TRIES = 4;
/** Longer than the longest wait between two attempts to send a score, and the slowest answer. */
const CALM_MS = 85_000;

const step = (name, fields = {}) => fc.record({ name: fc.constant(name), ...fields });
const strays = fc.array(fc.integer({ min: 50, max: 950 }), { maxLength: 8 });
const steps = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: step('play', { score: fc.nat(2), strays }) },
    { weight: 2, arbitrary: step('start') },
    { weight: 2, arbitrary: step('reload') },
    step('pressPlayAndReload'),
    step('beginAndLeave'),
    step('escape'),
    step('sign'),
    step('otherTab'),
    step('wait', { ms: fc.constantFrom(1000, 15_000) }),
    step('goAway', { minutes: fc.constantFrom(5, 45) }),
  ),
  { minLength: 4, maxLength: 14 },
);
const fates = fc.array(fc.constantFrom(...Object.keys(FATES)), { maxLength: 24, size: 'max' });

/** Acts out the steps, and notes each run as a page would hear of it. */
async function createPlayer(device, server) {
  const begun = [];
  const finished = [];
  const tabs = [];
  let front = 0;

  async function load() {
    tabs[front]?.close();
    const tab = (tabs[front] = await device.open(`tab ${front}`));
    tab.game.addEventListener('game-over', ({ detail }) => finished.push({ ...detail, seed: tab.session.run.seed }));
  }

  /** Gives false if there is no try left. A run that is called off at once, for another tab's, has not begun. */
  async function begin() {
    const tab = tabs[front];
    await tab.start();
    if (tab.session.screen !== 'ready') return tab.session.screen === 'playing';
    const { run } = tab.session;
    tab.pressSpace();
    await device.settle();
    if (tab.session.run !== run) return begin();
    begun.push(run.seed);
    return true;
  }

  const actions = {
    async play({ score, strays }) {
      const tab = tabs[front];
      if (!(await begin())) return;
      await tab.fly(score);
      await tab.fly();
      const { run } = tab.session;
      for (const ms of strays) {
        await tab.wait(ms);
        tab.pressSpace();
      }
      await tab.wait(1000);
      assert.deepEqual(
        [tab.session.screen, tab.session.run === run],
        ['over', true],
        'a stray press passed the result',
      );
    },
    start: () => tabs[front].session.screen === 'paused' || tabs[front].start(),
    reload: load,
    async pressPlayAndReload() {
      if (tabs[front].session.screen !== 'paused') tabs[front].game.start();
      await device.wait(100);
      await load();
    },
    async beginAndLeave() {
      if (!(await begin())) return;
      await tabs[front].fly(1);
      tabs[front].session.pause();
      await device.settle();
    },
    escape: () => tabs[front].session.screen === 'ready' && tabs[front].pressEscape(),
    sign: () => tabs[front].standing.question && tabs[front].sign('Ada'),
    async otherTab() {
      front = 1 - front;
      if (!tabs[front]) await load();
    },
    wait: ({ ms }) => device.wait(ms),
    goAway: ({ minutes }) => device.wait(30_000).then(() => (server.clock.now += minutes * 60_000)),
  };
  await load();
  return { actions, begun, finished, tab: () => tabs[front], leave: () => tabs.forEach((tab) => tab.close()) };
}

test('tries spent equal runs begun, and every ticketed score is listed once', async (t) => {
  const deviceOn = useDevices(t);
  const property = fc.asyncProperty(steps, fates, async (steps, fates) => {
    const server = await open({ tries: TRIES, goal: 2 }, { at: '2027-03-03T01:00:00Z' });
    await server.addCoupons(['FIRST', 'SECOND']);
    const device = deviceOn(server);
    device.fates = [...fates];
    const { actions, begun, finished, tab, leave } = await createPlayer(device, server);
    for (const step of steps) await actions[step.name](step);

    // The network recovers, and the player comes back to give a name.
    device.fates = [];
    await device.wait(CALM_MS);
    await actions.reload();
    await actions.sign();
    await tab().refresh();
    const dealt = device.answers.filter(({ route }) => route === 'tickets');
    const ticketOf = (seed) => dealt.find((answer) => answer.seed === seed)?.ticket;
    assert.equal(tab().standing.triesLeft, TRIES - begun.filter(ticketOf).length, 'the tries on show');

    // A ticket that was paid for and never played is still good, so one more run uses it.
    if (tab().session.screen === 'paused') await actions.play({ score: 0, strays: [] });
    await actions.play({ score: 0, strays: [] });
    await actions.sign();
    leave();
    dealt.push(...device.answers.filter(({ route }) => route === 'tickets'));
    const { days } = await server.report();
    assert.deepEqual([days[0].plays, days[0].started], [begun.filter(ticketOf).length, 1], 'tries spent, and players');

    const scored = finished.filter(({ seed, score }) => score && ticketOf(seed));
    const taken = new Map(
      device.answers.filter(({ route }) => route === 'scores').map((one) => [one.body.ticket, one]),
    );
    assert.deepEqual(
      [...taken].map(([ticket, { score }]) => [ticket, score]).sort(),
      scored.map(({ seed, score }) => [ticketOf(seed), score]).sort(),
    );
    const best = Math.max(0, ...scored.map(({ score }) => score));
    assert.deepEqual(await server.table(), best ? [[1, 'Ada', best]] : []);
    assert.equal(tab().standing.coupon, best >= 2 ? 'FIRST' : undefined);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});
