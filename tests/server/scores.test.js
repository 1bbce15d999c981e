import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { test } from 'node:test';
import { sign } from 'hono/jwt';
import { openDatabase } from '../../integrations/server/src/db/open.ts';
import { TAGS } from '../../scripts/games.js';
import { createRun, verifyReplay } from '../../src/rules.ts';
import { ok, refused } from '../support/server/client.js';
import { onEachDatabase } from '../support/server/handler.js';

/** A token as a site in another language signs it, whose claims JavaScript could not write. */
function signText(claims, secret) {
  const body = ['{"alg":"HS256","typ":"JWT"}', claims].map((part) => Buffer.from(part).toString('base64url')).join('.');
  return `${body}.${createHmac('sha256', secret).update(body).digest('base64url')}`;
}

onEachDatabase((open) => {
  test("a ticket has its own seed, every setting and the board's revision, and the player is never listed", async () => {
    const board = await open({ settings: { difficulty: 'Hard' }, tries: 2 });
    const first = await board.ticket();
    const second = await board.ticket({ player: first.player });
    assert.deepEqual(first.settings, { difficulty: 'hard', speed: 1 });
    assert.equal(first.revision, createRun('blappy-fird').revision);
    assert.equal(first.expires, '2027-03-04T12:00:00.000Z');
    assert.deepEqual([first.triesLeft, second.triesLeft, second.player], [1, 0, first.player]);
    assert.notEqual(first.seed, second.seed);
    await ok(board.post('scores', board.runFor(first, 1)));
    const seen = JSON.stringify([await ok(board.get()), await board.exported()]);
    assert.ok(!seen.includes(first.player.split('.')[0]));
    assert.notEqual((await board.ticket({ player: 'chosen.by-me' })).player.split('.')[0], 'chosen');
  });

  test('the score is worked out from the replay, in every game, whatever number is sent', async () => {
    for (const game of TAGS) {
      const board = await open({ game });
      const run = board.runFor(await board.ticket(), 2, { score: 999_999 });
      const { score } = verifyReplay(run.replay);
      assert.equal((await ok(board.post('scores', run))).score, score);
      assert.deepEqual(await board.table(), [[1, 'Ada', score]]);
    }
  });

  test('sent again, even after others pass it and its ticket expires, a score gives the same answer', async () => {
    const board = await open({ ticketMinutes: 10 });
    const run = board.runFor(await board.ticket(), 1);
    const first = await ok(board.post('scores', run));
    await board.play(2, { name: 'Bo' });
    board.clock.now += 3_600_000;
    assert.deepEqual(await ok(board.post('scores', { ...run, replay: ` ${run.replay}\r\n` })), first);
    assert.equal((await board.table()).length, 2);
  });

  test('among scores that arrive together, a refused one spoils no other', async () => {
    const board = await open({ game: 'the-runner' });
    const names = ['A', '\0', 'B', undefined, 'C'];
    const runs = [];
    for (const name of names) runs.push(board.runFor(await board.ticket(), 9 - runs.length, { name }));
    const answers = await Promise.all(runs.map((run) => board.post('scores', run)));
    assert.deepEqual(
      answers.map(({ body }) => body.score ?? body.code),
      [9, 'name', 7, 'name-needed', 5],
    );
    assert.deepEqual(await board.table(), [
      [1, 'A', 9],
      [2, 'B', 7],
      [3, 'C', 5],
    ]);
  });

  test('a player has one row: the best, and between equals the earlier. Zero is not listed', async () => {
    const board = await open();
    const { player } = await board.play(1);
    await board.play(2, { name: 'Bo' });
    assert.equal((await board.play(2, { player })).rank, 2);
    const bo = (await board.play(3, { name: 'Cy' })).player;
    await board.play(3, { name: 'Di' });
    assert.equal((await board.play(3, { player: bo, name: undefined })).rank, 1);
    const worse = await board.play(1, { player });
    assert.deepEqual([worse.score, worse.best, worse.rank], [1, 2, 4]);
    assert.equal((await board.play(0, { name: undefined })).rank, null);
    assert.deepEqual(await board.table(), [
      [1, 'Cy', 3],
      [2, 'Di', 3],
      [3, 'Bo', 2],
      [4, 'Ada', 2],
    ]);
    assert.deepEqual(await board.table('?limit=1&offset=2&period='), [[3, 'Bo', 2]]);
  });

  test('a standing has the row with its neighbours, the tries and what is still to ask', async () => {
    const board = await open({ game: 'the-runner', tries: 3, fields: ['email'] });
    const stranger = await board.standing();
    assert.deepEqual(
      [stranger.triesLeft, stranger.needsName, stranger.needsFields, stranger.entry],
      [3, true, true, null],
    );
    for (const score of [8, 7, 6, 5, 3, 2, 2]) await board.play(score, { name: `N${score}` });
    const { player } = await board.play(4);
    const own = await board.standing(player);
    assert.deepEqual(
      own.around.map(({ rank, name }) => `${rank} ${name}`),
      ['3 N6', '4 N5', '5 Ada', '6 N3', '7 N2'],
    );
    assert.deepEqual([own.entry.rank, own.triesLeft, own.needsName, own.needsFields], [5, 2, false, true]);
    await board.play(2, { player, fields: { email: 'ada@example.com' } });
    assert.equal((await board.standing(player)).needsFields, false);
  });

  test('the goal takes one coupon a player, says when they run out, and a refill serves those who wait', async () => {
    const board = await open({ goal: 2 });
    await board.addCoupons(['ONE']);
    const short = await board.play(1);
    assert.ok(!('coupon' in short || 'couponsGone' in short));
    const { player, coupon } = await board.play(2, { player: short.player });
    assert.deepEqual([coupon, (await board.play(3, { player })).coupon], ['ONE', 'ONE']);
    const [late, later] = [await board.play(2), await board.play(2)];
    assert.deepEqual([late.coupon, late.couponsGone], [undefined, true]);
    assert.deepEqual(await board.addCoupons(['ONE', 'TWO', 'TWO']), { added: 1, known: 2 });
    board.clock.set('2027-06-01');
    const standings = await Promise.all([player, late.player, later.player].map((one) => board.standing(one)));
    assert.deepEqual(
      standings.map((one) => one.coupon ?? one.couponsGone),
      ['ONE', 'TWO', true],
    );
  });

  test('other settings begin another table, an old ticket goes to the old one, and going back finds it', async () => {
    const easy = await open({ settings: { difficulty: 'easy' } });
    await easy.play(2);
    const late = easy.runFor(await easy.ticket(), 1, { name: 'Late' });
    const hard = await open({ settings: { difficulty: 'hard' } }, { id: easy.id, at: '2027-03-03T13:00:00Z' });
    await ok(hard.post('scores', late));
    assert.deepEqual(await hard.table(), []);
    assert.equal((await hard.exported()).length, 2);
    const again = await open({ settings: { speed: '1,0', difficulty: ' EASY' } }, { id: easy.id });
    assert.deepEqual(await again.table(), [
      [1, 'Ada', 2],
      [2, 'Late', 1],
    ]);
    assert.deepEqual(await (await open({ game: 'bb-tan' }, { id: easy.id })).table(), []);
  });

  test('a board keeps the revision that it began with, also when its settings change', async () => {
    const begun = await open();
    const db = await openDatabase(begun.url);
    const beganWith = (revision) =>
      db.updateTable('editions').set({ revision }).where('board', '=', begun.id).execute();
    await beganWith(999);
    await assert.rejects(open({}, { id: begun.id }), /revision 999 of blappy-fird, which needs a newer release/);
    await beganWith(1).finally(() => db.destroy());
    const board = await open({ settings: { difficulty: 'easy' } }, { id: begun.id });
    assert.equal((await board.ticket()).revision, 1);
    assert.equal((await board.play(1)).rank, 1);
  });

  test('a run can be watched, but where it could be copied only once no ticket of its period is left', async () => {
    const watch = async (board, query) => board.get(`/entries/${(await ok(board.get(query))).entries[0].id}/replay`);
    const seeded = await open();
    await seeded.play(2);
    assert.equal(verifyReplay((await ok(watch(seeded))).replay).score, 2);

    const birds = await open({ game: 'python-birds', period: 'day' });
    await birds.play(1);
    assert.equal((await ok(birds.get())).replays, false);
    birds.clock.set('2027-03-04T00:59:59Z');
    await refused(watch(birds, '?period=2027-03-03'), 403, 'private');
    await ok(birds.admin('GET', `/entries/${(await birds.find('Ada')).id}/replay`));
    birds.clock.set('2027-03-04T01:00:00Z');
    await ok(watch(birds, '?period=2027-03-03'));
  });

  test("with the site's token an account is one player, on any device", async () => {
    const tokenSecret = 'a secret that the site and the board share';
    const board = await open({ tokenSecret, tries: 2 });
    const exp = board.clock.now / 1000 + 3600;
    const { player } = await board.play(1, { token: await sign({ sub: 42, exp }, tokenSecret) });
    const token = await sign({ sub: '42' }, tokenSecret);
    await board.play(2, { token });
    await refused(board.post('tickets', { token, player: 'another' }), 403, 'no-tries');
    assert.equal((await board.standing(undefined, { token })).entry.score, 2);
    assert.deepEqual(
      (await board.exported()).map(({ account }) => account),
      ['42'],
    );

    const unsigned = `${btoa('{"alg":"none","typ":"JWT"}')}.${token.split('.')[1]}.`;
    for (const [bad, why] of [
      [undefined, /Sign in/],
      ['text', /not a JWT/],
      [unsigned, /not a JWT/],
      [await sign({ sub: '7' }, 'another secret'), /not a JWT/],
      [await sign({ sub: '7', exp: exp - 7200 }, tokenSecret), /expired/],
      [await sign({ sub: '7', nbf: exp }, tokenSecret), /not valid yet/],
      [await sign({}, tokenSecret), /sub/],
    ]) {
      await refused(board.post('tickets', { token: bad, player }), 401, 'token', why);
    }
  });

  test('accounts whose numbers differ beyond 2^53 are two, and a secret may hold any word', async () => {
    for (const tokenSecret of [
      'the PUBLIC site and the board share this',
      'a PRIVATE secret of the site and the board',
    ]) {
      const board = await open({ tokenSecret });
      const play = (score, claims) => board.play(score, { token: signText(claims, tokenSecret) });
      await play(3, '{"sub":9007199254740992}');
      await play(1, '{"note":"say \\"1234567890123456789\\"","sub": 9007199254740993,"x":{"sub":1}}');
      await play(2, '{"sub":"9007199254740993"}');
      assert.deepEqual(
        (await board.exported()).map(({ account, score }) => [account, score]),
        [
          ["'9007199254740992", '3'],
          ["'9007199254740993", '2'],
        ],
      );
      await refused(board.post('tickets', { token: signText('{"sub":1e17}', tokenSecret) }), 401, 'token', /sub/);
    }
  });

  test('a doubtful name keeps its score and waits for the owner', async () => {
    const board = await open();
    const names = ['Dick van Dyke', 'Kike García', 'Arschloch', 'connard', 'Hitler'];
    for (const name of names) assert.equal((await board.play(1, { name })).nameState, 'held');
    assert.deepEqual(new Set((await board.table()).map(([, name]) => name)), new Set([null]));
    const { held } = await ok(board.admin('GET', ''));
    assert.deepEqual(held.map(({ name }) => name).sort(), [...names].sort());
  });

  test('a board may be cached and revalidated, and a standing may not', async () => {
    const board = await open();
    const { headers } = await board.get();
    assert.equal(headers.get('cache-control'), 'public, max-age=5');
    const again = () => board.get('', { 'if-none-match': headers.get('etag') });
    const unchanged = await again();
    assert.deepEqual([unchanged.status, unchanged.headers.get('access-control-allow-origin')], [304, '*']);
    await board.play(1);
    assert.equal((await again()).status, 200);
    assert.equal((await board.post('standing')).headers.get('cache-control'), 'no-store');
  });
});
