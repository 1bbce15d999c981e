// The program, as an owner starts it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TAGS } from '../../scripts/games.js';
import { ok, refused } from '../support/server/client.js';
import { DATABASES, SQLITE } from '../support/server/databases.js';
import { runCommand, startServer } from '../support/server/process.js';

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

for (const { name, skip, create } of DATABASES) {
  test(`on ${name} it says that it made a database, and new-token replaces the token at once`, { skip }, async (t) => {
    const { url: database, drop } = await create();
    const start = () => startServer({ database, env: { ADMIN_TOKEN: '' } });
    const tokenIn = (output) => /only this once: (\S+)/.exec(output)[1];
    assert.match((await runCommand(['new-token'], { database })).output, /There is no leaderboard database/);
    let server = await start();
    t.after(() => server.stop().then(drop));
    const signIn = (token) => server.call('GET', '/admin/boards', undefined, { authorization: `Bearer ${token}` });
    assert.match(server.output(), /Made a new, empty database at \S+(scores\.db|arcade_\w+)\n/);
    const first = tokenIn(server.output());

    const second = tokenIn((await runCommand(['new-token'], { database })).output);
    await refused(signIn(first), 401, 'admin-token');
    await ok(signIn(second));
    const overruled = await runCommand(['new-token'], { database, env: { ADMIN_TOKEN: second } });
    assert.deepEqual([overruled.status, /ADMIN_TOKEN is set/.test(overruled.output)], [1, true]);

    await server.stop();
    server = await start();
    assert.match(server.output(), /^Opened the database at /);
    await ok(signIn(second));
  });
}

test('a command that it does not know starts no server', async () => {
  for (const args of [['backup'], ['bakup', 'copy.db'], ['restore', 'a.db', 'b.db'], ['backup', '--help']]) {
    const { status, output } = await runCommand(args);
    assert.deepEqual([status, /is not one of the commands[^]*backup FILE/.test(output)], [1, true]);
  }
});

test('a mistake stops the start, in plain words', async () => {
  for (const [options, message] of [
    [{ config: '\uFEFF{\r\n"boards": { "a": { "game": "bb-tan", "tries": -1 } } }' }, /boards\.a\.tries takes/],
    [{ config: '{ "boards": {}, }' }, /BOARDS names boards\.json, which cannot be read as JSON/],
    [{ config: '{}', database: 'unused', env: { PORT: 'http' } }, /PORT takes a whole number/],
    [{ env: { ADMIN_TOKEN: '1' } }, /ADMIN_TOKEN takes at least 16/],
    [{ env: { ADDRESS_HEADER: 'X-Real-IP: 1' } }, /ADDRESS_HEADER takes a header's name/],
    [
      { database: 'postgres://owner:secret@127.0.0.1:1/scores' },
      /at postgres:\/\/127.0.0.1:1\/scores cannot be opened/,
    ],
    [{ database: 'mysql://127.0.0.1/scores' }, /DATABASE_URL .* postgres:/],
  ]) {
    await assert.rejects(startServer(options), (error) => {
      assert.match(error.message, message);
      assert.doesNotMatch(error.message, /^\s+at /m);
      return error.message.startsWith('The server ended with 1');
    });
  }
});
