// The commands `backup` and `restore`.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { sql } from 'kysely';
import { migrationsOf } from '../../integrations/server/src/db/migrate.ts';
import { ok, refused } from '../support/server/client.js';
import { addPlayers, withDatabase } from '../support/server/crowd.js';
import { DATABASES, SQLITE } from '../support/server/databases.js';
import { runCommand, startServer, WIDE_LIMITS } from '../support/server/process.js';
import { scratchFolder } from '../support/server/programs.js';
import { until } from '../support/until.js';

const game = 'bb-tan';
const config = {
  boards: { spring: { game, goal: 2, couponsPerAddress: 1e9, fields: ['email'] } },
  limits: WIDE_LIMITS,
};
const codes = (count) => Array.from({ length: count }, (_, index) => `CODE-${index}`);
const RELEASED = new URL('../fixtures/server/0.1.0.sqlite', import.meta.url);

/** An empty database, with a folder to run commands in and servers that end with the test. */
async function useHost(t, kind) {
  const { url: database, drop } = await kind.create();
  const cwd = scratchFolder(t);
  const servers = [];
  t.after(() => Promise.all(servers.map((server) => server.stop())).then(drop));
  async function run(wanted, ...args) {
    const { status, output } = await runCommand(args, { cwd, database });
    assert.equal(status, wanted, output);
    return output;
  }
  async function start() {
    const server = await startServer({ config, database });
    servers.push(server);
    const board = server.board('spring', game);
    const win = (name, more) => board.play(2, { name, fields: { email: `${name}@example.com` }, ...more });
    return { ...board, win, server, stop: server.stop };
  }
  return { database, cwd, start, run: (...args) => run(0, ...args), fails: (...args) => run(1, ...args) };
}

