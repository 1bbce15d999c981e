import assert from 'node:assert/strict';
import { afterEach, beforeEach, describe, mock, test } from 'node:test';
import { dayAt, dayOfSeed, minutesToMidnight, numberOfDay } from '../../../src/engine/daily.ts';
import { CAMPAIGN_IDS, levelOfDay } from '../../../src/games/python-birds/rules/campaign.ts';
import { createRun, verifyReplay } from '../../../src/rules.ts';
import { loadTab } from '../../support/lifecycle.js';
import { memoryRecords } from '../../support/memory-records.js';

const LOS_ANGELES = 'America/Los_Angeles';
const SYDNEY = 'Australia/Sydney';

/** Sets the device's zone, and its clock to a local time there. */
function at(time, zone = process.env.TZ) {
  process.env.TZ = zone;
  mock.timers.setTime(new Date(time.length > 10 ? time : `${time}T12:00`).getTime());
}

beforeEach(() => {
  mock.timers.enable({ apis: ['Date'] });
  at('2031-03-04', LOS_ANGELES);
});
afterEach(() => mock.timers.reset());

/** Plays today's daily from the menu of a new tab, for so many points. */
async function playDaily(records, score = 3) {
  const tab = await loadTab(records);
  tab.commands.startDaily();
  tab.advance(score);
  tab.lose();
  await records.answer();
  return tab;
}

async function playOn(records, ...days) {
  for (const day of days) {
    at(...[day].flat());
    await playDaily(records);
  }
}

const streakIn = async (records) => (await loadTab(records)).lifecycle.daily.streak;

describe('the day', () => {
  test("turns at the visitor's own midnight", () => {
    const seeds = ['2031-03-04T00:00', '2031-03-04T16:00', '2031-03-04T23:59:59', '2031-03-05T00:00'].map((time) => {
      at(time);
      return createRun('bb-tan', { seed: 'Daily' }).seed;
    });
    assert.deepEqual(seeds, ['daily-2031-03-04', 'daily-2031-03-04', 'daily-2031-03-04', 'daily-2031-03-05']);
  });

  test('has a number, from 1 on the first day of 2026', () => {
    assert.deepEqual(['daily-2026-01-01', 'daily-2027-01-02'].map(dayOfSeed).map(numberOfDay), [1, 367]);
    for (const seed of ['2026-01-01', 'daily-2026-02-30', 'daily-1', 'daily-'])
      assert.equal(dayOfSeed(seed), undefined);
  });

  test('has 23 or 25 hours when the clocks change', () => {
    const hours = ['2031-03-08', '2031-03-09', '2031-11-02'].map((date) => {
      at(`${date}T00:00`);
      return minutesToMidnight(Date.now()) / 60;
    });
    assert.deepEqual(hours, [24, 23, 25]);
  });

  test('is accepted by verifyReplay while it is today somewhere', () => {
    const replay = createRun('blappy-fird', { seed: 'daily-2031-05-06' }).replay();
    const verdicts = ['05T09:59:59', '05T10:00', '07T11:59:59', '07T12:00'].map((time) => {
      at(`2031-05-${time}Z`);
      const { valid, reason } = verifyReplay(replay, { seed: ' DAILY ' });
      return reason ?? valid;
    });
    assert.deepEqual(verdicts, ['seed', true, true, 'seed']);
    assert.equal(verifyReplay(createRun('blappy-fird', { seed: 'abc' }).replay(), { seed: 'daily' }).reason, 'seed');
  });

  test('is a level in Python Birds, and verifyReplay takes no other unless it is named', () => {
    const run = createRun('python-birds', { seed: 'daily' });
    const other = createRun('python-birds', { seed: 'daily', level: 1 }).replay();
    assert.equal(run.settings.level, levelOfDay(dayAt(Date.now())));
    assert.ok(verifyReplay(run.replay(), { seed: 'daily' }).valid);
    assert.equal(verifyReplay(other, { seed: 'daily' }).reason, 'settings');
    assert.ok(verifyReplay(other, { seed: 'daily', level: 1 }).valid);
  });

  test('brings every level but the first three before any comes again', () => {
    const levels = CAMPAIGN_IDS.map((_, index) => index + 1).slice(3);
    assert.deepEqual(
      levels.map((_, day) => levelOfDay(21_000 + day)).sort((a, b) => a - b),
      levels,
    );
  });
});

