// A campaign's results at 10,000 and 100,000 entrants, and scores beside a receiver and a mail server that hang. Each
// figure is a ratio within one run. It exits with 1 if a target is missed. PARTS=scale,hangs chooses among the measures.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { openDatabase } from '../integrations/server/src/db/open.js';
import type { Database } from '../integrations/server/src/db/tables.js';
import { AS_ADMIN, ok } from '../tests/support/server/client.js';
import { startMailServer, startReceiver } from '../tests/support/server/outside.js';
import { BIN, startServer, WIDE_LIMITS } from '../tests/support/server/process.js';
import { addCrowd } from './support/crowd.js';
import { msOf, quantile, report } from './support/figures.js';
import { onEachDatabase, type DatabaseKind } from './support/server.js';

const game = 'bb-tan';
const SIZES = { small: 10_000, large: 100_000 };
const ROUNDS = 5;
/** A score that closely follows another waits for a batch to gather, which would hide a small delay. */
const SCORE_GAP_MS = 50;
const DAY_MS = 86_400_000;
const fields = ['email', { name: 'news', type: 'consent', label: 'News, please' }];
const board = { game, goal: 1, fields, timeZone: 'Europe/Berlin' };

type Server = Awaited<ReturnType<typeof startServer>>;

/** Over two weeks, with an address and a consent each. Each has played on two days, and every tenth has a coupon. */
async function addEntrants(db: Database, id: string, count: number): Promise<void> {
  await addCrowd(db, id, count);
  const n = sql`(cast(substr(id, ${sql.lit(id.length + 1)}) as bigint) - 10000000)`;
  const time = sql`(${sql.lit(Date.parse('2027-03-01'))} + ${n} * ${sql.lit(Math.floor((14 * DAY_MS) / count))})`;
  const own = sql`from players where board = ${id}`;
  const statements = [
    sql`update players set entered_at = ${time}, goal_at = ${time}, mailbox = 'mailbox-' || id,
      fields = '{"email":"' || id || '@example.com","news":"yes"}',
      consents = '{"news":{"words":"News, please","at":' || ${time} || '}}' where board = ${id}`,
    ...[10, 17].map(
      (day) => sql`insert into plays select board, '2027-03-' || (${sql.lit(day)} + ${n} % 7), id, 3, 2 ${own}`,
    ),
    sql`insert into winners select id, board, 'given', mailbox, entered_at, null ${own} and ${n} % 10 = 0`,
    sql`insert into coupons select board, 'CODE-' || id, ${n}, id ${own} and ${n} % 10 = 0`,
  ];
  for (const statement of statements) await statement.execute(db);
}

function countLines(url: string): Promise<number> {
  return new Promise((resolve, reject) => {
    let lines = 0;
    get(url, { headers: AS_ADMIN }, (response) => {
      response.on('data', (chunk: Buffer) => (lines += chunk.toString('latin1').split('\n').length - 1));
      response.on('end', () => resolve(lines)).on('error', reject);
    });
  });
}

const TASKS: Record<string, (server: Server, id: string, size: number) => Promise<void>> = {
  'The report': async (server, id, size) => assert.equal((await server.board(id).report()).total.consented, size),
  'A draw': async (server, id, size) => assert.ok((await server.board(id).draw({ count: 10 })).people > 0.98 * size),
  'entrants.csv': async ({ origin }, id, size) =>
    assert.equal(await countLines(`${origin}/admin/boards/${id}/entrants.csv`), size + 1),
};

/** The most memory that the process has had, as Linux counts it. */
const peakMb = (pid: number): number =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;

/** The times of reading a board, again and again until `work` is done. */
async function readsDuring(server: Server, work: Promise<unknown>): Promise<number[]> {
  const times = [];
  let isDone = false;
  void work.finally(() => (isDone = true));
  while (!isDone) times.push(await msOf(() => ok(server.board('large').get())));
  return times;
}

