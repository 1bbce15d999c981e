// Runs a command beside a PostgreSQL of its own on loopback, whose URL it gets as TEST_DATABASE_URL.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port.js';

/** Debian keeps the programs here, by version, and off the path. */
const DEBIAN = '/usr/lib/postgresql';

const [program, ...args] = process.argv.slice(2);
if (!program) {
  console.error('Name a command, as in `npm run with-postgres -- npm test -- server`.');
  process.exit(1);
}

const [version] = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
const idOfPostgres = (flag: string): number => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
/** PostgreSQL does not run as root. */
const user = process.getuid?.() === 0 ? { uid: idOfPostgres('-u'), gid: idOfPostgres('-g') } : undefined;
const folder = mkdtempSync(join(tmpdir(), 'arcade-postgres-'));

function run(name: string, ...args: string[]): void {
  const path = version ? join(DEBIAN, version, 'bin', name) : name;
  execFileSync(path, ['-D', folder, ...args], { ...user, cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
}

try {
  if (user) chownSync(folder, user.uid, user.gid);
  const port = await freePort();
  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  run('pg_ctl', 'start', '--wait', '--log=log', `--options=-h 127.0.0.1 -p ${port} -k ''`);
  try {
    const env = { ...process.env, TEST_DATABASE_URL: `postgres://postgres@127.0.0.1:${port}/postgres` };
    const child = spawn(program, args, { env, stdio: 'inherit' });
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
    const [status] = await once(child, 'exit');
    process.exitCode = status ?? 1;
  } finally {
    run('pg_ctl', 'stop', '--mode=immediate');
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