describe('the streak', () => {
  test('counts days in a row, lasts through the next day, and ends after one that is missed', async () => {
    const records = memoryRecords();
    await playOn(records, '2031-03-01', '2031-03-03', '2031-03-04', '2031-03-04', '2031-03-05');
    const streaks = [];
    for (const time of ['2031-03-05', '2031-03-06T23:59', '2031-03-07T00:00']) {
      at(time);
      streaks.push(await streakIn(records));
    }
    assert.deepEqual(streaks, [3, 3, 0]);
  });

  test('survives daylight saving, both ways, and gains no day by it', async () => {
    const [spring, autumn, missed] = [memoryRecords(), memoryRecords(), memoryRecords()];
    await playOn(spring, '2031-03-08T23:50', '2031-03-09T23:50', '2031-03-10T00:05');
    assert.equal(await streakIn(spring), 3);
    await playOn(autumn, '2031-11-01T00:05', '2031-11-02T23:50', '2031-11-03T23:50');
    assert.equal(await streakIn(autumn), 3);
    await playOn(missed, '2031-03-08T23:50', '2031-03-10T00:05');
    assert.equal(await streakIn(missed), 1);
  });

  test('survives a flight west across the date line, on which a date is lost', async () => {
    const records = memoryRecords();
    await playOn(records, '2031-03-03', '2031-03-04T21:00');
    at('2031-03-06T08:00', SYDNEY);
    assert.equal(await streakIn(records), 2);
    await playOn(records, '2031-03-06', '2031-03-07');
    assert.equal(await streakIn(records), 4);
  });

  test('survives a flight east, which lands on the day before', async () => {
    const records = memoryRecords();
    await playOn(records, ['2031-03-04', SYDNEY], '2031-03-05T01:00');
    at('2031-03-04T19:00', LOS_ANGELES);
    assert.equal(await streakIn(records), 2);
    await playOn(records, '2031-03-04T20:00', '2031-03-06');
    assert.equal(await streakIn(records), 3);
  });

  test('is whole again once a wrong clock is put right, even if that was played under', async () => {
    const records = memoryRecords();
    await playOn(records, '2031-03-03', '2031-03-04', '2041-01-01', '1970-01-02', '2031-03-05');
    at('2031-03-04');
    assert.equal(await streakIn(records), 2);
    await playOn(records, '2031-03-05', '2031-03-06');
    assert.equal(await streakIn(records), 4);
  });

  test('joins the days of two tabs, and of an import', async () => {
    const [phone, laptop] = [memoryRecords(), memoryRecords()];
    await playOn(laptop, '2031-03-03');
    const early = await loadTab(phone);
    await playOn(phone, '2031-03-04');
    at('2031-03-05');
    early.commands.startDaily();
    early.lose();
    await phone.answer();
    assert.equal(await streakIn(phone), 2);
    const exported = (await loadTab(laptop)).lifecycle.exportSave();
    await laptop.answer();
    void early.lifecycle.importSave(await exported);
    await phone.answer();
    assert.equal(await streakIn(phone), 3);
  });

  test('counts a run that passes midnight for its own day, and then Play again is the next', async () => {
    const records = memoryRecords();
    at('2031-03-04T23:59');
    const tab = await loadTab(records);
    tab.commands.startDaily();
    at('2031-03-05T00:01');
    tab.lose();
    const { daily } = tab.lifecycle;
    assert.deepEqual([daily.wasPlayed(dayAt(Date.now()) - 1), daily.wasPlayed(dayAt(Date.now()))], [true, false]);
    tab.commands.start();
    assert.equal(tab.session.run.seed, 'daily-2031-03-05');
  });

  test("is not lengthened by a page that names a day's seed", async () => {
    const tab = await loadTab(memoryRecords(), { attributes: { seed: 'daily-2031-03-04' } });
    tab.commands.start();
    tab.lose();
    assert.equal(tab.lifecycle.daily.streak, 0);
  });

  test('goes with Reset progress only where the daily is on show', async () => {
    const records = memoryRecords();
    await playDaily(records);
    for (const [attributes, left] of [
      [{ goal: 5 }, 1],
      [{}, 0],
    ]) {
      const { progressReset } = (await loadTab(records, { attributes })).lifecycle;
      assert.equal(progressReset.losses.streak, 1 - left);
      progressReset.carryOut();
      await records.answer();
      assert.equal(await streakIn(records), left);
    }
  });
});

