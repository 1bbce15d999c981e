// The element's side of a board, against the real handler.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ServerBoard } from '../../src/leaderboard/boards/server-board.ts';
import { indexedRecords } from '../../src/saves/database.ts';
import { useServer } from '../support/server/handler.js';

const open = useServer();
const game = 'blappy-fird';

/** A page's board on this server. `stored` is its record in IndexedDB. */
function visit(t, server, page = {}) {
  const src = `http://127.0.0.1/boards/${server.id}`;
  const ignore = () => undefined;
  t.mock.method(globalThis, 'fetch', (url, init) => server.handler.fetch(new Request(url, init)));
  t.mock.method(Date, 'now', () => server.clock.now);
  t.mock.method(indexedRecords, 'read', async () => page.stored);
  t.mock.method(
    indexedRecords,
    'update',
    async (key, change) => (page.stored = change(page.stored)[key] ?? page.stored),
  );
  const options = {
    src,
    account: '',
    hasGame: true,
    hasRun: () => true,
    isNameOnly: () => false,
    token: () => '',
    mayStore: () => page.consents,
  };
  return new ServerBoard({ ...options, warn: assert.fail, onChange: ignore, onMove: ignore, onNotice: ignore });
}

test('a ticket whose run never began serves until its period ends', async (t) => {
  const server = await open({ period: 'day', tries: 3 });
  const board = visit(t, server);
  const seedAt = async (time) => {
    server.clock.set(time);
    return (await board.admit(game)).seed;
  };
  const first = await seedAt('2027-03-03T22:10:00Z');
  assert.deepEqual([await seedAt('2027-03-03T23:59:00Z'), board.standing.triesLeft], [first, 2]);
  assert.notEqual(await seedAt('2027-03-04T00:02:00Z'), first);
  assert.equal(board.standing.triesLeft, 2);
});

test('a returning player who allows storage only after a run began is still who they were', async (t) => {
  const server = await open();
  const { player } = await server.play(3);
  const page = { consents: false, stored: { player } };
  const board = visit(t, server, page);
  await board.admit(game);
  page.consents = true;
  const { rows, own } = await board.read(10);
  assert.deepEqual([page.stored.player, own], [player, rows[0].id]);
});

test('a run that began before storage was allowed keeps its ticket beside a request that was stored earlier', async (t) => {
  const page = { consents: false, stored: { request: 'sent-on-an-earlier-visit' } };
  const board = visit(t, await open(), page);
  const { seed } = await board.admit(game);
  await board.spend(seed);
  page.consents = true;
  await board.read(10);
  assert.deepEqual([page.stored.request, page.stored.tickets[0].seed], ['sent-on-an-earlier-visit', seed]);
});

test('a stored secret that the server does not know is replaced', async (t) => {
  const page = { consents: true, stored: { player: 'from.elsewhere' } };
  await visit(t, await open(), page).admit(game);
  assert.match(page.stored.player, /^[\w-]+\.[\w-]{22}$/);
});
