// The built server as a process of its own, on a free port of 127.0.0.1.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/games.js';
import { ADMIN_TOKEN, clientOf } from './client.js';

export const BIN = join(ROOT, 'integrations/server/bin.js');
const SEEDED_BIN = ['--import', new URL('./seeded-bytes.js', import.meta.url).href, BIN];
let started = 0;

/** Limits that a load from one address does not reach. */
export const WIDE_LIMITS = { requestsPerMinute: 1e9, newPlayersPerDay: 1e9, playerRequestsPerMinute: 1e9 };

/**
 * Resolves once it listens, or rejects with what it printed. `config` is the file of boards, as an object or as text.
 * With no `database` it has a SQLite file that goes when it ends.
 *
 * @param {{ config?: object | string, database?: string, env?: object, args?: string[] }} [options]
 */
export async function startServer({ config, database = '', env, args = SEEDED_BIN } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'arcade-server-'));
  if (config) writeFileSync(join(cwd, 'boards.json'), typeof config === 'string' ? config : JSON.stringify(config));
  const settings = { HOST: '127.0.0.1', PORT: '0', DATABASE_URL: database, BOARDS: config ? 'boards.json' : '' };
  const TEST_SEED = `${started++}`;
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, ...settings, ADMIN_TOKEN, TEST_SEED, ...env },
  });
  const ended = once(child, 'close').finally(() => rmSync(cwd, { recursive: true }));
  let output = '';
  const origin = await new Promise((resolve, reject) => {
    function hear(chunk) {
      output += chunk;
      const found = /http:\/\/127\.0\.0\.1:\d+(?=\/)/.exec(output);
      if (found) resolve(found[0]);
    }
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    ended.then(([status]) => reject(new Error(`The server ended with ${status}: ${output}`)));
  });
  return {
    ...clientOf((path, init) => fetch(origin + path, init)),
    origin,
    pid: child.pid,
    output: () => output,
    /** Gives its exit status. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await ended)[0];
    },
  };
}

/** Runs one of the program's commands to its end, and gives its exit status and all that it printed. */
export function runCommand(args, { cwd, database = '', env } = {}) {
  const settings = { ...process.env, DATABASE_URL: database, ADMIN_TOKEN: '', ...env };
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, ...args], { cwd, env: settings }, (error, out, err) =>
      resolve({ status: error?.code ?? 0, output: out + err }),
    );
  });
}
