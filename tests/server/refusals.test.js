import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { STATUSES } from '../../integrations/server/src/refusal.ts';
import { readReplay, writeReplay } from '../../src/engine/replay.ts';
import { GAMES } from '../../src/games/list.ts';
import { RETRIED_AFTER_FORM, RETRIED_LATER } from '../../src/leaderboard/boards/score-sender.ts';
import { ADMIN_TOKEN, ok, refused, replayFor } from '../support/server/client.js';
import { onEachDatabase } from '../support/server/handler.js';

const manual = readFileSync(new URL('../../docs/server-reference.md', import.meta.url), 'utf8');

test("the manual's rule for sending a score again is the element's", () => {
  const codesFor = (action) => new RegExp(`^\\| ${action} \\|([^|]*)`, 'm').exec(manual)[1].match(/[\w-]+(?=`)/g);
  // `away` is the element's own word for no answer, which the manual describes.
  assert.deepEqual(['away', ...codesFor('Send it again later')], RETRIED_LATER);
  assert.deepEqual(codesFor('Ask the player, then send it again'), RETRIED_AFTER_FORM);
});

test('the manual lists every code under its status', () => {
  for (const [code, status] of Object.entries(STATUSES)) {
    assert.match(manual, new RegExp(`^\\| ${status} +\\|[^|]*\`${code}\``, 'm'));
  }
});

