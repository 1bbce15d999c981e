// The fields that a board declares, consents, and a player's own erasure.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sign } from 'hono/jwt';
import { ok, refused } from '../support/server/client.js';
import { onEachDatabase } from '../support/server/handler.js';

const WORDS = '=Ich stimme zu, "gern"; <b>wirklich</b>.';
const consent = { name: 'news', type: 'consent', label: WORDS };
const fields = [
  { name: 'mail', type: 'email', required: true },
  { name: 'phone', type: 'tel' },
  { name: 'shop', type: 'select', options: ['Köln', 'Bonn'] },
  { ...consent, required: true },
];
const GOOD = { mail: 'ada@example.com', news: true };

onEachDatabase((open) => {
  test('a refusal names its field and leaves the ticket unused', async () => {
    const board = await open({ game: 'bb-tan', fields });
    const run = board.runFor(await board.ticket(), 1);
    for (const [sent, field, reason] of [
      [undefined, 'mail', 'required'],
      [{ ...GOOD, mail: ' ' }, 'mail', 'required'],
      [{ ...GOOD, mail: 'ada@' }, 'mail', 'email'],
      [{ ...GOOD, phone: 'call me' }, 'phone', 'tel'],
      [{ ...GOOD, shop: 'Paris' }, 'shop', 'select'],
      [{ ...GOOD, news: false }, 'news', 'required'],
      [{ ...GOOD, news: '' }, 'news', 'required'],
      [{ ...GOOD, news: 'nein' }, 'news', 'consent'],
    ]) {
      const { status, body } = await board.post('scores', { ...run, fields: sent });
      assert.deepEqual([status, body.code, body.field, body.reason], [422, 'fields', field, reason]);
    }
    await ok(
      board.post('scores', {
        ...run,
        fields: { MAIL: ' ada@example.com', phone: '\u202a＋49 (0)221 12–34\u202c', shop: 'KÖLN ', news: 'On' },
      }),
    );
    const [{ mail, phone, shop, news }] = await board.exported();
    assert.deepEqual([mail, phone, shop, news], ['ada@example.com', "'+49 (0)221 12–34", 'Köln', 'yes']);
  });

  test('an address wins once under any name of field', async () => {
    const board = await open({ game: 'bb-tan', fields, goal: 1, sharedCoupon: 'ALL' });
    assert.equal((await board.play(1, { fields: GOOD })).coupon, 'ALL');
    assert.equal((await board.play(1, { fields: { ...GOOD, mail: 'ADA+x@example.com' } })).prizeState, 'email-used');
  });

  test('a consent keeps the words that were shown and its first time, whatever becomes of the label', async () => {
    const { client, clock } = await open();
    const board = await client.campaign('agreed', { fields: [consent], timeZone: 'Europe/Berlin' });
    const { player } = await board.play(1, { name: 'Ada', fields: { news: true } });
    const first = ['yes', `'${WORDS}`, '2027-03-03 13:02:00'];
    const recorded = async (name) => {
      const row = (await board.exported()).find((row) => row.name === name);
      return [row.news, row['news words'], row['news time']];
    };
    await board.play(1, { player, fields: { news: true } });
    await board.change({ fields: [{ ...consent, label: 'Other words' }] });
    clock.set('2027-03-04T12:00:00Z');
    await board.play(1, { name: 'Slow', fields: { news: true }, shown: { news: 'As it stood' } });
    await board.play(1, { name: 'Wary', fields: { news: false } });
    assert.deepEqual(await recorded('Ada'), first);
    assert.deepEqual(await recorded('Slow'), ['yes', 'As it stood', '2027-03-04 13:02:00']);
    assert.deepEqual(await recorded('Wary'), ['no', '', '']);
    await board.change({ fields: [] });
    assert.deepEqual(await recorded('Ada'), first);
    await board.change({});
    await board.play(1, { player, fields: { news: false } });
    assert.deepEqual(await recorded('Ada'), ['no', '', '']);
  });

  test('a field that becomes required is asked of earlier players, winners too, and nothing else is', async () => {
    const board = await (
      await open()
    ).client.campaign('grown', { goal: 1, sharedCoupon: 'ALL', fields: ['email', 'news'] });
    const { player } = await board.play(1, { fields: { email: 'ada@example.com', news: 'yes' } });
    await board.change({ fields: [...fields, 'email'].toReversed() });
    const { needsFields, answered } = await board.standing(player);
    assert.deepEqual([needsFields, answered], [true, ['email']]);
    await board.change({ fields });
    assert.equal((await board.play(1, { player, fields: GOOD })).coupon, 'ALL');
    assert.equal((await board.standing(player)).needsFields, false);
  });

  test('a player erases their own details, which gives no fresh try, second prize or end of a bar', async () => {
    const tokenSecret = 's'.repeat(32);
    const board = await open({ game: 'bb-tan', fields, goal: 1, tries: 2, tokenSecret });
    await board.addCoupons(['ONE', 'TWO', 'THREE']);
    const [token, other] = await Promise.all(['ada', 'bo'].map((sub) => sign({ sub }, tokenSecret)));
    await board.play(1, { token, fields: GOOD });
    await board.play(1, { token: other, name: 'Bo', fields: { ...GOOD, mail: 'bo@example.com' } });
    await refused(board.post('erase'), 401, 'token');
    for (let time = 0; time < 2; time++) {
      const { name, entry, needsName, triesLeft, coupon } = await ok(board.post('erase', { token }));
      assert.deepEqual([name, entry, needsName, triesLeft, coupon], [null, null, true, 1, 'ONE']);
    }
    assert.deepEqual(
      (await board.exported()).map(({ name }) => name),
      ['Bo'],
    );
    assert.equal((await board.play(1, { token, fields: { ...GOOD, mail: 'new@example.com' } })).coupon, 'ONE');

    await ok(board.admin('PUT', `/players/${(await board.find('Bo')).player}/barred`, { barred: true }));
    await ok(board.post('erase', { token: other }));
    assert.equal(await board.find('bo@example.com'), undefined);
    await refused(board.post('tickets', { token: other }), 403, 'barred');
  });
});
