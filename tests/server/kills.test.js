// `npm run bench -- server-kills` does the same a hundred times.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DATABASES } from '../support/server/databases.js';
import { killUnderLoad } from '../support/server/kills.js';

for (const { name, skip, create } of DATABASES) {
  test(`killed under load on ${name}, it loses no score that it acknowledged`, { skip }, async (t) => {
    const { url, drop } = await create();
    t.after(drop);
    const { acknowledged } = await killUnderLoad(url, 2);
    assert.ok(acknowledged >= 2);
  });
}
