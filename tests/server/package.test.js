// The packed server, installed in a folder outside the checkout.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { publint } from 'publint';
import { ROOT } from '../../scripts/games.js';
import { ok } from '../support/server/client.js';
import { startServer } from '../support/server/process.js';

const run = (cwd, command) => execSync(command, { cwd, encoding: 'utf8' }).trim();

const project = mkdtempSync(join(tmpdir(), 'arcade-server-install-'));
after(() => rmSync(project, { recursive: true }));

test('the tarball installs alone, starts, serves its pages and takes a score', async (t) => {
  // It is built already, and building again would take dist/ from under the other tests.
  const tarball = run(
    ROOT,
    `npm pack -w arcade-elements-server --ignore-scripts --silent --pack-destination "${project}"`,
  );
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(join(project, tarball))).buffer },
  });
  assert.deepEqual(messages, []);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  run(project, `npm install --prefer-offline --engine-strict --no-audit --no-fund ./${tarball}`);
  assert.ok(!existsSync(join(project, 'node_modules/arcade-elements')));
  assert.ok(existsSync(join(project, 'node_modules/.bin/arcade-elements-server')));

  const server = await startServer({ args: [join(project, 'node_modules/arcade-elements-server/bin.js')] });
  t.after(() => server.stop());
  const board = server.board('bb-tan', 'bb-tan');
  const { score } = await board.play(3);
  assert.deepEqual(await board.table(), [[1, 'Ada', score]]);
  for (const path of ['/', '/admin', '/pages/admin.js', '/cdn/bb-tan.js']) await ok(server.call('GET', path));
  const importing = `import('arcade-elements-server').then((all) => console.log(Object.keys(all).join()))`;
  assert.equal(run(project, `node -e "${importing}"`), 'createHandler');
});
