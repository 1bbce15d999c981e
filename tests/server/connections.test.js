// PostgreSQL connections that fail in ways that a closed socket does not show.
import assert from 'node:assert/strict';
import { afterEach, beforeEach, describe, test } from 'node:test';
import { sql } from 'kysely';
import pg from 'pg';
import { openDatabase } from '../../integrations/server/src/db/open.ts';
import { POSTGRES } from '../support/server/databases.js';

const MORE_THAN_THE_POOL = 12;

describe(POSTGRES.name, { skip: POSTGRES.skip }, () => {
  let database, db;
  const ask = async () => (await sql`select 1 as one`.execute(db)).rows[0].one;
  const askMany = () => Promise.allSettled(Array.from({ length: MORE_THAN_THE_POOL }, ask));
  beforeEach(async () => (database = await POSTGRES.create()));
  afterEach(async () => {
    await db.destroy();
    await database.drop();
  });

  test('connections that fail as they are set up are given back', async (t) => {
    db = await openDatabase(database.url);
    const failing = t.mock.method(pg.Client.prototype, 'query', () => Promise.reject(new Error('Shutting down')));
    assert.deepEqual(new Set((await askMany()).map(({ reason }) => reason?.message)), new Set(['Shutting down']));
    failing.mock.restore();
    assert.deepEqual(new Set((await askMany()).map(({ value }) => value)), new Set([1]));
  });

  test('a connection that goes silent fails its query, and the next is answered', async (t) => {
    t.mock.method(console, 'error', () => {});
    db = await openDatabase(database.url, { silenceMs: 2000 });
    await assert.rejects(
      db.transaction().execute((db) => sql`select pg_sleep(600)`.execute(db)),
      /Connection terminated/,
    );
    assert.equal(await ask(), 1);
  });
});
