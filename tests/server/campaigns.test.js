// Boards that are made, changed and deleted through the admin routes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sql } from 'kysely';
import { AS_ADMIN, ok, refused } from '../support/server/client.js';
import { withDatabase } from '../support/server/crowd.js';
import { onEachDatabase } from '../support/server/handler.js';

const game = 'bb-tan';
const TRIAL = `_${'0'.repeat(32)}`;

const rowsOf = (url, table, column, value) =>
  withDatabase(
    url,
    async (db) => (await sql`select * from ${sql.table(table)} where ${sql.ref(column)} = ${value}`.execute(db)).rows,
  );

onEachDatabase((open) => {
  test('a saved board is served at once, and after a restart', async () => {
    const { client } = await open();
    const board = await client.campaign('saved', { title: ' Frühling\r\n2027 ', lang: 'DE', tries: '2', prize: '' });
    await board.play(1);
    const again = (await open()).client.board('saved', game);
    const { title, lang, tries, prize, players } = await ok(again.get());
    assert.deepEqual([title, lang, tries, prize, players], ['Frühling 2027', 'de', 2, null, 1]);
  });

  test("a mistake is a 400 that names its field and changes nothing, and the file's board cannot be changed", async () => {
    const fixed = await open();
    const board = await fixed.client.campaign('wrong', { title: 'Kept' });
    const { status, body } = await board.admin('PUT', '', { game, title: 'Lost', tries: 0, terms: 'ftp://a' });
    assert.deepEqual([status, body.mistakes.map(({ field }) => field)], [400, ['tries', 'terms']]);
    assert.match(body.message, /^tries takes a whole number/);
    assert.equal((await ok(board.get())).title, 'Kept');
    await refused(fixed.client.admin('PUT', '/a.b', { game }), 400, 'bad-request', /^id is not/);
    await refused(fixed.client.admin('PUT', `/${TRIAL}`, { game }), 400, 'bad-request', /^id is not/);
    await refused(fixed.call('PUT', '/admin/boards/wrong', { game }), 401, 'admin-token');
    for (const [method, path] of [
      ['PUT', ''],
      ['DELETE', ''],
      ['POST', '/close'],
    ]) {
      await refused(fixed.admin(method, path, { game }), 409, 'fixed', /in the boards file/);
    }
  });

  test('a save can be sent again, and does not go over a change that its editor has not seen', async () => {
    const { client, call } = await open();
    const save = (title, headers) => call('PUT', '/admin/boards/shared', { game, title }, { ...AS_ADMIN, ...headers });
    const first = await ok(save('One', { 'if-none-match': '*' }));
    assert.deepEqual(await ok(save('One', { 'if-none-match': '*' })), first);
    await refused(save('Other', { 'if-none-match': '*' }), 412, 'changed');
    await ok(save('Two', { 'if-match': `"${first.version}"` }));
    await refused(save('Three', { 'if-match': `"${first.version}"` }), 412, 'changed');
    assert.equal((await ok(client.board('shared').get())).title, 'Two');
  });

  test('a change keeps every entry, and a run that began before it still counts under the new goal', async () => {
    const board = await (await open()).client.campaign('running', { goal: 1000, sharedCoupon: 'ALL' });
    await board.play(1, { name: 'Early' });
    const ticket = await board.ticket();
    const effects = (changes) => ok(board.admin('POST', '/check', { game, ...changes }));
    assert.deepEqual(await effects({ title: 'New' }), { exists: true, beginsNewRanking: false, entrants: 1 });
    assert.equal((await effects({ period: 'day' })).beginsNewRanking, true);
    await board.change({ goal: 2, settings: { difficulty: 'hard' } });
    assert.equal((await ok(board.post('scores', board.runFor(ticket, 2, { name: 'Late' })))).coupon, 'ALL');
    assert.deepEqual([await board.table(), (await board.exported()).length], [[], 2]);
    await board.change({});
    assert.deepEqual(
      (await board.table()).map(([, name]) => name),
      ['Late', 'Early'],
    );
  });

  test('only a winner is sent the shared coupon, and keeps the one that they won', async () => {
    const { client, call } = await open();
    const board = await client.campaign('one-code', { goal: 20, fields: ['email'] });
    const win = (email) => board.play(20, { fields: { email } });
    const waiting = await win('first@example.com');
    assert.equal(waiting.couponsGone, true);
    await board.change({ sharedCoupon: 'SECRET-1' });
    const loser = await board.play(1);
    const seen = [loser, await board.standing(loser.player), await win('First+2@example.com'), await board.ticket()];
    for (const path of [
      '/boards/one-code',
      '/boards/one-code/campaign',
      '/play/one-code',
      '/play/one-code?view=board',
    ]) {
      seen.push(await ok(call('GET', path)));
    }
    assert.doesNotMatch(JSON.stringify(seen), /SECRET/);
    await board.change({ sharedCoupon: 'SECRET-2' });
    assert.equal((await win('second@example.com')).coupon, 'SECRET-2');
    assert.equal((await board.standing(waiting.player)).coupon, 'SECRET-1');
    assert.deepEqual(
      (await board.exported())
        .map(({ coupon }) => coupon)
        .filter(Boolean)
        .sort(),
      ['SECRET-1', 'SECRET-2'],
    );
  });

  test('closing ends play at once, even of a board that has not opened, and keeps its entries', async () => {
    const { client } = await open();
    const running = await client.campaign('closing', { timeZone: 'Europe/Berlin', opens: '2027-03-01' });
    const upcoming = await client.campaign('never', { opens: '2027-04-01' });
    await running.play(1);
    for (const board of [running, upcoming, running]) {
      await ok(board.admin('POST', '/close'));
      await refused(board.post('tickets'), 403, 'closed');
    }
    assert.equal((await running.table()).length, 1);
  });

  test("deleting takes all of one board and nothing of another, and its id's next board begins empty", async () => {
    const { client, url, call } = await open();
    const [gone, kept] = [await client.campaign('gone', { goal: 1 }), await client.campaign('kept', { goal: 1 })];
    for (const board of [gone, kept]) {
      await board.addCoupons(Array.from({ length: 600 }, (_, index) => `C-${index}`));
      await board.play(1);
    }
    const ticket = await gone.ticket();
    const { token } = await ok(gone.admin('POST', '/token'));
    const [{ id: edition }] = await rowsOf(url, 'editions', 'board', 'gone');
    assert.equal((await ok(gone.admin('GET', '/settings'))).entrants, 1);
    await ok(gone.admin('DELETE', ''));
    for (const table of ['players', 'plays', 'winners', 'coupons', 'editions'])
      assert.deepEqual(await rowsOf(url, table, 'board', 'gone'), []);
    for (const table of ['tickets', 'entries', 'tallies'])
      assert.deepEqual(await rowsOf(url, table, 'edition', edition), []);
    assert.deepEqual(
      (await kept.exported()).map(({ coupon }) => coupon),
      ['C-0'],
    );

    await gone.change({});
    await refused(gone.post('scores', gone.runFor(ticket, 1)), 404, 'ticket');
    await refused(
      call('GET', '/admin/boards/gone', undefined, { authorization: `Bearer ${token}` }),
      401,
      'admin-token',
    );
  });

  test('a deletion that was cut short passes no entrant on', async () => {
    const { client, url } = await open();
    const board = await client.campaign('half');
    await board.play(1);
    await withDatabase(url, (db) => sql`update campaigns set expires_at = 0 where id = 'half'`.execute(db));
    await refused(board.get(), 404, 'not-found');
    await board.change({});
    assert.deepEqual(await board.exported(), []);
  });

  test('a trial plays before the opening, gives a sample, touches no campaign, and goes after a day', async () => {
    const { client, call, url } = await open();
    const config = { game, goal: 2, opens: '2027-04-01', tokenSecret: 's'.repeat(32), couponsPerAddress: 0 };
    const board = await client.campaign('later', config);
    await board.addCoupons(['REAL']);
    await ok(call('PUT', `/admin/trials/${TRIAL}?face=during&of=later`, config, AS_ADMIN));
    assert.equal((await client.board(TRIAL, game).play(2)).coupon, 'SAMPLE-CODE');
    const [{ coupons }, { days }] = [await ok(board.admin('GET', '')), await board.report()];
    assert.deepEqual([coupons, days, await board.exported()], [{ left: 1, given: 0, waiting: 0 }, [], []]);
    assert.ok(!JSON.stringify(await ok(client.admin('GET', ''))).includes(TRIAL));
    await refused(call('PUT', '/admin/trials/later?face=during', config, AS_ADMIN), 400, 'bad-request');

    await refused((await open({}, { at: '2027-03-05' })).client.board(TRIAL).get(), 404, 'not-found');
    assert.deepEqual(await rowsOf(url, 'players', 'board', TRIAL), []);
  });

  test("a board's token sees and moderates that board alone, until it is replaced", async () => {
    const fixed = await open();
    const { client, call } = fixed;
    const [own, other] = [await client.campaign('own'), await client.campaign('other')];
    await Promise.all([own.play(1, { name: 'Mine' }), other.play(1, { name: 'Theirs' })]);
    const [mine, theirs] = [await own.find('Mine'), await other.find('Theirs')];
    const { token } = await ok(own.admin('POST', '/token'));
    const asClient = (method, path, body) => call(method, `/admin${path}`, body, { authorization: `Bearer ${token}` });

    assert.deepEqual(
      (await ok(asClient('GET', '/boards'))).boards.map(({ id }) => id),
      ['own'],
    );
    assert.match(await ok(asClient('GET', '/boards/own/export.csv')), /Mine/);
    await ok(asClient('PUT', `/boards/own/entries/${mine.id}/hidden`, { hidden: true }));
    for (const id of ['other', 'missing', fixed.id]) {
      for (const path of ['', '/', '/export.csv', '/entries', '/settings'])
        await refused(asClient('GET', `/boards/${id}${path}`), 404, 'not-found');
      for (const method of ['PUT', 'DELETE'])
        await refused(asClient(method, `/boards/${id}`, { game }), 404, 'not-found');
    }
    for (const [method, path, body] of [
      ['GET', `/entries/${theirs.id}/replay`],
      ['PUT', `/entries/${theirs.id}/hidden`, { hidden: true }],
      ['PUT', `/players/${theirs.player}/barred`, { barred: true }],
      ['DELETE', `/players/${theirs.player}`],
    ]) {
      await refused(asClient(method, `/boards/own${path}`, body), 404, 'not-found');
    }
    assert.deepEqual((await ok(asClient('GET', `/boards/own/entries?search=${theirs.player}`))).entries, []);
    const { editions } = await ok(other.admin('GET', ''));
    assert.doesNotMatch(await ok(asClient('GET', `/boards/own/export.csv?edition=${editions[0].id}`)), /Theirs/);
    assert.deepEqual((await ok(asClient('GET', `/boards/own/entries?edition=${editions[0].id}`))).entries, []);
    assert.deepEqual(await other.find('Theirs'), theirs);
    for (const route of [
      'PUT /boards/own',
      'DELETE /boards/own',
      'GET /boards/own/settings',
      'GET /boards/own/answered',
      'POST /boards/own/token',
      'POST /boards/own/close',
      'POST /files',
      `PUT /trials/${TRIAL}`,
    ]) {
      await refused(asClient(...route.split(' ')), 403, 'admin-only');
    }
    await ok(own.admin('POST', '/token'));
    await refused(asClient('GET', '/boards'), 401, 'admin-token');
  });

  test('a file lasts while a board uses it, and for a month after', async () => {
    const { client, call } = await open();
    const upload = async (text) =>
      (await ok(call('POST', '/admin/files', text, { ...AS_ADMIN, 'content-type': 'image/png' }))).path;
    const [used, unused] = [await upload('used'), await upload('unused')];
    const board = await client.campaign('filed', { look: { 'logo-src': used } });
    const statusesAt = async (at) => {
      const later = await open({}, { at });
      return [(await later.call('GET', `/${used}`)).status, (await later.call('GET', `/${unused}`)).status];
    };
    assert.deepEqual(
      [await statusesAt('2027-03-30'), await statusesAt('2027-06-01')],
      [
        [200, 200],
        [200, 404],
      ],
    );
    await refused(
      board.admin('PUT', '', { game, look: { 'logo-src': unused } }),
      400,
      'bad-request',
      /^look.logo-src names a file that is not/,
    );
  });

  test('/health says whether the database answers', async (t) => {
    t.mock.method(console, 'error', () => {});
    const { call, url } = await open();
    const rename = (from, to) => withDatabase(url, (db) => sql.raw(`alter table ${from} rename to ${to}`).execute(db));
    assert.deepEqual(await ok(call('GET', '/health')), { ok: true });
    await rename('secrets', 'away');
    const { status, body } = await call('GET', '/health').finally(() => rename('away', 'secrets'));
    assert.deepEqual([status, body], [503, { ok: false, message: 'The database does not answer.' }]);
  });
});
