// Draws, and the lists of winners.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pick } from '../../integrations/server/src/results/pick.ts';
import { createRandom, draw } from '../../src/engine/random.ts';
import { ok, refused } from '../support/server/client.js';
import { addPlayers } from '../support/server/crowd.js';
import { onEachDatabase } from '../support/server/handler.js';
import { startMailServer } from '../support/server/outside.js';

const DAY_MS = 86_400_000;
const game = 'blappy-fird';
const namesOf = ({ winners }) => winners.map(({ name }) => name).sort();

/** How far some counts are from being equal. */
function chiSquared(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

async function tally(batches, count, rounds, below) {
  const seen = new Map();
  for (let round = 0; round < rounds; round++) {
    const key = (await pick(batches, count, below)).picked.join();
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  return [...seen.values()];
}

test('every choice of winners, in every order, is as likely as any other', async () => {
  const random = createRandom('draws');
  const below = (bound) => Math.floor(draw(random) * bound);
  const hundred = Array.from({ length: 100 }, (_, index) => index);
  // The last figure is what chance exceeds once in a thousand times, for that many outcomes.
  const cases = [
    { batches: [[1, 2], [], [3, 4, 5, 6]], count: 3, outcomes: 120, bound: 172.4 },
    { batches: [[1, 2, 3, 4]], count: 9, outcomes: 24, bound: 49.7 },
    { batches: [hundred], count: 1, outcomes: 100, bound: 148.2 },
  ];
  for (const { batches, count, outcomes, bound } of cases) {
    const counts = await tally(batches, count, 200 * outcomes, below);
    assert.equal(counts.length, outcomes);
    assert.ok(chiSquared(counts) < bound, `${chiSquared(counts)} for ${outcomes} outcomes`);
  }
  const leaning = (bound) => Math.floor(draw(random) ** 1.05 * bound);
  assert.ok(chiSquared(await tally([hundred], 1, 20_000, leaning)) > 148.2, 'The test must notice a slight bias.');
});

onEachDatabase((open) => {
  const people = async (board, query = '') => (await ok(board.admin('GET', `/draws/people${query}`))).people;

  test('ten runs, ten days or ten browsers with one address are one chance', async () => {
    const board = await open({ game, period: 'day', fields: ['email'] });
    let player;
    for (let run = 0; run < 10; run++) {
      ({ player } = await board.play(1 + run, { player, name: 'Ada' }));
      await board.play(2, { name: 'Bo', fields: { email: `Bo+${run}@example.com` } });
      board.clock.now += DAY_MS;
    }
    await board.play(1, { name: 'Cy', fields: { email: 'cy@example.com' } });
    const made = await board.draw({ count: 20 });
    assert.deepEqual([made.people, namesOf(made)], [3, ['Ada', 'Bo', 'Cy']]);
    await refused(board.admin('POST', '/draws', { count: 1 }), 409, 'nobody');
  });

  test('it is among those who reached the goal, without the barred, the hidden or earlier winners', async () => {
    const board = await open({ game, goal: 3, period: 'day', fields: ['city'] });
    const scores = { Ada: 3, Bo: 4, Low: 2, Barred: 5, Hidden: 5 };
    const players = {};
    for (const [name, score] of Object.entries(scores))
      players[name] = await board.play(score, { name, fields: { city: `${name}ton` } });
    await ok(board.admin('PUT', `/players/${(await board.find('Barred')).player}/barred`, { barred: true }));
    await ok(board.admin('PUT', `/entries/${(await board.find('Hidden')).id}/hidden`, { hidden: true }));
    board.clock.now += DAY_MS;
    await board.play(3, { name: 'Cy' });
    for (const name of ['Ada', 'Hidden']) await board.play(1, { player: players[name].player, name });
    assert.deepEqual([await people(board), await people(board, '?period=2027-03-03')], [3, 2]);

    assert.deepEqual(namesOf(await board.draw({ count: 5, period: ' 2027-03-04 ' })), ['Cy']);
    const [second, third] = [await board.draw({ count: 1 }), await board.draw({ count: 1 })];
    assert.deepEqual(
      [second.people, third.people, [...namesOf(second), ...namesOf(third)].sort()],
      [2, 1, ['Ada', 'Bo']],
    );
    const [{ name, fields, run }] = second.winners;
    assert.deepEqual([fields, run.score], [{ city: `${name}ton` }, players[name].score]);
    assert.ok((await ok(board.admin('GET', `/entries/${run.entry}/replay`))).replay);

    await board.handler.close();
    const again = await open({ game, goal: 3, period: 'day', fields: ['city'] }, { id: board.id });
    const { draws } = await ok(again.admin('GET', '/draws'));
    assert.deepEqual(draws.slice(0, 2), [third, second]);
    assert.equal(Date.parse(second.time), board.clock.now);
  });

  test('an erased winner cannot come back and be drawn again', async () => {
    const board = await open({ game, fields: ['email'] });
    const { player } = await board.play(1, { fields: { email: 'ada@example.com' } });
    await board.draw({ count: 1 });
    await ok(board.post('erase', { player }));
    await board.play(1, { player, fields: { email: 'new@example.com' } });
    await board.play(1, { fields: { email: 'ada@example.com' } });
    assert.equal(await people(board), 0);
    assert.equal((await ok(board.admin('GET', '/draws'))).draws[0].winners[0].name, null);
  });

  test('where addresses are confirmed, only those who have take part', async (t) => {
    const mail = await startMailServer();
    t.after(mail.close);
    const board = await open({ game, fields: ['email'] }, { mail });
    await board.play(2, { name: 'Stranger', fields: { email: 'ADA@example.com' } });
    await board.play(2, { name: 'No address' });
    const { player } = await board.play(1, { fields: { email: 'ada@example.com' } });
    assert.equal(await people(board), 0);
    await ok(board.post('confirm', { player, code: await mail.code('ada@example.com') }));
    assert.deepEqual(namesOf(await board.draw({ count: 3 })), ['Ada']);
  });

  test('two clicks make one draw, even on two instances or after a lost answer', async () => {
    const board = await open({ game });
    const other = await open({ game }, { id: board.id });
    await addPlayers(board, 600, 1);
    const [first, second] = await Promise.all([board.draw({ count: 3 }), other.draw({ count: 3 })]);
    assert.deepEqual([second, first.people], [first, 600]);

    const named = await board.draw({ count: 3, number: 2 });
    assert.deepEqual(await other.draw({ count: 3, number: 2 }), named);
    await refused(board.admin('POST', '/draws', { count: 4, number: 2 }), 412, 'changed');

    const unlike = await Promise.all([board.draw({ count: 300 }), other.draw({ count: 294 })]);
    assert.equal(new Set([first, named, ...unlike].flatMap(namesOf)).size, 600);
    assert.equal((await ok(board.admin('GET', '/draws'))).total, 4);
  });

  test('a draw that is asked for wrongly is refused, by its field, and not recorded', async () => {
    const board = await open({ game, period: 'day' });
    await board.play(1);
    const cases = {
      count: [{}, { count: 0 }, { count: 1.5 }, { count: 1001 }],
      period: [{ count: 1, period: 'March' }],
      peroid: [{ count: 1, peroid: '2027-03-03' }],
      number: [{ count: 1, number: 2 }],
    };
    for (const [field, bodies] of Object.entries(cases)) {
      for (const body of bodies)
        await refused(board.admin('POST', '/draws', body), 400, 'bad-request', new RegExp(`^${field} `));
    }
    await refused(board.call('POST', `/admin/boards/${board.id}/draws`, { count: 1 }), 401, 'admin-token');
    assert.equal((await board.draw({ count: ' 1 ', period: null })).number, 1);
  });

  test("each period's best are listed with their details, and said to be final an hour after its end", async () => {
    const board = await open({ game, period: 'day', fields: ['email'] });
    for (const [name, score] of Object.entries({ Ada: 2, Bo: 4, Cy: 3 }))
      await board.play(score, { name, fields: { email: `${name}@example.com` } });
    board.clock.set('2027-03-04T00:50:00Z');
    await board.play(1, { name: 'Di' });
    const listed = async () =>
      (await ok(board.admin('GET', '/winners?top=2'))).periods.map(({ period, isFinal, winners }) => {
        return [period, isFinal, ...winners.map(({ fields, name, run }) => `${fields.email ?? name} ${run.score}`)];
      });
    assert.deepEqual(await listed(), [
      ['2027-03-04', false, 'Di 1'],
      ['2027-03-03', false, 'Bo@example.com 4', 'Cy@example.com 3'],
    ]);
    board.clock.set('2027-03-04T01:00:00Z');
    assert.deepEqual(
      (await listed()).map(([, isFinal]) => isFinal),
      [false, true],
    );
  });
});
