// What lies on the disk, and who can read it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { sql } from 'kysely';
import { ok } from '../support/server/client.js';
import { addPlayers, withDatabase } from '../support/server/crowd.js';
import { useServer } from '../support/server/handler.js';
import { startServer } from '../support/server/process.js';
import { scratchFolder } from '../support/server/programs.js';
import { until } from '../support/until.js';

const open = useServer();
const game = 'bb-tan';
const config = { boards: { spring: { game } } };
const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);

/** Another process reads the files, since closing one here would drop SQLite's locks on it. */
function bytesBeside(path) {
  const files = readdirSync(dirname(path)).map((name) => join(dirname(path), name));
  return execFileSync('cat', files, { encoding: 'latin1', maxBuffer: 1e8 });
}

test('a stopped server leaves one whole file, even when the signal comes twice', async (t) => {
  const folder = scratchFolder(t);
  const database = join(folder, 'scores.db');
  let server = await startServer({ config, database });
  t.after(() => server.stop());
  const { score } = await server.board('spring', game).play(2);
  await server.board('spring', game).exported();
  process.kill(server.pid, 'SIGHUP');
  assert.equal(await server.stop('SIGTERM'), 0);
  assert.deepEqual(readdirSync(folder), ['scores.db']);
  copyFileSync(database, join(folder, 'copy.db'));
  server = await startServer({ config, database: join(folder, 'copy.db') });
  assert.deepEqual(await server.board('spring', game).table(), [[1, 'Ada', score]]);
  await server.stop();
});

test('closing the handler leaves one file too, even in the middle of an export', async (t) => {
  const folder = scratchFolder(t);
  const board = await open({}, { database: join(folder, 'scores.db') });
  await board.play(1);
  await board.beginExport();
  await board.handler.close();
  assert.deepEqual(readdirSync(folder), ['scores.db']);
});

test('the file is whole after a stop, even while another program has it open', async (t) => {
  const folder = scratchFolder(t);
  const [database, copy] = ['scores.db', 'copy.db'].map((name) => join(folder, name));
  const board = await open({}, { database });
  await board.play(1);
  await withDatabase(database, async () => {
    await board.handler.close();
    execFileSync('cp', [database, copy]);
  });
  const copied = await open({}, { database: copy, id: board.id });
  assert.deepEqual(await copied.table(), [[1, 'Ada', 1]]);
  await copied.handler.close();
});

test("the host's other users can read neither a new database nor one of an earlier release", async (t) => {
  const folder = join(scratchFolder(t), 'data');
  const [fresh, earlier] = [join(folder, 'fresh.db'), join(folder, 'earlier.db')];
  const boards = [await open({}, { database: fresh })];
  copyFileSync(new URL('../fixtures/server/0.1.0.sqlite', import.meta.url), earlier);
  chmodSync(earlier, 0o644);
  boards.push(await open({}, { database: earlier }));
  assert.deepEqual(
    readdirSync(folder).map((name) => modeOf(join(folder, name))),
    Array(6).fill('600'),
  );
  assert.equal(modeOf(folder), '700');
  await Promise.all(boards.map(({ handler }) => handler.close()));
});

test("an erased player's name and address are in no file, or leave it when a running export ends", async () => {
  const board = await open({ fields: ['email'], goal: 1 });
  await board.addCoupons(['ONE']);
  for (const name of ['Firstname', 'Secondname']) {
    const { player } = await board.play(1, { name: `Old${name}`, fields: { email: `old${name}@example.com` } });
    await board.play(2, { player, name, fields: { email: `${name}@example.com` } });
  }
  await addPlayers(board, 800, 5);
  const erase = async (name) => ok(board.admin('DELETE', `/players/${(await board.find(name)).player}`));
  assert.ok(bytesBeside(board.url).includes('Firstname@example.com'));
  await erase('Firstname');
  assert.ok(!bytesBeside(board.url).includes('Firstname'));

  const download = await board.beginExport();
  await erase('Secondname');
  await download.finish();
  await until(() => !bytesBeside(board.url).includes('Secondname'));
});

test('a copy of a row in the unused part of a page goes at the next clean stop after an erasure', async (t) => {
  const database = join(scratchFolder(t), 'scores.db');
  let server = await startServer({ config, database });
  const board = server.board('spring', game);
  await board.play(2, { name: 'Leftover' });
  await board.play(2, { name: 'Other' });
  const { player } = await board.find('Leftover');
  // SQLite leaves such a copy of about one row in a thousand as it moves rows between pages. This makes it certain.
  await withDatabase(database, async (db) => {
    await sql`pragma secure_delete = off`.execute(db);
    await sql`update players set fields = ${JSON.stringify({ note: 'x'.repeat(200) })} where id = ${player}`.execute(
      db,
    );
  });
  await ok(board.admin('DELETE', `/players/${player}`));
  await server.stop('SIGKILL');
  assert.ok(bytesBeside(database).includes('Leftover'));
  server = await startServer({ config, database });
  assert.equal(await server.stop(), 0);
  assert.deepEqual(
    [bytesBeside(database).includes('Leftover'), bytesBeside(database).includes('Other')],
    [false, true],
  );
});
