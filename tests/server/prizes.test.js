// Who gets a coupon: one for each mailbox, and five a day for each network until the owner has looked.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tablesOf } from '../../integrations/server/src/db/copy.ts';
import { mailboxOf } from '../../integrations/server/src/mailbox.ts';
import { ok, refused } from '../support/server/client.js';
import { withDatabase } from '../support/server/crowd.js';
import { SQLITE } from '../support/server/databases.js';
import { onEachDatabase } from '../support/server/handler.js';

const codes = (count) => Array.from({ length: count }, (_, index) => `CODE-${index}`);
const outcome = ({ coupon, couponsGone, prizeState }) => coupon ?? prizeState ?? (couponsGone && 'gone');
const from = '192.0.2.1';

test('every spelling of a mailbox gives the same one, and no two mailboxes do', () => {
  const groups = [
    [
      'ada@gmail.com',
      'ADA@gmail.com',
      'a.da+2@gmail.com',
      ' ada@GoogleMail.com\r\n',
      'ａｄａ＠ｇｍａｉｌ．ｃｏｍ',
      'a\u200Bda@gmail.com',
    ],
    ['ada@example.com', 'Ada+shop+2@EXAMPLE.com'],
    ['a.da@example.com'],
    ['zoë@bücher.example', 'zoe\u0308@xn--bcher-kva.example'],
    ['ada@icloud.com', 'ada+1@me.com'],
    ['ada@proton.me', 'a_d-a@pm.me'],
  ];
  const found = groups.map((spellings) => [...new Set(spellings.map(mailboxOf))]);
  assert.ok(
    found.every((mailboxes) => mailboxes.length === 1 && mailboxes[0]),
    JSON.stringify(found),
  );
  assert.equal(new Set(found.flat()).size, groups.length);
  const bad = ['', 'not an email', 'ada', 'ada@gmail', 'ada@gmail.com.', '"ada"@gmail.com', '+1@gmail.com', 'a@b@c.de'];
  for (const text of [...bad, 'Ada <ada@gmail.com>', 'a@x.de, b@x.de']) assert.equal(mailboxOf(text), undefined, text);
});

