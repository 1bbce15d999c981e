// Two processes on one database, each sent half of 200 requests at once.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { AS_ADMIN, ok, refused } from '../support/server/client.js';
import { DATABASES, inPostgres, POSTGRES } from '../support/server/databases.js';
import { startServer } from '../support/server/process.js';

const game = 'bb-tan';
const config = {
  boards: {
    tries: { game, tries: 3 },
    once: { game },
    prize: { game, goal: 2, couponsPerAddress: 200 },
    one: { game, goal: 2 },
    network: { game, goal: 2 },
    mailbox: { game, goal: 2, fields: ['email'] },
  },
};
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const codes = (count) => Array.from({ length: count }, (_, index) => `CODE-${index}`);

for (const kind of DATABASES) {
  describe(kind.name, { skip: kind.skip }, () => {
    let database;
    const servers = [];
    const at = (index, id) => servers[index % 2].board(id, game);
    before(async () => {
      database = await kind.create();
      const start = async () => servers.push(await startServer({ config, database: database.url }));
      // Instances on PostgreSQL may all begin at once, with the schema still to make.
      await (kind === POSTGRES ? times(2, start) : start().then(start));
    });
    after(async () => {
      await Promise.all(servers.map((server) => server.stop()));
      await database.drop();
    });

    test('each serves a change that the other took at once, and no score is lost while a board is edited', async () => {
      const titleAt = async (index) => (await ok(at(index, 'edited').get())).title;
      const edit = (index) => servers[index % 2].campaign('edited', { title: `Title ${index}`, goal: 2 + index });
      await edit(0);
      const playing = times(20, (index) => at(index, 'edited').play(1, { name: `P${index}` }));
      for (let index = 1; index <= 10; index++) {
        await edit(index);
        assert.deepEqual([await titleAt(0), await titleAt(1)], [`Title ${index}`, `Title ${index}`]);
      }
      await playing;
      assert.equal((await at(1, 'edited').exported()).length, 20);
      await ok(at(0, 'edited').admin('DELETE', ''));
      await refused(at(1, 'edited').get(), 404, 'not-found');
    });

    test('of two editors who save over the same version, one is told', async () => {
      const { version } = await servers[0].campaign('contested');
      const headers = { ...AS_ADMIN, 'if-match': `"${version}"` };
      const save = (index) =>
        servers[index % 2].call('PUT', '/admin/boards/contested', { game, tries: index + 1 }, headers);
      assert.deepEqual((await times(6, save)).map(({ status }) => status).sort(), [200, 412, 412, 412, 412, 412]);
    });

    test('three tries give three tickets', async () => {
      const { player } = await at(0, 'once').ticket();
      const answers = await times(200, (index) => at(index, 'tries').post('tickets', { player }));
      const dealt = answers.filter(({ status }) => status === 200);
      assert.deepEqual(dealt.map(({ body }) => body.triesLeft).sort(), [0, 1, 2]);
      assert.equal(answers.filter(({ body }) => body.code === 'no-tries').length, 197);
    });

    test('a ticket counts once, for whichever of two runs comes first', async () => {
      const ticket = await at(0, 'once').ticket();
      const runs = [2, 20].map((score) => at(0, 'once').runFor(ticket, score));
      const answers = await times(200, (index) => at(index, 'once').post('scores', runs[(index >> 1) % 2]));
      const taken = answers.filter(({ status }) => status === 200).map(({ body }) => body);
      assert.deepEqual(taken, Array(100).fill(taken[0]));
      for (const answer of answers.filter(({ status }) => status !== 200)) await refused(answer, 409, 'ticket-used');
      assert.deepEqual(await at(1, 'once').table(), [[1, 'Ada', taken[0].score]]);
    });

    test('50 coupons go to 50 different players of 200', async () => {
      await at(0, 'prize').addCoupons(codes(50));
      const tickets = await times(200, (index) => at(index, 'prize').ticket());
      const runs = tickets.map((ticket) => at(0, 'prize').runFor(ticket, 2));
      const answers = await times(200, (index) => ok(at(index + 1, 'prize').post('scores', runs[index])));
      assert.deepEqual(answers.flatMap(({ coupon }) => coupon ?? []).sort(), codes(50).sort());
      assert.equal(answers.filter(({ couponsGone }) => couponsGone).length, 150);
      assert.equal((await ok(at(0, 'prize').get())).players, 200);
      const winners = (await at(0, 'prize').exported()).filter(({ coupon }) => coupon);
      assert.equal(new Set(winners.map(({ player }) => player)).size, 50);
    });

    test("one player's twenty winning runs at once take one coupon and one row", async () => {
      await at(0, 'one').addCoupons(codes(50));
      const { player } = await at(0, 'one').ticket();
      const answers = await times(20, (index) => at(index, 'one').play(2 + (index % 3), { player }));
      assert.deepEqual(new Set(answers.map(({ coupon }) => coupon)), new Set(['CODE-0']));
      assert.deepEqual(await at(0, 'one').table(), [[1, 'Ada', Math.max(...answers.map(({ score }) => score))]]);
    });

    test('forty winners at once from one network take five coupons', async () => {
      await at(0, 'network').addCoupons(codes(50));
      const answers = await times(40, (index) => at(index, 'network').play(2));
      assert.deepEqual(answers.flatMap(({ coupon }) => coupon ?? []).sort(), codes(5));
      assert.equal(answers.filter(({ prizeState }) => prizeState === 'held').length, 35);
      const released = await times(2, (index) =>
        ok(at(index, 'network').admin('POST', '/held-prizes/release', { upTo: Date.now() })),
      );
      assert.equal(released[0].count + released[1].count, 35);
      const rows = await at(1, 'network').exported();
      assert.deepEqual(rows.map(({ coupon }) => coupon).sort(), codes(40).sort());
    });

    test('twenty players at once with one mailbox take one coupon', async () => {
      await at(0, 'mailbox').addCoupons(codes(50));
      const play = (index) => at(index, 'mailbox').play(2, { fields: { email: `ada+${index}@example.com` } });
      const outcomes = (await times(20, play)).map(({ coupon, prizeState }) => coupon ?? prizeState);
      assert.deepEqual(outcomes.sort(), ['CODE-0', ...Array(19).fill('email-used')]);
    });

    if (kind !== POSTGRES) return;
    test('both go on after the database has dropped their connections', async () => {
      await inPostgres(
        database.url,
        `select pg_terminate_backend(pid, 5000) from pg_stat_activity
         where datname = current_database() and pid <> pg_backend_pid()`,
      );
      await times(2, (index) => at(index, 'once').play(2));
    });
  });
}
