// Kills the server while scores pour in, and then checks what it had acknowledged.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { createRandom, draw } from '../../../src/engine/random.ts';
import { ok } from './client.js';
import { startServer, WIDE_LIMITS } from './process.js';

const PLAYERS_AT_ONCE = 8;
const COUPONS_A_KILL = 200;
/** The kill comes after up to this many answers, and then up to this many ms. */
const MAX = { answers: 20, ms: 20 };
const GAME = 'bb-tan';
const config = { boards: { load: { game: GAME, goal: 2, couponsPerAddress: 1e9 } }, limits: WIDE_LIMITS };

/** Plays until the server is gone. Gives every run that was sent, with its answer if one came. */
async function playUntilKilled(server, random, firstNumber) {
  const board = server.board('load', GAME);
  const runs = [];
  const [wanted, delay] = [Math.ceil(draw(random) * MAX.answers), draw(random) * MAX.ms];
  let answers = 0;
  let killed;
  async function player() {
    for (;;) {
      const run = { body: board.runFor(await board.ticket(), 2 + (runs.length % 3)) };
      run.body.name = `Player ${firstNumber + runs.length}`;
      runs.push(run);
      run.answer = await ok(board.post('scores', run.body));
      if (++answers === wanted) killed = setTimeout(delay).then(() => server.stop('SIGKILL'));
    }
  }
  const ends = await Promise.allSettled(Array.from({ length: PLAYERS_AT_ONCE }, player));
  await killed;
  // A cut connection is a TypeError. Anything else is a wrong answer.
  for (const { reason } of ends) if (!killed || !(reason instanceof TypeError)) throw reason;
  return runs;
}

/** Throws if a score was lost, changed or counted twice. */
export async function killUnderLoad(database, kills, seed = 'kills') {
  const random = createRandom(seed);
  const all = [];
  let cutOff = 0;
  let server = await startServer({ config, database });
  const board = () => server.board('load', GAME);
  try {
    await board().addCoupons(Array.from({ length: COUPONS_A_KILL * kills }, (_, n) => `C${n}`));
    for (let kill = 0; kill < kills; kill++) {
      const runs = await playUntilKilled(server, random, all.length);
      server = await startServer({ config, database });
      // Looked for before anything is sent again, which would put a lost score back.
      const stored = new Map((await board().exported()).map((row) => [row.name, row]));
      for (const { body, answer } of runs.filter((run) => run.answer)) {
        const row = stored.get(body.name);
        assert.deepEqual([Number(row?.score), row?.coupon], [answer.score, answer.coupon], `${body.name} is lost`);
      }
      for (const run of runs) {
        const again = await ok(board().post('scores', run.body));
        if (run.answer) assert.deepEqual(again, run.answer);
        else cutOff++;
      }
      all.push(...runs);
    }
    const rows = await board().exported();
    assert.deepEqual(rows.map(({ name }) => name).sort(), all.map(({ body }) => body.name).sort());
    assert.equal(new Set(rows.map(({ coupon }) => coupon)).size, all.length);
    assert.equal((await ok(board().get())).players, all.length);
    assert.equal((await ok(board().admin('GET', ''))).coupons.given, all.length);
    return { kills, acknowledged: all.length - cutOff, cutOff };
  } finally {
    await server.stop();
  }
}
