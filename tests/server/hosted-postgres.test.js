// PostgreSQL as a host provides it: behind a pooler, and with a certificate of the host's own making.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { sql } from 'kysely';
import { withDatabase } from '../support/server/crowd.js';
import { inPostgres, POSTGRES } from '../support/server/databases.js';
import { runCommand, startServer } from '../support/server/process.js';
import { missing, scratchFolder, startPgBouncer } from '../support/server/programs.js';

const game = 'bb-tan';
const config = { boards: { spring: { game, goal: 2 } } };
const SETTINGS = `select current_setting('jit') as jit, current_setting('idle_in_transaction_session_timeout') as idle`;

describe(POSTGRES.name, { skip: POSTGRES.skip || missing('pgbouncer') || missing('openssl') }, () => {
  async function emptyDatabase(t) {
    const { url, drop } = await POSTGRES.create();
    t.after(drop);
    return url;
  }

  test('behind PgBouncer two instances start together and serve, and leave nothing in its sessions', async (t) => {
    const direct = await emptyDatabase(t);
    const database = await startPgBouncer(t, direct, { default_pool_size: 3, server_round_robin: 1 });
    const servers = await Promise.all([0, 1].map(() => startServer({ config, database })));
    t.after(() => Promise.all(servers.map((server) => server.stop())));
    const boards = servers.map((server) => server.board('spring', game));
    await boards[0].addCoupons(['ONE', 'TWO']);
    const answers = await Promise.all(boards.map((board) => board.play(2)));
    assert.deepEqual(answers.map(({ coupon }) => coupon).sort(), ['ONE', 'TWO']);
    assert.equal((await boards[1].exported()).length, 2);
    assert.match((await runCommand(['backup', 'copy.db'], { database, cwd: scratchFolder(t) })).output, /players: 2/);

    const locks = `select 1 from pg_locks join pg_database on oid = database
      where locktype = 'advisory' and datname = current_database()`;
    assert.deepEqual((await inPostgres(direct, locks)).rows, []);
    const untouched = (await inPostgres(direct, SETTINGS)).rows;
    for (let session = 0; session < 3; session++)
      assert.deepEqual((await inPostgres(database, SETTINGS)).rows, untouched);
  });

  test('every transaction has its settings, although the pooler resets the session after each', async (t) => {
    const database = await startPgBouncer(t, await emptyDatabase(t), { server_reset_query_always: 1 });
    await withDatabase(database, async (db) => {
      const { rows } = await db.transaction().execute((db) => sql.raw(SETTINGS).execute(db));
      assert.deepEqual(rows, [{ jit: 'off', idle: '10s' }]);
    });
  });

  test('a certificate that cannot be checked stops the start with two cures, and both work', async (t) => {
    const folder = scratchFolder(t);
    const [key, certificate] = ['key.pem', 'ca.pem'].map((name) => join(folder, name));
    const request =
      'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    chmodSync(key, 0o644);
    const direct = await emptyDatabase(t);
    const tls = { client_tls_sslmode: 'require', client_tls_key_file: key, client_tls_cert_file: certificate };
    const url = (await startPgBouncer(t, direct, tls)).replace('127.0.0.1', 'localhost');

    for (const [database, cure] of [
      [`${url}?sslmode=require`, /self.signed certificate\n.*sslrootcert=.*sslmode=no-verify/],
      [url, /Add \?sslmode=require/],
      [`${await startPgBouncer(t, direct)}?sslmode=require`, /sslmode=disable/],
    ]) {
      await assert.rejects(startServer({ database }), ({ message }) => cure.test(message) && !/WARNING/.test(message));
    }
    for (const query of [`sslmode=require&sslrootcert=${certificate}`, 'sslmode=no-verify']) {
      const server = await startServer({ config, database: `${url}?${query}` });
      await server.board('spring', game).play(2).finally(server.stop);
    }
  });
});
