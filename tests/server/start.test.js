// The program, as an owner starts it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TAGS } from '../../scripts/games.js';
import { ok, refused } from '../support/server/client.js';
import { SQLITE } from '../support/server/databases.js';
import { startServer } from '../support/server/process.js';

test('with no configuration it has a board and a page for each game, and an admin token that lasts', async (t) => {
  const { url, drop } = await SQLITE.create();
  const start = () => startServer({ database: url, env: { ADMIN_TOKEN: '' } });
  let server = await start();
  t.after(() => server.stop().then(drop));
  for (const game of TAGS) {
    assert.equal((await ok(server.board(game).get())).game, game);
    assert.ok((await ok(server.call('GET', `/play/${game}`))).includes(`for="game" src="../boards/${game}"`));
    assert.match(await ok(server.call('GET', `/cdn/${game}.js`)), /customElements/);
  }
  // A page with no list of origins to be on, and a body whose length is not declared.
  await ok(server.board('bb-tan').post('tickets', {}, { origin: 'http://localhost:5173' }));
  const body = new Blob(['x'.repeat(9000)]).stream();
  const response = await fetch(`${server.origin}/boards/bb-tan/tickets`, { method: 'POST', body, duplex: 'half' });
  await refused({ status: response.status, body: await response.json() }, 413, 'too-large');

  const [, token] = /only this once: (\S+)/.exec(server.output());
  assert.equal(await server.stop(), 0);
  server = await start();
  assert.ok(!server.output().includes(token));
  await ok(server.call('GET', '/admin/boards', undefined, { authorization: `Bearer ${token}` }));
  await refused(server.admin('GET', ''), 401, 'admin-token');
});

test('a mistake stops the start, in plain words', async () => {
  for (const [options, message] of [
    [{ config: '\uFEFF{\r\n"boards": { "a": { "game": "bb-tan", "tries": -1 } } }' }, /boards\.a\.tries takes/],
    [{ config: '{ "boards": {}, }' }, /BOARDS names boards\.json, which cannot be read as JSON/],
    [{ config: '{}', database: 'unused', env: { PORT: 'http' } }, /PORT takes a whole number/],
    [{ database: 'mysql://127.0.0.1/scores' }, /DATABASE_URL .* postgres:/],
  ]) {
    await assert.rejects(startServer(options), (error) => {
      assert.match(error.message, message);
      assert.doesNotMatch(error.message, /^\s+at /m);
      return error.message.startsWith('The server ended with 1');
    });
  }
});