describe('the Daily button', () => {
  test("keeps the day's best apart from other days' and other settings'", async () => {
    const records = memoryRecords();
    await playDaily(records, 9);
    at('2031-03-05');
    await playDaily(records, 5);
    const { lifecycle, session } = await playDaily(records, 2);
    const [today, { settings }] = [dayAt(Date.now()), session.run];
    assert.deepEqual(lifecycle.daily.of(session.run), { day: today, bestBefore: 5 });
    assert.equal(lifecycle.daily.bestOf(today, settings), 5);
    assert.equal(lifecycle.daily.bestOf(today, { ...settings, speed: 0.5 }), 0);
  });

  test('is not offered where the page or a board has chosen the game, nor on a kiosk', async () => {
    for (const attributes of [{ seed: 'abc' }, { seed: 'daily' }, { goal: 5 }, { name: 'run' }, { kiosk: true }]) {
      assert.equal((await loadTab(memoryRecords(), { attributes })).lifecycle.daily.isOffered, false);
    }
    const { lifecycle } = await loadTab(memoryRecords());
    const offers = [null, {}, null].map((contest) => (lifecycle.setContest(contest), lifecycle.daily.isOffered));
    assert.deepEqual(offers, [true, false, true]);
  });

  test('gives way to a seed that the page deals, and waits for a page that only holds the run', async () => {
    for (const [grant, seed] of [
      [{ seed: 'dealt' }, 'dealt'],
      [undefined, 'daily-2031-03-04'],
    ]) {
      const records = memoryRecords();
      const ask = ({ waitUntil }) => (waitUntil(Promise.resolve(grant)), true);
      const { commands, session, lifecycle } = await loadTab(records, { page: { ask } });
      commands.startDaily();
      await records.answer();
      const { daily } = lifecycle;
      assert.deepEqual([session.run.seed, !!daily.of(session.run), daily.isOffered], [seed, !grant, !grant]);
    }
  });

  test("leaves Play to the page's own game after a refusal", async () => {
    let isAllowed = false;
    const { commands, session } = await loadTab(memoryRecords(), { page: { ask: () => isAllowed } });
    commands.startDaily();
    isAllowed = true;
    commands.start();
    assert.doesNotMatch(session.run.seed, /daily/);
  });

  test('keeps an unfinished game beside the daily, and a reload brings back the later of the two', async () => {
    const records = memoryRecords();
    const first = await loadTab(records);
    await first.play(7);
    first.commands.returnToMenu();
    mock.timers.tick(1000);
    first.commands.startDaily();
    await first.play(2);

    const { session, commands, lifecycle } = await loadTab(records);
    assert.deepEqual([session.screen, session.run.seed, session.run.tick], ['paused', 'daily-2031-03-04', 2]);
    assert.ok(lifecycle.daily.of(session.run));
    commands.returnToMenu();
    await records.answer();
    assert.equal(session.screen, 'menu');
    commands.start();
    assert.equal(session.run.tick, 7);
    commands.returnToMenu();
    commands.startDaily();
    assert.equal(session.run.tick, 2);
    assert.ok(lifecycle.hasSavedDaily);
    at('2031-03-05');
    assert.ok(!lifecycle.hasSavedDaily);
  });
});