async function scale(url: string): Promise<void> {
  // With a heap this small, holding 100,000 entrants at once would end the server.
  const start = () =>
    startServer({
      config: { boards: { small: board, large: board }, limits: WIDE_LIMITS },
      database: url,
      args: ['--max-old-space-size=64', BIN],
    });
  await (await start()).stop();
  const db = await openDatabase(url);
  for (const [id, size] of Object.entries(SIZES)) await addEntrants(db, id, size);
  await db.destroy();

  for (const [name, task] of Object.entries(TASKS)) {
    const server = await start();
    try {
      const run = (id: keyof typeof SIZES): Promise<number> => msOf(() => task(server, id, SIZES[id]));
      const times: Record<string, number[]> = { small: [], large: [] };
      for (let round = 0; round < 2 * ROUNDS; round++) await run('small');
      const before = peakMb(server.pid!);
      for (let round = 0; round < ROUNDS; round++)
        for (const id of ['small', 'large'] as const) times[id].push(await run(id));
      const after = peakMb(server.pid!);
      const [small, large] = Object.values(times).map((list) => quantile(list, 0.5));
      report(
        `${name}: ${large.toFixed(0)} ms for 100,000, ${(large / small).toFixed(1)} times that for 10,000. At most 15`,
        large <= 15 * small,
      );
      report(
        `  Peak memory: ${after.toFixed(0)} MB, ${(after / before).toFixed(2)} times that for 10,000. At most 1.25`,
        after <= 1.25 * before,
      );

      const idle = [];
      while (idle.length < 1000) idle.push(await msOf(() => ok(server.board('large').get())));
      const busy = await readsDuring(server, run('large'));
      const [median, worst] = [0.5, 1].map((share) => quantile(busy, share));
      const reads = `${median.toFixed(1)} ms, ${(median / quantile(idle, 0.5)).toFixed(1)} times an idle server's`;
      report(
        `  A read meanwhile: ${reads}. The slowest took ${worst.toFixed(0)} ms. At most a tenth of the whole`,
        worst <= large / 10,
      );
    } finally {
      await server.stop();
    }
  }
}

/** A server with a database, a receiver and a mail server of its own, and a board that uses each. */
async function startSide(kind: DatabaseKind, isHanging: boolean) {
  const database = await kind.create();
  const [receiver, mail] = [await startReceiver(isHanging ? () => 0 : undefined), await startMailServer()];
  if (isHanging) mail.mode = 'hangs';
  const boards = {
    receiver: { ...board, confirmEmail: false, webhook: receiver.webhook },
    mail: { ...board, mailsPerNetwork: 1e9 },
  };
  const env = { SMTP_URL: mail.settings.smtpUrl, MAIL_FROM: mail.settings.mailFrom };
  const server = await startServer({
    config: { boards, limits: WIDE_LIMITS },
    database: database.url,
    args: [BIN],
    env,
  });
  let entrants = 0;
  return {
    async timeScore(id: string): Promise<number> {
      const client = server.board(id, game);
      const body = client.runFor(await client.ticket(), 1, { fields: { email: `p${entrants++}@example.com` } });
      await setTimeout(SCORE_GAP_MS);
      return msOf(() => ok(client.post('scores', body)));
    },
    async stop(): Promise<void> {
      await server.stop();
      await Promise.all([receiver.close(), mail.close(), database.drop()]);
    },
  };
}

/** Scores go in turn to a server whose receiver and mail server answer, and to one where both hang. */
async function hangs(_: string, kind: DatabaseKind): Promise<void> {
  const sides = [await startSide(kind, false), await startSide(kind, true)];
  try {
    for (const [id, name] of Object.entries({ receiver: 'receiver', mail: 'mail server' })) {
      const times: number[][] = [[], []];
      for (let turn = 0; turn < 800; turn++) times[turn % 2].push(await sides[turn % 2].timeScore(id));
      // The first scores warm each server up.
      const [answering, hanging] = times.map((list) => quantile(list.slice(100), 0.5));
      const costs = `${hanging.toFixed(1)} ms, ${(hanging / answering).toFixed(2)} times that where it answers`;
      report(`A score while the ${name} hangs: ${costs}. At most 1.2`, hanging <= 1.2 * answering);
    }
  } finally {
    await Promise.all(sides.map(({ stop }) => stop()));
  }
}

const PARTS: Record<string, typeof hangs> = { scale, hangs };

await onEachDatabase(async (url, kind) => {
  for (const part of process.env.PARTS?.split(',') ?? Object.keys(PARTS)) await PARTS[part](url, kind);
});
