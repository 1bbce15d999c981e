// The handler alone, on the built `arcade-elements/rules`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createContest } from '../../../examples/contest/handler.js';
import { playWithBot } from '../../support/bots/index.js';

const SECRET = 'a secret that is only for these tests';
const COUPON = 'TEST-COUPON';
const URL = 'http://localhost/';

const contest = (options) => createContest({ secret: SECRET, couponFor: () => COUPON, ...options });
const play = (options, points = 5, game = 'blappy-fird') =>
  playWithBot(game, options, ({ score }) => score >= points).replay();

async function newSeed(handler = contest()) {
  const page = await (await handler(new Request(URL))).text();
  assert.ok(!page.includes(COUPON));
  return /name="seed" value="(.*?)"/.exec(page)[1];
}

/** Each entry goes to a new instance, as on a serverless platform. */
async function enter(fields) {
  const response = await contest()(new Request(URL, { method: 'POST', body: new URLSearchParams(fields) }));
  return { status: response.status, page: await response.text() };
}

async function assertRefused(fields, expectedStatus, cause) {
  const { status, page } = await enter(fields);
  assert.equal(status, expectedStatus);
  assert.match(page, cause);
  assert.ok(!page.includes(COUPON));
}

test('a run that reaches the goal on an issued seed wins, and each visit has its own seed', async () => {
  const seed = await newSeed();
  const { status, page } = await enter({ seed, replay: play({ seed }) });
  assert.equal(status, 200);
  assert.match(page, /passes 5 pillars[^]*TEST-COUPON/);
  assert.notEqual(await newSeed(), seed);
});

test('a run that is short, easy, slowed, cut, missing, or of another game or seed does not', async () => {
  const seed = await newSeed();
  const refusals = [
    [play({ seed }, 4), /scored 4, and the goal is 5/],
    [play({ seed, difficulty: 'easy' }), /difficulty/],
    [play({ seed, speed: 0.5 }), /speed/],
    [play({ seed }).slice(0, -9), /cut or altered/],
    [play({ seed }, 5, 'the-runner'), /of the-runner/],
    [play({ seed: await newSeed() }), /has the seed/],
    ['', /not a replay/],
    ['<script>', /&#60;script&#62;/],
  ];
  for (const [replay, cause] of refusals) await assertRefused({ seed, replay }, 422, cause);
  await assertRefused({ seed }, 422, /not a replay/);
});

test('a seed must be one of ours, unchanged', async () => {
  const ours = await newSeed();
  const foreign = await newSeed(contest({ secret: SECRET.toUpperCase() }));
  for (const seed of ['abc', 'daily', '', foreign, `9${ours}`, ours.slice(0, -2)]) {
    await assertRefused({ seed, replay: play({ seed }) }, 403, /not issued here/);
  }
  await assertRefused({ replay: play({ seed: ours }) }, 403, /not issued here/);
});

test('a seed holds for 30 minutes', async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: 1e12 });
  const seed = await newSeed();
  const entry = { seed, replay: play({ seed }) };
  t.mock.timers.tick(30 * 60_000);
  assert.equal((await enter(entry)).status, 200);
  t.mock.timers.tick(1);
  await assertRefused(entry, 410, /expired/);
});

test("a winner's browser is sent to a receipt that outlives the seed, and cannot be made up", async (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: 1e12 });
  const seed = await newSeed();
  const body = new URLSearchParams({ seed, replay: play({ seed }) });
  const won = await contest()(new Request(URL, { method: 'POST', body, headers: { accept: 'text/html' } }));
  assert.equal(won.status, 303);
  t.mock.timers.tick(86_400_000);
  const receipt = won.headers.get('location');
  const visit = (query) => contest({ couponFor: (each) => `for ${each}` })(new Request(URL + query));
  assert.match(await (await visit(receipt)).text(), new RegExp(`passes 5 pillars[^]*for ${seed}<`));
  for (const other of [receipt.replace('won-5', 'won-6'), receipt.slice(0, -1), `?won=${seed}`, `?won=won-5-${seed}`]) {
    assert.equal((await visit(other)).status, 403);
  }
});

test('an entry in the address is judged as a posted one is', async () => {
  const seed = await newSeed();
  const visit = (replay) =>
    contest()(new Request(`${URL}?${new URLSearchParams({ seed, replay })}`, { headers: { accept: 'text/html' } }));
  assert.match((await visit(play({ seed }))).headers.get('location'), /^\?won=/);
  assert.equal((await visit(play({ seed }, 4))).status, 422);
});

test('an endless entry is refused without being read to its end', async () => {
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(10_000)) });
  assert.equal((await contest()(new Request(URL, { method: 'POST', body, duplex: 'half' }))).status, 413);
});

test('another method, or a weak secret, is refused', async () => {
  assert.equal((await contest()(new Request(URL, { method: 'PUT' }))).status, 405);
  for (const secret of [undefined, 'short']) assert.throws(() => contest({ secret }), /at least 32 characters/);
});
