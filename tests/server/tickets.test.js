// A request for a ticket can be repeated.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ok, refused } from '../support/server/client.js';
import { onEachDatabase } from '../support/server/handler.js';

const request = 'a-request-of-one-device';
const other = 'a-request-of-another';

onEachDatabase((open) => {
  const spent = async (board) => (await board.report()).days.map(({ plays }) => plays);

  test('a repeated request gets the same ticket and player, at once or later, and costs one try', async () => {
    const board = await open({ tries: 1 });
    const [first, ...repeats] = await Promise.all([1, 2, 3, 4].map(() => board.ticket({ request })));
    repeats.push(await board.ticket({ request, player: first.player }));
    assert.deepEqual(repeats, Array(4).fill(first));
    assert.deepEqual(await spent(board), [1]);
    await refused(board.post('tickets', { request: other, player: first.player }), 403, 'no-tries');

    const isWaiting = async (request) => (await board.standing(first.player, { request })).ticketWaiting;
    assert.deepEqual([await isWaiting(request), await isWaiting(other)], [true, false]);
    await ok(board.post('scores', board.runFor(first, 1)));
    assert.deepEqual([await board.ticket({ request }), await isWaiting(request)], [first, false]);
  });

  test("one player's request never leads to another's ticket, and a short one is refused", async () => {
    const board = await open();
    const [ada, bo] = [await board.ticket({ request }), await board.ticket({ request: other })];
    const copied = await board.ticket({ request, player: bo.player });
    assert.deepEqual([copied.player === ada.player, copied.ticket === ada.ticket], [false, false]);
    await refused(board.post('tickets', { request: '1' }), 400, 'bad-request', /request.*16 to 64/);
  });

  test('an unused ticket that has grown old is replaced once, for nothing on the day that it was paid for', async () => {
    const board = await open({ tries: 1, ticketMinutes: 60 });
    const old = await board.ticket({ request });
    board.clock.set('2027-03-03T12:31:00Z');
    const [renewed, again] = await Promise.all([board.ticket({ request }), board.ticket({ request })]);
    assert.deepEqual([renewed.expires, again, await spent(board)], ['2027-03-03T13:31:00.000Z', renewed, [1]]);
    await refused(board.post('scores', board.runFor(old, 1)), 422, 'seed');

    board.clock.set('2027-03-04T09:00:00Z');
    assert.equal((await board.standing(old.player, { request })).ticketWaiting, false);
    const nextDay = await board.ticket({ request });
    assert.deepEqual(await spent(board), [1, 1]);
    await ok(board.post('scores', board.runFor(nextDay, 1)));
  });

  test('an unused ticket follows a change to the board, for nothing', async () => {
    const before = await open({ tries: 1 });
    await before.ticket({ request });
    const board = await open({ tries: 1, settings: { difficulty: 'easy' } }, { id: before.id });
    await ok(board.post('scores', board.runFor(await board.ticket({ request }), 2)));
    assert.deepEqual([await board.table(), await spent(board)], [[[1, 'Ada', 2]], [1]]);
  });
});
