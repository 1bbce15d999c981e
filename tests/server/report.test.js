// The report, and the export with a row for each entrant.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DateTime } from 'luxon';
import { Calendar } from '../../integrations/server/src/calendar.ts';
import { createRandom, draw } from '../../src/engine/random.ts';
import { ok } from '../support/server/client.js';
import { addPlayers } from '../support/server/crowd.js';
import { onEachDatabase } from '../support/server/handler.js';
import { startMailServer } from '../support/server/outside.js';

const fields = ['email', { name: 'news', type: 'consent', label: 'News, please' }];
const BOARD = { game: 'blappy-fird', goal: 3, period: 'day', timeZone: 'Asia/Kolkata', fields, couponsPerAddress: 100 };

onEachDatabase((open) => {
  test('a person has one row, however many periods they played in', async () => {
    const board = await open(BOARD);
    await board.addCoupons(['007']);
    const { player } = await board.play(2, { name: '=Ada', fields: { email: 'ada@example.com', news: true } });
    board.clock.set('2027-03-04T20:00:00Z');
    await board.play(4, { player, name: null });
    await board.play(3, { name: 'Twin', fields: { email: 'ADA@example.com' } });
    await board.play(3, { name: 'Bo', fields: { email: 'bo@example.com', news: false } });
    await board.draw({ count: 1, period: '2027-03-05' }).then(() => board.draw({ count: 1 }));
    const [ada, twin, bo, ...more] = await board.entrants();
    assert.deepEqual(
      { ...ada, prize: ada.prize.replace(/\d/, 'N') },
      {
        name: "'=Ada",
        email: 'ada@example.com',
        news: 'yes',
        'news words': 'News, please',
        'news time': '2027-03-03 17:32:00',
        'confirmed address': '',
        'confirmed time': '',
        entered: '2027-03-03 17:32:00',
        best: '4',
        'best period': '2027-03-05',
        prize: 'draw N and coupon',
        coupon: "'007",
        won: '2027-03-05 01:32:00',
        status: 'listed',
        player: (await board.exported())[0].player,
        'same address as': '',
        account: '',
        game: 'blappy-fird',
      },
    );
    assert.deepEqual([twin['same address as'], twin.prize, more], [ada.player, '', []]);
    assert.match(bo.prize, /^draw \d and coupon owed$/);
    assert.equal((await board.exported()).length, 4);
  });

  test('a long list is whole', async () => {
    const board = await open({ game: 'bb-tan' });
    const ids = await addPlayers(board, 620, 1);
    assert.deepEqual((await board.entrants()).map(({ player }) => player).sort(), ids.sort());
    assert.equal((await board.report()).total.entered, 620);
  });

  test('a person counts on each day that they play, and once in the total', async () => {
    const board = await open(BOARD);
    const { player } = await board.play(1);
    await board.play(2, { player });
    await board.ticket();
    board.clock.set('2027-03-03T18:30:00Z');
    await board.ticket({ player });
    board.clock.set('2027-03-09T12:00:00Z');
    await board.play(1, { player });
    const { days, total } = await board.report();
    const steps = ({ day, plays, started, finished, entered, cameBack }) => [
      day,
      plays,
      started,
      finished,
      entered,
      cameBack,
    ];
    assert.deepEqual([...days, total].map(steps), [
      ['2027-03-03', 3, 2, 1, 1, 0],
      ['2027-03-04', 1, 1, 0, 0, 1],
      ['2027-03-09', 1, 1, 1, 0, 1],
      [undefined, 5, 2, 1, 1, 1],
    ]);
  });

  test("after days of all kinds of play, the report's figures are those of the exports", async (t) => {
    const mail = await startMailServer();
    t.after(mail.close);
    const board = await open({ ...BOARD, mailsPerNetwork: 100 }, { mail });
    await board.addCoupons(['A', 'B', 'C', 'D']);
    const random = createRandom('report');
    const below = (bound) => Math.floor(draw(random) * bound);
    const players = [];
    for (const day of ['03', '04', '06']) {
      board.clock.set(`2027-03-${day}T06:00:00Z`);
      for (const player of players.filter(() => below(2))) await board.play(1 + below(4), { player, name: null });
      for (let newcomer = 0; newcomer < 8; newcomer++) {
        // Some addresses come again on a later day, and so join two players.
        const email = below(4) ? `p${newcomer % 4 ? day : ''}.${newcomer}+${day}@example.com` : '';
        const { player } = await board.play(1 + below(4), {
          name: `P${day}-${newcomer}`,
          fields: { email, news: !below(2) },
        });
        if (email && below(4)) await ok(board.post('confirm', { player, code: await mail.code(email) }));
        players.push(player);
      }
      await board.ticket();
    }
    await board.draw({ count: 2 });
    const check = async () => {
      const [report, entrants, rankings] = await Promise.all([board.report(), board.entrants(), board.exported()]);
      const times = {
        entered: ({ entered }) => entered,
        gaveDetails: ({ email, entered }) => email && entered,
        confirmed: (row) => row['confirmed time'],
        consented: (row) => row['news time'],
        won: ({ won }) => won,
      };
      for (const { day = '', ...figures } of [...report.days, report.total]) {
        for (const [measure, timeOf] of Object.entries(times)) {
          const rows = entrants.filter((row) => timeOf(row) && timeOf(row).startsWith(day));
          assert.equal(figures[measure], rows.length, `${measure} ${day}`);
        }
      }
      assert.equal(new Set(rankings.map(({ player }) => player)).size, report.total.entered);
      return { report, entrants, rankings };
    };
    const { report, entrants, rankings } = await check();
    for (const { day, finished, started } of report.days) {
      assert.deepEqual([finished, started - 1], Array(2).fill(rankings.filter(({ period }) => period === day).length));
    }
    const returned = entrants.filter(({ player }) => rankings.filter((row) => row.player === player).length > 1);
    assert.equal(report.total.cameBack, returned.length);
    assert.equal(report.total.won, entrants.filter(({ coupon, prize }) => coupon || /draw/.test(prize)).length);
    assert.ok(
      Object.values(report.total).every((amount) => amount > 2) && entrants.length < 24,
      JSON.stringify(report.total),
    );

    await ok(board.admin('DELETE', `/players/${entrants.find(({ won }) => won).player}`));
    assert.equal((await check()).report.total.won, report.total.won - 1);
  });
});

test('times are written in their zone, right up to a change of the clocks', () => {
  const changes = {
    'Europe/Berlin': '2027-03-28T01:00Z',
    'Australia/Lord_Howe': '2027-04-03T15:00Z',
    'Pacific/Chatham': '2027-04-03T14:00Z',
    'America/St_Johns': '2027-03-14T05:30Z',
  };
  for (const [timeZone, change] of Object.entries(changes)) {
    const calendar = new Calendar({ period: 'day', timeZone });
    for (const time of [-1, 0, 1000, -900_001].map((ms) => Date.parse(change) + ms)) {
      assert.equal(
        calendar.format(time),
        DateTime.fromMillis(time, { zone: timeZone }).toFormat('yyyy-MM-dd HH:mm:ss'),
      );
    }
  }
});