for (const kind of DATABASES) {
  describe(kind.name, { skip: kind.skip }, () => {
    test("a restore brings back the editor's campaigns and their files, but no token that was withdrawn", async (t) => {
      const host = await useHost(t, kind);
      const { server } = await host.start();
      const pictures = ['logo', 'player', 'block', 'coin', 'ground'].map((name) => [
        `${name}-src`,
        `data:image/png,${name}`,
      ]);
      const board = await server.campaign('summer', { title: 'Summer', look: Object.fromEntries(pictures) });
      const { token } = await ok(board.admin('POST', '/token'));
      await board.play(1);
      await host.run('backup', 'copy.db');
      await ok(board.admin('DELETE', ''));
      await host.run('restore', 'copy.db');
      const { title, settings } = await ok(board.get('/campaign'));
      assert.deepEqual([title, (await board.table()).length], ['Summer', 1]);
      for (const [name, url] of pictures) assert.ok(url.endsWith(await ok(server.call('GET', `/${settings[name]}`))));
      await refused(
        server.call('GET', '/admin/boards', undefined, { authorization: `Bearer ${token}` }),
        401,
        'admin-token',
      );
    });

    test('a draw that was made after the backup outlasts a restore, so its winner is not drawn again', async (t) => {
      const host = await useHost(t, kind);
      const board = await host.start();
      for (const name of ['Ada', 'Bo']) await board.win(name);
      await host.run('backup', 'copy.db');
      const first = await board.draw({ count: 1 });
      await host.run('restore', 'copy.db');
      assert.deepEqual((await ok(board.admin('GET', '/draws'))).draws, [first]);
      assert.equal((await board.draw({ count: 2 })).people, 1);
    });

    test('a backup under load has every score that was acknowledged before it, and restores whole into either kind', async (t) => {
      const host = await useHost(t, kind);
      const board = await host.start();
      await board.addCoupons(codes(5000));
      await addPlayers({ url: host.database, id: 'spring' }, 600, 1);
      const answers = new Map();
      let [playing, players] = [true, 0];
      async function play() {
        for (let name; playing; answers.set(name, await board.win(name))) name = `P${players++}`;
      }
      const load = Promise.all([play(), play(), play()]);
      await until(() => answers.size >= 10);
      const before = new Map(answers);
      await host.run('backup', 'copy.db').finally(() => (playing = false));
      await load;
      assert.ok(answers.size > before.size + 3);
      const file = join(host.cwd, 'copy.db');
      assert.deepEqual([readdirSync(host.cwd), statSync(file).mode & 0o777], [['copy.db'], 0o600]);

      for (const other of DATABASES.filter(({ skip }) => !skip)) {
        const target = await useHost(t, other);
        await target.run('restore', file);
        const restored = await target.start();
        const rows = await restored.exported();
        for (const [name, { player, coupon, score }] of before) {
          const standing = await restored.standing(player);
          assert.deepEqual([standing.name, standing.coupon, standing.best], [name, coupon, score]);
        }
        const winners = rows.filter(({ coupon }) => coupon).length;
        assert.deepEqual([(await ok(restored.get())).players, rows.length], [600 + winners, 600 + winners]);
        assert.deepEqual((await ok(restored.admin('GET', ''))).coupons, {
          left: 5000 - winners,
          given: winners,
          waiting: 0,
        });
        assert.equal((await restored.win('Next')).coupon, `CODE-${winners}`);
      }
    });

    test('a restore undoes later play, even after a kill, but gives no coupon twice and keeps what it replaces', async (t) => {
      const host = await useHost(t, kind);
      let board = await host.start();
      await board.addCoupons(codes(5));
      await board.win('Early');
      await host.run('backup', 'copy.db');
      const late = await board.win('Late');
      await board.stop('SIGKILL');
      const [, aside] = /held before is in (\S+)\. /.exec(await host.run('restore', 'copy.db'));

      board = await host.start();
      const names = async () => (await board.table()).map(([, name]) => name).sort();
      assert.deepEqual(await names(), ['Early']);
      assert.equal((await board.win('Next')).coupon, 'CODE-2');
      assert.equal((await board.win('late')).prizeState, 'email-used');
      assert.equal((await board.win('Late', { player: late.player })).coupon, 'CODE-1');
      await host.run('restore', aside);
      assert.deepEqual(await names(), ['Early', 'Late']);
    });

    test('a server that began on an empty database spares the backup, and knows its players without a restart', async (t) => {
      const [lost, host] = [await useHost(t, kind), await useHost(t, kind)];
      const { player } = await (await lost.start()).win('Ada');
      await lost.run('backup', 'copy.db');
      const board = await host.start();
      await board.ticket();
      const file = join(lost.cwd, 'copy.db');
      assert.match(await host.fails('backup', file), /not an earlier backup of this database/);
      assert.match(await host.run('restore', file), /Coupons that were given since would be given again/);
      assert.equal((await board.standing(player)).name, 'Ada');
      assert.equal((await board.ticket({ player })).player, player);
    });

    test('a winner who was erased after the backup comes back with their one coupon', async (t) => {
      const host = await useHost(t, kind);
      const board = await host.start();
      await board.addCoupons(codes(5));
      const { player } = await board.win('Ada');
      await host.run('backup', 'copy.db');
      await ok(board.admin('DELETE', `/players/${(await board.find('Ada')).player}`));
      assert.doesNotMatch(await host.run('restore', 'copy.db'), /given again/);
      assert.equal((await ok(board.post('prize', { player, email: 'other@example.com' }))).coupon, 'CODE-0');
      assert.equal((await board.win('ADA')).prizeState, 'email-used');
    });

    test('what is no whole backup is refused, and changes nothing', async (t) => {
      const host = await useHost(t, kind);
      assert.match(await host.fails('backup', 'copy.db'), /There is no leaderboard database at/);
      const board = await host.start();
      await board.win('Ada');
      for (let again = 0; again < 2; again++) await host.run('backup', 'cut.db');
      truncateSync(join(host.cwd, 'cut.db'), 20_000);
      writeFileSync(join(host.cwd, 'boards.json'), '{}');
      const makeTable = (db) => db.schema.createTable('posts').addColumn('id', 'text').execute();
      await withDatabase(join(host.cwd, 'other.db'), async () => {}, { prepare: makeTable });
      assert.match(await host.fails('restore', 'none.db'), /There is no file/);
      assert.match(await host.fails('restore', 'boards.json'), /is no whole backup/);
      assert.match(await host.fails('restore', 'cut.db'), /is no whole backup/);
      assert.match(await host.fails('restore', 'other.db'), /holds no leaderboards/);
      for (const file of ['boards.json', 'other.db']) {
        assert.match(await host.fails('backup', file), /is not an earlier backup/);
      }
      assert.equal((await board.table()).length, 1);
      assert.deepEqual(readdirSync(host.cwd).sort(), ['boards.json', 'cut.db', 'other.db']);
    });

    test('the database of an earlier release restores, and is not changed by it', async (t) => {
      const host = await useHost(t, kind);
      const file = join(host.cwd, 'old.db');
      copyFileSync(RELEASED, file);
      assert.match(await host.run('restore', 'old.db'), /players: 5, entries: 6, coupons: 2/);
      assert.ok(readFileSync(file).equals(readFileSync(RELEASED)));
      assert.equal((await (await host.start()).win('zoe')).prizeState, 'email-used');
    });
  });
}

