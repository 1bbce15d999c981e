// Runs the steps of the server's Dockerfile with this machine's Node, in a folder for each stage. It builds no image, so
// the base image, the user and the volume are not tried.
import assert from 'node:assert/strict';
import { execFileSync, execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { test } from 'node:test';
import { freePort } from '../../../scripts/free-port.js';
import { ROOT } from '../../../scripts/games.js';
import { ADMIN_TOKEN, clientOf, ok } from '../../support/server/client.js';
import { until } from '../../support/until.js';

const linesOf = (file) =>
  readFileSync(join(ROOT, file), 'utf8')
    .split('\n')
    .filter((line) => /^[^#]/.test(line));
const IGNORED = linesOf('.dockerignore').map(
  (line) => new RegExp(`^${basename(line).replaceAll('.', '\\.').replaceAll('*', '.*')}$`),
);
/** What `npm test` has set would make the steps' npm work on this checkout. */
const CLEAN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(local_prefix|workspace)|^NODE_TEST/i.test(name)),
);
const skip = process.platform === 'win32' && 'The steps are for a POSIX shell.';

/** Gives the last stage. An instruction that is not known here fails the test. */
function build(folder) {
  const stages = new Map();
  let stage;
  const inStage = (path) => join(stage.root, resolve(stage.workdir, path));
  const instructions = {
    FROM: (rest) => stages.set(rest.split(' AS ')[1], (stage = { root: join(folder, `${stages.size}`), workdir: '/' })),
    WORKDIR: (path) => mkdirSync(inStage((stage.workdir = path)), { recursive: true }),
    COPY(rest) {
      const [source, target] = rest.split(' ').slice(-2);
      const earlier = stages.get(/--from=(\S+)/.exec(rest)?.[1] ?? 'none');
      const filter = (path) => !!earlier || !IGNORED.some((pattern) => pattern.test(basename(path)));
      cpSync(join(earlier?.root ?? ROOT, source), inStage(target), { recursive: true, verbatimSymlinks: true, filter });
    },
    RUN: (command) =>
      execSync(command, { cwd: inStage('.'), env: { ...CLEAN_ENV, npm_config_prefer_offline: 'true' }, stdio: 'pipe' }),
    ENV: (rest) => (stage.env = Object.fromEntries(rest.split(' ').map((pair) => pair.split('=')))),
    USER: (name) => (stage.user = name),
    VOLUME: (path) => (stage.volume = inStage(path)),
    EXPOSE: (port) => (stage.port = port),
    HEALTHCHECK: (rest) => (stage.check = JSON.parse(rest.replace('CMD ', ''))),
    CMD: (rest) => (stage.command = JSON.parse(rest)),
  };
  for (const line of linesOf('integrations/server/Dockerfile')) {
    const [, name, rest] = /^(\w+) (.*)$/.exec(line);
    instructions[name](rest);
  }
  for (const { root } of stages.values()) if (root !== stage.root) rmSync(root, { recursive: true });
  return { ...stage, cwd: inStage('.') };
}

test(
  "the Dockerfile's steps give a server that is healthy, takes a campaign and keeps its data in the volume",
  { skip },
  async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'arcade-image-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const { cwd, command, check, volume, user, port, env: set } = build(folder);
    assert.deepEqual([user, set.HOST, set.PORT], ['node', '0.0.0.0', port]);

    const env = { PATH: process.env.PATH, ...set, HOST: '127.0.0.1', PORT: `${await freePort()}`, ADMIN_TOKEN };
    const isHealthy = () => spawnSync(check[0], check.slice(1), { cwd, env }).status === 0;
    assert.equal(isHealthy(), false);
    const server = spawn(command[0], command.slice(1), { cwd, env, stdio: 'ignore' });
    const ended = once(server, 'exit');
    try {
      await until(isHealthy);
      const client = clientOf((path, init) => fetch(`http://127.0.0.1:${env.PORT}${path}`, init));
      const board = await client.campaign('spring', { goal: 1, sharedCoupon: 'WON' });
      assert.equal((await board.play(1)).coupon, 'WON');
      for (const path of ['/play/spring', '/cdn/arcade-campaign.js', '/pages/admin.js'])
        await ok(client.call('GET', path));
    } finally {
      server.kill();
    }
    assert.deepEqual(await ended, [0, null]);
    assert.ok(existsSync(join(volume, 'leaderboards.db')));
    assert.match(
      execFileSync('npx', ['--no', 'arcade-elements-server', 'backup', 'data/copy.db'], { cwd, env, encoding: 'utf8' }),
      /players: 1/,
    );
  },
);
