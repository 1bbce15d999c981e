// The queue for long replays, which every board shares.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Tinypool } from 'tinypool';
import { readReplay, writeReplay } from '../../src/engine/replay.ts';
import { createRun } from '../../src/rules.ts';
import { ok, refused } from '../support/server/client.js';
import { onEachDatabase } from '../support/server/handler.js';
import { until } from '../support/until.js';

const HEAVY = { game: 'bb-tan', settings: { balls: 10_000 } };

/** A true run that has scored, with just enough work to count as long. */
function longRun({ ticket, seed, settings }) {
  const run = createRun('bb-tan', { ...settings, seed });
  while (!run.outcome && (run.work < 600_000 || !run.score)) run.step(run.atRest ? { launch: 80 } : undefined);
  return { ticket, replay: run.replay(), name: 'Ada' };
}

/** Holds back each replay that enters the long lane, until `open()`. */
function holdLongLane(t) {
  const { run } = Tinypool.prototype;
  const lane = { entered: 0 };
  const opened = new Promise((resolve) => (lane.open = resolve));
  t.mock.method(Tinypool.prototype, 'run', async function (task, options) {
    if (task.playLong) await (lane.entered++, opened);
    return run.call(this, task, options);
  });
  return lane;
}

onEachDatabase((open) => {
  test('every refusal that needs no playing is made before the queue', async (t) => {
    const lane = holdLongLane(t);
    lane.open();
    const board = await open({ ...HEAVY, fields: ['email'] });
    const ticket = await board.ticket();
    const run = longRun(ticket);
    const send = (changes) => board.post('scores', { ...run, ...changes });
    const altered = (changes) => send({ replay: writeReplay({ ...readReplay(run.replay), ...changes }) });
    await Promise.all(Array.from({ length: 10 }, () => refused(send({ name: undefined }), 422, 'name-needed')));
    await refused(send({ name: 'fuck' }), 422, 'name-offensive');
    await refused(send({ fields: { email: 'none' } }), 422, 'fields');
    await refused(altered({ seed: 'other' }), 422, 'seed');
    await refused(altered({ settings: { balls: 9999 } }), 422, 'settings');
    await refused(altered({ work: 60_000_000 }), 422, 'limit');

    const reflexes = await open();
    const early = reflexes.runFor(await reflexes.ticket(), 1);
    const replay = writeReplay({ ...readReplay(early.replay), ticks: 200_000 });
    await refused(reflexes.post('scores', { ...early, replay }), 422, 'too-fast');
    assert.equal(lane.entered, 0);

    await ok(send());
    const next = longRun(await board.ticket({ player: ticket.player }));
    await ok(board.admin('PUT', `/players/${(await board.find('Ada')).player}/barred`, { barred: true }));
    await refused(board.post('scores', next), 403, 'barred');
    assert.equal(lane.entered, 1);
  });

  test('a ticket that is sent ten times has one place, and a network four of the eight', async (t) => {
    const lane = holdLongLane(t);
    const board = await open(HEAVY);
    const send = (run, from = '192.0.2.1') => board.post('scores', run, { 'x-forwarded-for': from });
    const runs = [];
    while (runs.length < 5) runs.push(longRun(await board.ticket()));
    const repeats = Array.from({ length: 10 }, () => ok(send(runs[0])));
    const others = runs.slice(1, 4).map((run) => ok(send(run)));
    await until(() => lane.entered >= 4);
    await refused(send(runs[4]), 429, 'busy');
    others.push(ok(send(runs[4], '192.0.2.2')));
    await until(() => lane.entered >= 5);
    lane.open();
    await Promise.all(others);
    assert.deepEqual(await Promise.all(repeats), Array(10).fill(await repeats[0]));
    assert.deepEqual([lane.entered, (await board.table()).length], [5, 5]);
  });
});
