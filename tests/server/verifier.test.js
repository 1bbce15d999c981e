import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Lane } from '../../integrations/server/src/verifier.ts';
import { createRun } from '../../src/rules.ts';

const worker = new URL('../../integrations/server/dist/worker.js', import.meta.url);
const task = { replay: createRun('bb-tan').replay(), expected: { game: 'bb-tan', settings: {} }, maxWork: 1 };

test('a lane refuses at once what it has no place for, and has room again afterwards', async (t) => {
  const lane = new Lane({ threads: 1, places: 2, ms: 60_000 }, worker);
  t.after(() => lane.close());
  const taken = [lane.run(task), lane.run(task)];
  await assert.rejects(Promise.race([...taken, lane.run(task)]), { code: 'busy' });
  await Promise.all(taken);
  assert.equal((await lane.run(task)).ticks, 0);
});

test('a lane stops a replay whose time is up, and goes on with the next', async (t) => {
  const endless = 'export default (task) => { while (task.endless); return "done"; }';
  const lane = new Lane({ threads: 1, places: 2, ms: 60_000 }, new URL(`data:text/javascript,${endless}`));
  t.after(() => lane.close());
  await lane.run({});
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const stuck = lane.run({ endless: true });
  t.mock.timers.tick(60_000);
  await assert.rejects(stuck, { code: 'busy' });
  t.mock.timers.reset();
  assert.equal(await lane.run({}), 'done');
});