onEachDatabase((open) => {
  test("a run that is not the ticket's is refused, and leaves the ticket good", async () => {
    const board = await open({ settings: { difficulty: 'hard' } });
    const [ticket, other] = [await board.ticket(), await board.ticket()];
    const run = board.runFor(ticket, 1);
    const send = (replay) => board.post('scores', { ...run, replay });
    const played = (changes) => send(replayFor('blappy-fird', ticket, 1, changes));
    const altered = (changes) => send(writeReplay({ ...readReplay(run.replay), ...changes }));
    await refused(send(board.runFor(other, 1).replay), 422, 'seed', /not played with this ticket/);
    await refused(played({ difficulty: 'easy' }), 422, 'settings', /difficulty/);
    await refused(played({ speed: 0.5 }), 422, 'settings', /speed/);
    await refused(altered({ revision: ticket.revision - 1 }), 422, 'revision');
    await refused(send(replayFor('bb-tan', ticket, 2, { revision: 1 })), 422, 'game');
    await refused(altered({ work: 50_000_001 }), 422, 'limit', /work/);
    await refused(send(run.replay.slice(0, -3)), 422, 'replay', /cut or altered/);
    await refused(send('9999'), 422, 'replay');
    assert.deepEqual(await board.table(), []);
    await ok(send(run.replay));
    await refused(send(board.runFor(ticket, 2).replay), 409, 'ticket-used');
  });

  test('a ticket that is made up, of another board or expired', async () => {
    const [board, other] = [await open({ ticketMinutes: 5 }), await open()];
    const run = board.runFor(await board.ticket(), 1);
    await refused(board.post('scores', { ...run, ticket: 'made-up' }), 404, 'ticket');
    await refused(other.post('scores', run), 404, 'ticket');
    board.clock.set('2027-03-03T12:05:00Z');
    await refused(board.post('scores', run), 410, 'expired');
    const weeksLater = await open({}, { id: board.id, at: '2027-03-11' });
    await refused(weeksLater.post('scores', run), 404, 'ticket');
  });

  test("a run of reflexes that is faster than time, at the board's speed", async () => {
    for (const speed of [0.5, 2]) {
      const board = await open({ settings: { speed } });
      const dealt = board.clock.now;
      const run = board.runFor(await board.ticket(), 3);
      const ms = Math.ceil((readReplay(run.replay).ticks * GAMES['blappy-fird'].tickMs) / speed);
      board.clock.now = dealt + Math.floor(0.8 * ms);
      await refused(board.post('scores', run), 422, 'too-fast');
      board.clock.now = dealt + ms;
      await ok(board.post('scores', run));
    }
  });

  test('a board that is not open yet, or has closed', async () => {
    const schedule = { period: 'day', timeZone: 'Europe/Berlin', opens: '2027-03-01', closes: '2027-03-14' };
    const board = await open(schedule, { at: '2027-02-28T22:59:59Z' });
    const shown = async () => ok(board.get()).then(({ state, period }) => `${state} ${period}`);
    await refused(board.post('tickets'), 403, 'not-open', /2027-03-01/);
    assert.equal(await shown(), 'upcoming 2027-03-01');
    board.clock.set('2027-02-28T23:00:00Z');
    await board.ticket();
    board.clock.set('2027-03-14T22:59:59Z');
    const [inTime, tooLate] = [await board.ticket(), await board.ticket()];
    await ok(board.post('scores', board.runFor(inTime, 1)));
    await refused(board.post('tickets'), 403, 'closed');
    board.clock.set('2027-03-15T00:00:00Z');
    await refused(board.post('scores', board.runFor(tooLate, 1)), 403, 'closed');
    assert.equal(await shown(), 'closed 2027-03-14');
    assert.deepEqual(await board.table(), [[1, 'Ada', 1]]);
  });

  test('a foreign origin, which spends no try', async () => {
    const board = await open({ tries: 2 }, { origins: ['HTTPS://Shop.example/'] });
    const { player } = await board.ticket();
    for (const origin of ['https://evil.example', 'https://shop.example.evil.example', 'http://shop.example', 'null']) {
      await refused(board.post('tickets', { player }, { origin }), 403, 'origin');
    }
    const origin = 'https://shop.example';
    const preflight = await board.call('OPTIONS', `/boards/${board.id}/tickets`, undefined, { origin });
    const dealt = await board.post('tickets', { player }, { origin });
    const refusal = await board.post('tickets', { player }, { origin });
    assert.deepEqual([preflight.status, dealt.status, refusal.status], [204, 200, 403]);
    for (const { headers } of [preflight, dealt, refusal])
      assert.equal(headers.get('access-control-allow-origin'), origin);
    await ok(board.get('', { origin: 'http://127.0.0.1' }));
  });

  test('a body that is oversized or malformed, and a query or path that is wrong', async () => {
    const board = await open({ fields: ['email'] });
    const run = board.runFor(await board.ticket(), 1);
    await refused(board.post('scores', { ...run, replay: 'x'.repeat(530_000) }), 413, 'too-large');
    await refused(board.post('tickets', { player: 'x'.repeat(9000) }), 413, 'too-large');
    await refused(board.post('scores', '{"ticket":'), 400, 'bad-request', /not JSON/);
    await refused(board.post('scores', 'null'), 400, 'bad-request');
    await refused(board.post('scores', { ticket: run.ticket, score: 5 }), 400, 'bad-request', /replay is missing/);
    await refused(board.post('scores', { ...run, ticket: 'a\0' }), 400, 'bad-request', /ticket/);
    await refused(board.post('scores', { ...run, name: 5 }), 400, 'bad-request', /name/);
    await refused(board.post('scores', { ...run, name: ' ' }), 422, 'name-needed');
    await refused(board.post('scores', { ...run, name: 'A\u202Eda' }), 422, 'name');
    await refused(board.post('scores', { ...run, name: 'sh1t' }), 422, 'name-offensive');
    for (const name of ['ada@example.com', 'www.spam.example', '+49 170 1234567']) {
      const answer = await board.post('scores', { ...run, name });
      await refused(answer, 422, 'name', /Names are public/);
      assert.equal(answer.body.reason, 'contact');
    }
    await refused(
      board.post('scores', { ...run, name: `x${'\u0301\u0323'.repeat(120_000)}` }),
      422,
      'name',
      /up to 24/,
    );
    const manyFields = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`f${index}`, '']));
    await refused(board.post('scores', { ...run, fields: manyFields }), 400, 'bad-request', /up to 200/);
    await refused(board.admin('PUT', '/players/a/name', { name: 'x'.repeat(9000) }), 413, 'too-large');
    for (const email of ['x'.repeat(501), 'a\0', {}]) {
      await refused(board.post('scores', { ...run, fields: { email } }), 422, 'fields', /email/);
    }
    for (const query of ['limit=101', 'limit=-1', 'offset=1e9', 'period=yesterday']) {
      await refused(board.get(`?${query}`), 400, 'bad-request', new RegExp(query.split('=')[0]));
    }
    for (const path of ['/boards/constructor', '/cdn/..%2Fmain.js', `/boards/${board.id}/entries/none/replay`]) {
      await refused(board.call('GET', path), 404, 'not-found');
    }
    await ok(board.post('scores', `\uFEFF${JSON.stringify(run)}`));
  });

  test('a wrong admin token on every route, which never locks out the right one', async () => {
    const board = await open();
    const send = (method, path, token) =>
      board.call(method, `/admin/boards${path}`, undefined, token ? { authorization: `Bearer ${token}` } : {});
    const routes = ['GET ', 'GET /entries', 'GET /export.csv', 'GET /entries/a/replay', 'PUT /entries/a/hidden'];
    routes.push(
      'PUT /players/a/name',
      'PUT /players/a/barred',
      'DELETE /players/a',
      'POST /coupons',
      'DELETE /coupons',
      'GET /held-prizes',
      'POST /held-prizes/release',
      'POST /held-prizes/bar',
    );
    await refused(send('GET', ''), 401, 'admin-token');
    for (const [method, path] of routes.map((route) => route.split(' '))) {
      for (const token of [undefined, 'wrong', `${ADMIN_TOKEN}x`]) {
        await refused(send(method, `/${board.id}${path}`, token), 401, 'admin-token');
      }
      board.clock.now += 60_000;
    }
    for (let guess = 0; guess < 20; guess++) await refused(send('GET', '', 'wrong'), 401, 'admin-token');
    await refused(send('GET', '', 'wrong'), 429, 'rate');
    await ok(send('GET', '', ADMIN_TOKEN));
  });

  test('only a score makes a new player count, and the allowance comes back through the day', async () => {
    const board = await open({}, { limits: { newPlayersPerDay: 2 } });
    const from = '192.0.2.1';
    const headers = { 'x-forwarded-for': from };
    for (let empty = 0; empty < 10; empty++) await ok(board.post('tickets', {}, headers));
    const { player } = await board.play(1, { from });
    await board.play(1, { from });
    const third = board.runFor(await board.ticket(), 1);
    const refusal = await board.post('scores', third, headers);
    await refused(refusal, 429, 'rate', /new players/);
    await board.play(2, { from, player });
    await board.play(1, { from: '192.0.2.2' });
    const seconds = Number(refusal.headers.get('retry-after'));
    assert.ok(seconds <= 12 * 3600);
    board.clock.now += 1000 * seconds;
    await ok(board.post('scores', third, headers));
  });

  test("limits hold for one address or player, and not for another's", async () => {
    const limits = { playerRequestsPerMinute: 2, requestsPerMinute: 6 };
    const board = await open({}, { limits, proxies: 1 });
    const from = (address, body) => board.post('tickets', body, { 'x-forwarded-for': address });
    const [first, second] = [await ok(from('192.0.2.1')), await ok(from('192.0.2.1'))];
    await ok(from('192.0.2.1', { player: first.player }));
    await refused(from('192.0.2.1', { player: first.player }), 429, 'rate', /Wait a minute/);
    await ok(from('192.0.2.1', { player: second.player }));
    await ok(board.get('', { 'x-forwarded-for': '192.0.2.1' }));
    const flood = await from('198.51.100.9, 192.0.2.1', { player: second.player });
    await refused(flood, 429, 'rate', /this network/);
    assert.equal(flood.headers.get('retry-after'), '60');
    await ok(from('192.0.2.2'));
    board.clock.now += 60_000;
    await ok(from('192.0.2.1', { player: first.player }));
  });
});
