// A database that another program has locked, or that fails in the middle of a write.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { DatabaseLocked, isLocked } from '../../integrations/server/src/db/errors.ts';
import { inTurn } from '../../integrations/server/src/db/turn.ts';
import { createApp } from '../../integrations/server/src/http/app.ts';
import { keepSecret } from '../../integrations/server/src/secrets.ts';
import { ok } from '../support/server/client.js';
import { withDatabase } from '../support/server/crowd.js';
import { POSTGRES, SQLITE } from '../support/server/databases.js';
import { onEachDatabase, useServer } from '../support/server/handler.js';

/** Takes the lock as an owner at the database's prompt would, and gives the function that lets it go. */
async function lock(kind, url) {
  if (kind === SQLITE) {
    const prompt = new Sqlite(url);
    prompt.exec('begin immediate');
    return () => prompt.exec('rollback');
  }
  const prompt = new pg.Client(url);
  await prompt.connect();
  await prompt.query('begin; lock table boards, plays in exclusive mode');
  return () => prompt.end();
}

onEachDatabase((open, kind) => {
  test('while writes wait for a lock the board is read, and they pass once it is let go', async () => {
    const board = await open();
    const { player } = await board.play(1);
    const run = board.runFor(await board.ticket(), 2, { name: 'Bo' });
    const letGo = await lock(kind, board.url);
    const writes = [board.ticket(), ok(board.post('scores', run))];
    for (let read = 0; read < 20; read++) assert.equal((await board.standing(player)).entry.rank, 1);
    await letGo();
    await Promise.all(writes);
    assert.equal((await board.standing(player)).entry.rank, 2);
  });

  test('a write that gives up waiting spoils no other', async () => {
    const board = await open();
    async function check(db) {
      const turn = () => inTurn(db, board.id, async () => 'done');
      const letGo = await lock(kind, board.url);
      await assert.rejects(turn(), isLocked);
      if (kind === SQLITE) await assert.rejects(keepSecret(db, 'locked', 'out'), isLocked);
      await letGo();
      await db.transaction().execute((db) => db.deleteFrom('plays').where('board', '=', board.id).execute());
      assert.deepEqual([await keepSecret(db, 'locked', 'in'), await turn()], ['in', 'done']);
    }
    await withDatabase(board.url, check, { waitMs: 50 });
  });
});

test('a request that met a lock is told to try again, and the log names the cause', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const app = createApp({}, Date.now).get('/', () => Promise.reject(new DatabaseLocked()));
  const response = await app.request('/');
  assert.deepEqual([response.status, (await response.json()).code], [429, 'busy']);
  assert.match(logged.mock.calls[0].arguments[0], /Another program holds a lock/);
});

describe(SQLITE.name, () => {
  const open = useServer();

  test('a full disk is reported as one, and writes go on once there is room', async () => {
    const board = await open();
    await withDatabase(board.url, async (db) => {
      const write = () => inTurn(db, board.id, (db) => keepSecret(db, 'large', 'x'.repeat(1e6)));
      await sql`pragma max_page_count = 100`.execute(db);
      await assert.rejects(write(), /database or disk is full/);
      await sql`pragma max_page_count = 100000`.execute(db);
      assert.equal((await write()).length, 1e6);
    });
  });
});

describe(POSTGRES.name, { skip: POSTGRES.skip }, () => {
  const open = useServer(POSTGRES);

  test('a write that loses its connection reports why, not that it could not roll back', async (t) => {
    t.mock.method(console, 'error', () => {});
    const board = await open();
    await withDatabase(board.url, async (db) => {
      const end = (db) => sql`select pg_terminate_backend(pg_backend_pid())`.execute(db);
      await assert.rejects(inTurn(db, board.id, end), /administrator command/);
      assert.equal(await inTurn(db, board.id, async () => 'done'), 'done');
    });
  });
});
