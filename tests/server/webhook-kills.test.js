// A thousand entrants, a receiver that fails half its requests, and a server that is killed twenty times.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inTurn } from '../../integrations/server/src/db/turn.ts';
import { createRandom, draw } from '../../src/engine/random.ts';
import { ok } from '../support/server/client.js';
import { withDatabase } from '../support/server/crowd.js';
import { POSTGRES, SQLITE } from '../support/server/databases.js';
import { startReceiver } from '../support/server/outside.js';
import { startServer, WIDE_LIMITS } from '../support/server/process.js';
import { until } from '../support/until.js';

const [ENTRANTS, KILLS, AT_ONCE] = [1000, 20, 8];
const GAME = 'bb-tan';
const GOAL = 3;
const leaves = (entrant) => entrant % 10 === 1;

/** Instances on one database, any of which can be killed and started again while requests go on. */
async function startInstances(count, options) {
  const servers = [];
  for (let index = 0; index < count; index++) servers.push(Promise.resolve(await startServer(options)));
  let turn = 0;
  return {
    kill(index) {
      servers[index] = servers[index].then((server) => server.stop('SIGKILL')).then(() => startServer(options));
    },
    /** Repeats `request(board)` until it is answered. A cut connection is a TypeError. */
    async send(request) {
      for (;;) {
        try {
          return await request((await servers[turn++ % count]).board('leads', GAME));
        } catch (error) {
          if (!(error instanceof TypeError)) throw error;
        }
      }
    },
    stop: () => Promise.all(servers.map(async (server) => (await server).stop())),
  };
}

for (const [{ name, skip, create }, count] of [
  [SQLITE, 1],
  [POSTGRES, 2],
]) {
  test(
    `every event arrives, each under one id, on ${name} with ${count === 1 ? 'one instance' : 'two instances'}`,
    { skip },
    async (t) => {
      const random = createRandom('receiver');
      const [database, receiver] = [await create(), await startReceiver(() => (draw(random) < 0.5 ? 500 : 200))];
      const leads = {
        game: GAME,
        goal: GOAL,
        sharedCoupon: 'WON',
        couponsPerAddress: 1e9,
        fields: ['email'],
        webhook: receiver.webhook,
      };
      const instances = await startInstances(count, {
        config: { boards: { leads }, limits: WIDE_LIMITS },
        database: database.url,
      });
      t.after(() => instances.stop().then(receiver.close).then(database.drop));

      const players = [];
      let [begun, kills] = [0, 0];
      async function enterSome() {
        while (begun < ENTRANTS) {
          const entrant = begun++;
          if (entrant % (ENTRANTS / KILLS) === 25) instances.kill(kills++ % count);
          const ticket = await instances.send((board) => board.ticket({ request: `the-request-of-${entrant}-1` }));
          const details = { name: `Player ${entrant}`, fields: { email: `p${entrant}@example.com` } };
          await instances.send((board) =>
            ok(board.post('scores', board.runFor(ticket, entrant % 2 ? 1 : GOAL, details))),
          );
          players[entrant] = ticket.player;
        }
      }
      await Promise.all(Array.from({ length: AT_ONCE }, enterSome));
      assert.equal(kills, KILLS);

      // Making every event due stands for stepping the clock past the waits between attempts.
      const drain = () =>
        withDatabase(database.url, (db) =>
          until(async () => {
            const { length } = await inTurn(db, 'leads', (db) =>
              db.updateTable('outbox').set({ due_at: 0 }).returning('id').execute(),
            );
            await instances.send((board) => ok(board.admin('POST', '/outbox/webhook/retry')));
            return !length;
          }),
        );
      await drain();
      const rows = await instances.send((board) => board.entrants());
      for (const [entrant, player] of players.entries()) {
        if (leaves(entrant)) await instances.send((board) => ok(board.post('erase', { player })));
      }
      await drain();

      assert.equal(rows.length, ENTRANTS);
      const expected = rows.flatMap(({ name, player, best }) => {
        const entrant = Number(name.split(' ')[1]);
        const types = ['entrant.created', best >= GOAL && 'prize.won', leaves(entrant) && 'entrant.erased'];
        return types.filter(Boolean).map((type) => `${type} ${player}`);
      });
      const describe = ({ type, data }) => `${type} ${data.player}`;
      assert.deepEqual([...receiver.events.values()].map(describe).sort(), expected.sort());
      assert.equal(new Set(receiver.requests.map(({ id }) => id)).size, expected.length);
      assert.equal(new Set(receiver.requests.map((request) => JSON.stringify(request))).size, expected.length);
      assert.equal(receiver.forged, 0);
      assert.ok(receiver.requests.length > 1.8 * expected.length);
    },
  );
}
