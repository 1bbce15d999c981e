// The leaderboard server, on loopback. Each figure is a ratio within one run. It exits with 1 if a target is missed.
// PARTS=rate,size,reads,memory chooses among the measures.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import autocannon from 'autocannon';
import { readConfig } from '../integrations/server/src/config.js';
import { openDatabase } from '../integrations/server/src/db/open.js';
import type { Database } from '../integrations/server/src/db/tables.js';
import { Run } from '../src/engine/run.js';
import { GAMES } from '../src/games/list.js';
import { playWithBot } from '../tests/support/bots/index.js';
import { ok } from '../tests/support/server/client.js';
import { BIN, startServer, WIDE_LIMITS } from '../tests/support/server/process.js';
import { addCrowd, dealTickets } from './support/crowd.js';
import { msOf, quantile, report } from './support/figures.js';
import { onEachDatabase } from './support/server.js';

const game = 'blappy-fird';
const HEAVY = { balls: 10_000 };
const config = {
  boards: { rate: { game }, small: { game }, large: { game }, heavy: { game: 'bb-tan', settings: HEAVY } },
  limits: WIDE_LIMITS,
};
const CONNECTIONS = 50;
const RUNS_A_ROUND = 3000;

interface Setup {
  url: string;
  db: Database;
  server: Awaited<ReturnType<typeof startServer>>;
}

/** Posts each body once, and gives how many were answered in a second. */
async function post(url: string, bodies: string[]): Promise<number> {
  let sent = 0;
  let last = 0;
  const start = performance.now();
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    amount: bodies.length,
    timeout: 60,
    requests: [
      {
        method: 'POST',
        setupRequest: (request) => ({ ...request, body: bodies[sent++ % bodies.length] }),
        onResponse: () => (last = performance.now()),
      },
    ],
  });
  assert.equal(result['2xx'], bodies.length);
  return (1000 * bodies.length) / (last - start);
}

const MINUTES = ['a', 'b', 'c', 'd', 'e'].map((seed) => {
  const run = playWithBot(game, { seed }, ({ tick }: { tick: number }) => tick * GAMES[game].tickMs >= 60_000);
  assert.equal(run.outcome, null);
  return { seed, replay: run.replay() };
});

/** A round of one-minute runs, each of a new player. The server keeps no verdict, so every one is played. */
async function postRuns({ db, server }: Setup): Promise<number> {
  const runs = Array.from({ length: RUNS_A_ROUND }, (_, index) => MINUTES[index % MINUTES.length]);
  const tickets = await dealTickets(
    db,
    'rate',
    runs.map(({ seed }) => seed),
  );
  const bodies = runs.map(({ replay }, index) =>
    JSON.stringify({ ticket: tickets[index], replay, name: `Player ${index}` }),
  );
  const listed = async (): Promise<number> => (await ok(server.board('rate').get())).players;
  const before = await listed();
  const rate = await post(`${server.origin}/boards/rate/scores`, bodies);
  assert.equal(await listed(), before + RUNS_A_ROUND);
  return rate;
}

async function rate(setup: Setup): Promise<void> {
  const script = fileURLToPath(new URL('support/bare-server.ts', import.meta.url));
  const bare = await startServer({ database: setup.url, args: ['--import', import.meta.resolve('tsx'), script] });
  const rows = Array<string>(RUNS_A_ROUND).fill(JSON.stringify({ name: 'Player', score: 1 }));
  const rounds: number[][] = [];
  try {
    for (let round = 0; round < 4; round++) rounds.push([await postRuns(setup), await post(bare.origin, rows)]);
  } finally {
    await bare.stop();
  }
  // The first round warms both up.
  const [ours, theirs] = [0, 1].map((side) =>
    quantile(
      rounds.slice(1).map((round) => round[side]),
      0.5,
    ),
  );
  const rates = `${ours.toFixed(0)} verified runs a second, ${(ours / theirs).toFixed(2)} of ${theirs.toFixed(0)} bare inserts`;
  report(`${rates}. A quarter or more`, ours >= theirs / 4);
}

