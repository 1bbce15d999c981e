import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Calendar } from '../../integrations/server/src/calendar.ts';
import { ok, refused } from '../support/server/client.js';
import { onEachDatabase } from '../support/server/handler.js';

const HOUR_MS = 3_600_000;

test('a period has the hours that its time zone gives it', () => {
  for (const [timeZone, period, at, name, starts, hours] of [
    ['Europe/Berlin', 'day', '2027-03-28T12:00Z', '2027-03-28', '2027-03-27T23:00Z', 23],
    ['Europe/Berlin', 'day', '2027-10-31T22:30Z', '2027-10-31', '2027-10-30T22:00Z', 25],
    ['Europe/Berlin', 'week', '2027-03-28T21:59Z', '2027-W12', '2027-03-21T23:00Z', 167],
    ['Europe/Berlin', 'week', '2027-01-01T12:00Z', '2026-W53', '2026-12-27T23:00Z', 168],
    ['America/New_York', 'month', '2027-12-01T04:59Z', '2027-11', '2027-11-01T04:00Z', 721],
    ['Australia/Lord_Howe', 'day', '2027-10-03T03:00Z', '2027-10-03', '2027-10-02T13:30Z', 23.5],
    // A day with no midnight, and one with two.
    ['America/Santiago', 'day', '2024-09-08T12:00Z', '2024-09-08', '2024-09-08T04:00Z', 23],
    ['America/Havana', 'day', '2024-11-03T12:00Z', '2024-11-03', '2024-11-03T04:00Z', 25],
  ]) {
    const calendar = new Calendar({ timeZone, period });
    const expected = { name, starts: Date.parse(starts), ends: Date.parse(starts) + hours * HOUR_MS };
    assert.deepEqual(calendar.periodAt(Date.parse(at)), expected);
    assert.deepEqual(calendar.named(name), expected);
  }
});

test("days follow each other with no gap, and are the zone's own dates", () => {
  const zones = fc.constantFrom(
    'Europe/Berlin',
    'America/Havana',
    'America/Santiago',
    'Asia/Beirut',
    'Atlantic/Azores',
  );
  const sundays = fc.constantFrom('03-14', '03-28', '04-04', '09-05', '10-31', '11-07');
  const property = fc.property(zones, sundays, fc.integer({ min: -30, max: 30 }), (timeZone, sunday, hours) => {
    const time = Date.parse(`2027-${sunday}`) + hours * HOUR_MS;
    const dayAt = (time) => new Calendar({ timeZone, period: 'day' }).periodAt(time);
    const { name, starts, ends } = dayAt(time);
    const dateAt = (time) => new Date(time).toLocaleDateString('sv', { timeZone });
    assert.deepEqual(
      [starts - 1, starts, time, ends - 1, ends].map((time) => dateAt(time) === name),
      [false, true, true, true, false],
    );
    assert.equal(dayAt(ends).starts, ends);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

onEachDatabase((open) => {
  test('a trial from before the opening is among neither the periods nor the winners', async () => {
    const trial = await open({ period: 'day' }, { at: '2027-02-20T12:00:00Z' });
    await trial.play(2, { name: 'Trial' });
    const board = await open({ period: 'day', opens: '2027-03-01' }, { id: trial.id });
    await board.play(1);
    const periodsOf = (rows) => rows.map(({ period }) => period);
    assert.deepEqual(periodsOf((await ok(board.get())).periods), ['2027-03-03']);
    assert.deepEqual(periodsOf(await board.exported('?top=10')), ['2027-03-03']);
    assert.deepEqual(periodsOf(await board.exported()), ['2027-03-03', '2027-02-20']);
  });

  test('over the night that is an hour short, the table and the tries turn at midnight', async () => {
    const board = await open({ period: 'day', timeZone: 'Europe/Berlin', tries: 2 }, { at: '2027-03-27T23:00:00Z' });
    const { player } = await board.play(1);
    assert.equal((await ok(board.get())).ends, '2027-03-28T22:00:00.000Z');
    board.clock.set('2027-03-28T21:59:59Z');
    const lastMinute = await board.ticket({ player });
    await refused(board.post('tickets', { player }), 403, 'no-tries');

    board.clock.set('2027-03-28T22:00:00Z');
    assert.equal((await board.standing(player)).triesLeft, 2);
    assert.equal((await ok(board.post('scores', board.runFor(lastMinute, 3)))).period, '2027-03-28');
    assert.deepEqual(await board.table(), []);
    await board.play(2, { player });
    assert.deepEqual(await board.table(), [[1, 'Ada', 2]]);
    assert.deepEqual(await board.table('?period=2027-03-28'), [[1, 'Ada', 3]]);
    assert.equal((await board.standing(player, { period: '2027-03-28' })).best, 3);
    assert.deepEqual(
      (await ok(board.get())).periods.map(({ period }) => period),
      ['2027-03-29', '2027-03-28'],
    );
    assert.deepEqual(
      (await board.report()).days.map(({ day, plays, started, finished }) => [day, plays, started, finished]),
      [
        ['2027-03-28', 2, 1, 1],
        ['2027-03-29', 1, 1, 1],
      ],
    );
  });
});