onEachDatabase((open) => {
  async function campaign(more, options) {
    const board = await open({ game: 'the-runner', goal: 2, ...more }, options);
    await board.addCoupons(codes(20));
    return {
      ...board,
      win: (email, details) => board.play(2, { fields: { email }, ...details }),
      held: (query = '') => ok(board.admin('GET', `/held-prizes${query}`)),
      erase: async (name) => ok(board.admin('DELETE', `/players/${(await board.find(name)).player}`)),
      /** Gives the answers of so many new players, one after another. */
      async crowd(count, details) {
        const answers = [];
        while (answers.length < count) answers.push(await board.play(2, { name: `P${answers.length}.`, ...details }));
        return answers;
      },
    };
  }

  test("a mailbox wins once. A second claimant keeps their score, is told why, and never sees the first one's code", async () => {
    const board = await campaign({ fields: ['Email'] });
    assert.equal((await board.win('ada@gmail.com')).coupon, 'CODE-0');
    for (const email of ['ada@gmail.com', 'ADA@gmail.com', 'a.da+2@gmail.com']) {
      const answer = await board.win(email);
      const { player } = answer;
      const told = [answer, await board.standing(player), await ok(board.post('prize', { player, email }))];
      assert.deepEqual(told.map(outcome), Array(3).fill('email-used'));
      assert.doesNotMatch(JSON.stringify(told), /CODE/);
    }
    assert.equal((await board.table()).length, 4);
    assert.equal((await board.win('bo@gmail.com')).coupon, 'CODE-1');
    assert.equal((await (await campaign({ fields: ['email'] })).win('ada@gmail.com')).coupon, 'CODE-0');
  });

  test('what is no address is refused, and leaves the ticket good', async () => {
    const board = await campaign({ fields: ['email'] });
    const run = board.runFor(await board.ticket(), 2);
    const refusal = await board.post('scores', { ...run, fields: { email: 'not an email' } });
    await refused(refusal, 422, 'fields', /email takes an email address/);
    assert.equal(refusal.body.reason, 'email');
    assert.equal((await ok(board.post('scores', { ...run, fields: { email: 'ada@example.com' } }))).coupon, 'CODE-0');
  });

  test('with no address the score counts, and the prize waits for one without costing a try', async () => {
    const board = await campaign({ fields: ['email'], tries: 2 });
    const [empty, none] = [await board.win(''), await board.play(2)];
    assert.deepEqual([empty, none, await board.standing(none.player)].map(outcome), Array(3).fill('needs-email'));
    assert.deepEqual([empty.rank, none.rank], [1, 2]);
    await board.addCoupons(['MORE']);
    assert.deepEqual((await ok(board.admin('GET', ''))).coupons, { left: 21, given: 0, waiting: 0 });

    const claim = (player, email) => board.post('prize', { player, email });
    await refused(claim(none.player, 'nobody'), 422, 'fields');
    assert.equal(outcome(await ok(claim(none.player, ''))), 'needs-email');
    const won = await ok(claim(none.player, 'none@example.com'));
    assert.deepEqual([won.coupon, won.triesLeft], ['CODE-0', 1]);
    assert.equal((await ok(claim(none.player, 'other@example.com'))).coupon, 'CODE-0');
    const later = await board.play(1, { player: empty.player, fields: { email: 'empty@example.com' } });
    assert.equal(later.coupon, 'CODE-1');
    await board.win('', { player: none.player });
    assert.deepEqual(
      (await board.exported()).map(({ email }) => email),
      ['empty@example.com', 'none@example.com'],
    );
    for (const player of [undefined, (await board.play(1)).player]) {
      await refused(claim(player, 'short@example.com'), 403, 'no-prize');
    }
  });

  test('the address that won cannot be changed, and being erased does not let it win again', async () => {
    const board = await campaign({ fields: ['email'] });
    const { player } = await board.win('ada@example.com', { name: 'First' });
    assert.equal((await board.win('other@example.com', { player, name: 'First' })).coupon, 'CODE-0');
    assert.equal(outcome(await board.win('ada@example.com')), 'email-used');
    assert.equal((await board.exported())[0].email, 'ada@example.com');
    await board.erase('First');
    assert.equal(outcome(await board.win('ada@example.com', { player })), 'email-used');
  });

  test('a mailbox that was erased before it got a coupon is free again', async () => {
    const board = await campaign({ fields: ['email'], couponsPerAddress: 0 });
    await board.win('ada@example.com', { name: 'Thief' });
    const { player } = await board.win('ada@example.com');
    await board.erase('Thief');
    assert.equal(outcome(await board.standing(player)), 'needs-email');
    assert.equal(outcome(await ok(board.post('prize', { player, email: 'ada@example.com' }))), 'held');
  });

  test('past five in a day from one network, winners wait until the owner releases them, singly or all', async () => {
    const board = await campaign();
    const answers = await board.crowd(9, { from });
    assert.deepEqual(answers.map(outcome), [...codes(5), ...Array(4).fill('held')]);
    assert.equal((await board.play(2, { from: '192.0.2.2' })).coupon, 'CODE-5');
    const waiting = answers.slice(5).map(({ player }) => player);
    const outcomes = async () => (await Promise.all(waiting.map((player) => board.standing(player)))).map(outcome);
    const decide = async (route, choice) => (await ok(board.admin('POST', `/held-prizes/${route}`, choice))).count;
    await board.addCoupons(['MORE']);
    assert.equal(outcome(await board.play(3, { player: waiting[0], name: 'P5.', from: '192.0.2.3' })), 'held');

    const { winners, latest } = await board.held();
    assert.deepEqual(
      winners.map(({ name }) => name),
      ['P5.', 'P6.', 'P7.', 'P8.'],
    );
    assert.equal((await board.find('P5.')).prizeHeld, true);
    const one = { player: winners[1].player };
    assert.deepEqual([await decide('release', one), await decide('release', one)], [1, 0]);
    assert.equal(await decide('bar', { player: winners[2].player }), 1);
    assert.deepEqual(await outcomes(), ['held', 'CODE-6', 'held', 'held']);

    await board.play(2, { from, name: 'Unseen' });
    await refused(board.admin('POST', '/held-prizes/release', {}), 400, 'bad-request', /player/);
    assert.equal(await decide('release', { upTo: latest }), 2);
    assert.deepEqual(await outcomes(), ['CODE-7', 'CODE-6', 'held', 'CODE-8']);
    assert.deepEqual(
      (await board.held()).winners.map(({ name }) => name),
      ['Unseen'],
    );
  });

  test('a long queue of held prizes comes in pages, and can be barred at once', async () => {
    const board = await campaign({ couponsPerAddress: 1 });
    await board.crowd(31);
    const [first, last] = [await board.held(), await board.held('?offset=500')];
    assert.deepEqual(
      [first.count, first.next, last.previous, last.next, last.winners[9].name],
      [30, 10, 10, null, 'P30.'],
    );
    assert.deepEqual(await ok(board.admin('POST', '/held-prizes/bar', { upTo: first.latest })), { count: 30 });
    assert.deepEqual([await board.table(), (await board.held()).count], [[[1, 'P0.', 2]], 0]);
  });

  test("the count outlasts a restart and an erasure, and begins again with the board's day", async () => {
    const settings = { couponsPerAddress: 2, timeZone: 'Europe/Berlin' };
    const before = await campaign(settings);
    await before.crowd(2, { from });
    for (const name of ['P0.', 'P1.']) await before.erase(name);
    const board = await campaign(settings, { id: before.id, at: '2027-03-03T22:55:00Z' });
    const { player, prizeState } = await board.play(2, { from });
    assert.equal(prizeState, 'held');
    board.clock.set('2027-03-03T23:00:00Z');
    assert.deepEqual((await board.crowd(3, { from })).map(outcome), ['CODE-2', 'CODE-3', 'held']);
    assert.equal(outcome(await board.standing(player)), 'held');
  });

  test('winning while the list is empty is no way round the count', async () => {
    const board = await open({ game: 'the-runner', goal: 2, couponsPerAddress: 1 });
    const answers = [await board.play(2), await board.play(2)];
    assert.deepEqual(answers.map(outcome), ['gone', 'held']);
    await board.addCoupons(codes(5));
    const standings = await Promise.all(answers.map(({ player }) => board.standing(player)));
    assert.deepEqual(standings.map(outcome), ['CODE-0', 'held']);
  });

  test("no network address is stored, nor an erased winner's, and the counts go after two days", async (t) => {
    const board = await campaign({ fields: ['email'] }, { at: '2027-05-01' });
    await board.win('erased@example.com', { from: '203.0.113.77', name: 'Erased' });
    await board.erase('Erased');
    const empty = await SQLITE.create();
    t.after(empty.drop);
    const tables = await withDatabase(empty.url, tablesOf);
    const rowsOf = (table) => withDatabase(board.url, (db) => db.selectFrom(table).selectAll().execute());
    let stored = '';
    for (const { name } of tables) stored += JSON.stringify(await rowsOf(name));
    assert.match(stored, /"uses":1/);
    assert.doesNotMatch(stored, /203\.0\.113|erased/i);
    await open({}, { at: '2027-05-03T01:00:00Z' });
    assert.deepEqual(await rowsOf('counters'), []);
  });
});
