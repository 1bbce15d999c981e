// The route that takes a list of coupons.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ok, refused } from '../support/server/client.js';
import { onEachDatabase } from '../support/server/handler.js';
import { until } from '../support/until.js';

const codes = (count) => Array.from({ length: count }, (_, index) => `CODE-${index}`);

onEachDatabase((open) => {
  const countsOf = async (board) => (await ok(board.admin('GET', ''))).coupons;

  test('every code of a list is taken as it is, in its order', async () => {
    const board = await open({ goal: 1 });
    const list = ['AAA', 'GIFTCODE', 'code', '007', '12E34', '1234567890123450', '1234567890123457'];
    assert.deepEqual(await board.addCoupons([...list, '\uFEFF AAA\u200B\r\n']), { added: 7, known: 1 });
    for (const code of list.slice(0, 4)) assert.equal((await board.play(1)).coupon, code);
  });

  test('a list that is damaged or too long is refused whole, with the cause', async () => {
    const board = await open({ goal: 1 });
    const send = (body) => board.admin('POST', '/coupons', body);
    for (const body of ['AAA\nBBB', ['AAA'], { codes: 'AAA' }, 'null']) {
      await refused(send(body), 400, 'bad-request', /"codes"/);
    }
    for (const [bad, cause] of [
      [['1,23457E+15'], /rounded a code to 1,23457E\+15/],
      [['1.23457e+15'], /rounded/],
      [['1E+15'], /rounded/],
      [['1,23457E15'], /rounded/],
      [['1,23457E+15,10'], /rounded/],
      [['1234567890123450', '2234567890123450', '3234567890123450'], /rounded/],
      [['123456789012345000'], /rounded/],
      [[1234567890123456], /text in quotes/],
      [[' '], /not a code/],
      [['A\nB'], /one line/],
      [['GR\uFFFDN'], /readable/],
      [['x'.repeat(201)], /200/],
      [Array(100_000).fill(1), /up to 100,000/],
    ]) {
      await refused(send({ codes: ['GOOD', ...bad] }), 422, 'coupons', cause);
    }
    await refused(send({ codes: [] }), 422, 'coupons', /no coupon/);
    await refused(send({ codes: Array(2_000_000).fill('A') }), 413, 'too-large');
    assert.equal((await countsOf(board)).left, 0);
  });

  test('the board is read and won while a long list goes in, and while it is taken back', async () => {
    const board = await open({ goal: 1 });
    const run = board.runFor(await board.ticket(), 1);
    await board.play(1);
    const isPartly = async () => countsOf(board).then(({ left }) => left > 0 && left < 19_000);
    const adding = board.addCoupons(codes(20_000));
    await until(isPartly);
    assert.equal((await ok(board.post('scores', run))).coupon, 'CODE-1');
    assert.deepEqual(await adding, { added: 20_000, known: 0 });
    const dropping = ok(board.admin('DELETE', '/coupons'));
    await until(isPartly);
    await dropping;
    assert.deepEqual(await countsOf(board), { left: 0, given: 2, waiting: 0 });
  });
});