test('a backup before an upgrade leaves both databases at the earlier schema', async (t) => {
  const host = await useHost(t, SQLITE);
  copyFileSync(RELEASED, host.database);
  assert.match(await host.run('backup', 'copy.db'), /players: 5, entries: 6, coupons: 2/);
  for (const file of [host.database, join(host.cwd, 'copy.db')]) {
    assert.deepEqual(await withDatabase(file, migrationsOf, { prepare() {} }), ['001-first']);
  }
  for (const command of ['backup', 'restore'])
    assert.match(await host.fails(command, host.database), /database itself/);
});

test('a damaged database is moved aside for a restore', async (t) => {
  const host = await useHost(t, SQLITE);
  copyFileSync(RELEASED, join(host.cwd, 'old.db'));
  for (const damaged of [Buffer.alloc(9000, 'x'), readFileSync(RELEASED).subarray(0, 20_000)]) {
    writeFileSync(host.database, damaged);
    const [, aside] = /players: 5[^]*held before is in (\S+)\. /.exec(await host.run('restore', 'old.db'));
    assert.ok(readFileSync(aside).equals(damaged));
  }
});

test('coupons that a damaged database still shows as given stay given', async (t) => {
  const host = await useHost(t, SQLITE);
  const board = await host.start();
  await board.addCoupons(codes(5));
  await host.run('backup', 'copy.db');
  await board.win('Ada');
  await board.stop();
  const rootPage = sql`select rootpage from sqlite_schema where name = 'tickets_by_expiry'`;
  const [{ rootpage }] = (await withDatabase(host.database, (db) => rootPage.execute(db))).rows;
  writeFileSync(host.database, readFileSync(host.database).fill(0, 4096 * (rootpage - 1), 4096 * rootpage));
  await assert.rejects(host.start(), /malformed\n.*restore FILE/);
  const output = await host.run('restore', 'copy.db');
  assert.deepEqual([/was damaged/.test(output), /given again/.test(output)], [true, false]);
  assert.equal((await (await host.start()).win('Bo')).coupon, 'CODE-1');
});

test('a server whose file was deleted takes no score that would be lost, and the restore says to restart it', async (t) => {
  const host = await useHost(t, SQLITE);
  const board = await host.start();
  const run = board.runFor(await board.ticket(), 2);
  await host.run('backup', 'copy.db');
  rmSync(host.database);
  assert.match(await host.run('restore', 'copy.db'), /There was no database there[^]*restart it/);
  await refused(board.post('scores', run), 500, 'server');
  await board.stop();
  assert.equal((await ok((await host.start()).post('scores', run))).rank, 1);
});