async function size({ db, server }: Setup): Promise<void> {
  const sides = [];
  for (const [id, players] of Object.entries({ small: 10_000, large: 1_000_000 })) {
    await addCrowd(db, id, players);
    const board = server.board(id, game);
    const [ticket, { seed, replay }] = [await board.ticket(), lowestRun()];
    await db.updateTable('tickets').set({ seed, dealt_at: 0 }).where('id', '=', ticket.ticket).execute();
    assert.equal((await ok(board.post('scores', { ticket: ticket.ticket, replay, name: 'Last' }))).rank, players + 1);
    sides.push({ 'The top ten': () => ok(board.get()), "The last player's rank": () => board.standing(ticket.player) });
  }
  for (const what of ['The top ten', "The last player's rank"] as const) {
    const times: number[][] = [[], []];
    for (let turn = 0; turn < 1000; turn++) times[turn % 2].push(await msOf(sides[turn % 2][what]));
    const [small, large] = times.map((list) => quantile(list, 0.5));
    const costs = `${large.toFixed(2)} ms among a million, ${(large / small).toFixed(2)} times that among ten thousand`;
    report(`${what}: ${costs}. At most three times`, large <= 3 * small);
  }
}

function lowestRun(): { seed: string; replay: string } {
  const run = playWithBot(game, { seed: 'a' }, ({ score }: { score: number }) => score > 0);
  return { seed: run.seed, replay: run.replay() };
}

/** Balls shot nearly level, so that they stay up, until the next tick would pass the server's limit on work. */
function slowestRun(): { seed: string; replay: string } {
  const run = new Run(GAMES['bb-tan'], 'bench', HEAVY);
  const limit = readConfig(config).limits.work - 2 * HEAVY.balls;
  while (!run.outcome && run.work < limit) run.step(run.atRest ? { launch: 10 } : undefined);
  assert.ok(run.work >= limit);
  return { seed: run.seed, replay: run.replay() };
}

async function reads({ db, server }: Setup): Promise<void> {
  const { seed, replay } = slowestRun();
  const read = (): Promise<unknown> => ok(server.board('rate').get());
  const idle: number[] = [];
  while (idle.length < 3000) idle.push(await msOf(read));
  const tickets = await dealTickets(db, 'heavy', Array<string>(4).fill(seed));
  const send = (ticket: string) => ok(server.board('heavy').post('scores', { ticket, replay, name: 'Slow' }));
  let verifying = true;
  const slow = msOf(() => Promise.all(tickets.map(send))).finally(() => (verifying = false));
  const busy: number[] = [];
  while (verifying) busy.push(await msOf(read));
  const [median, worst] = [0.5, 0.99].map((share) => quantile(busy, share) / quantile(idle.slice(1000), share));
  console.log(`The slowest allowed replay takes ${((await slow) / tickets.length / 1000).toFixed(1)} s.`);
  const costs = `${median.toFixed(2)} times an idle server's, and ${worst.toFixed(2)} at the 99th percentile`;
  report(`A read meanwhile: ${quantile(busy, 0.5).toFixed(2)} ms, ${costs}. At most three times`, median <= 3);
}

async function memory(setup: Setup): Promise<void> {
  const { origin, pid } = setup.server;
  const sizes = [];
  for (let round = 0; round < 20; round++) {
    await postRuns(setup);
    await post(`${origin}/boards/rate/tickets`, Array<string>(RUNS_A_ROUND).fill('{}'));
    await autocannon({ url: `${origin}/boards/rate`, connections: CONNECTIONS, amount: RUNS_A_ROUND });
    sizes.push(Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024));
  }
  console.log(`Resident MB after each ${RUNS_A_ROUND} tickets, scores and reads: ${sizes.join(' ')}`);
  const growth = quantile(sizes.slice(-5), 0.5) / quantile(sizes.slice(5, 10), 0.5);
  report(`The last quarter has ${growth.toFixed(2)} times the second. At most 1.1`, growth <= 1.1);
}

const PARTS: Record<string, (setup: Setup) => Promise<void>> = { rate, reads, memory, size };

await onEachDatabase(async (url) => {
  const server = await startServer({ config, database: url, args: [BIN] });
  const db = await openDatabase(url);
  try {
    for (const part of process.env.PARTS?.split(',') ?? Object.keys(PARTS)) await PARTS[part]({ url, db, server });
  } finally {
    await Promise.all([server.stop(), db.destroy()]);
  }
});
