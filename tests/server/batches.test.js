import assert from 'node:assert/strict';
import { syncBuiltinESMExports } from 'node:module';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { Batches } from '../../integrations/server/src/batches.js';

test('a lone item goes at once, and those that trickle in after it share a batch', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  syncBuiltinESMExports();
  const worked = [];
  const batches = new Batches(async (items) => (worked.push(items), items));
  assert.equal(await batches.add('a', 1), 1);
  const later = [];
  for (const item of [2, 3, 4]) {
    later.push(batches.add(`key ${item}`, item));
    await setImmediate();
  }
  t.mock.timers.runAll();
  assert.deepEqual(await Promise.all(later), [2, 3, 4]);
  assert.deepEqual(worked, [[1], [2, 3, 4]]);
});
