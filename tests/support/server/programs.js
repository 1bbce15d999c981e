// Other programs that stand beside the server on a real host, each on a free port of 127.0.0.1.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOnPath } from '../../../scripts/browsers.js';
import { freePort } from '../../../scripts/free-port.js';

const find = (name) => findOnPath(name) || [`/usr/sbin/${name}`].find(existsSync);

/** The reason to skip a test that needs this program, if there is one. */
export const missing = (name) => !find(name) && `${name} is not installed`;

/** A folder that any user can read, which goes when the test ends. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-scratch-'));
  chmodSync(folder, 0o755);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Resolves once the program has printed `ready`. It is stopped when the test ends. */
async function start(t, name, args, ready, env) {
  const child = spawn(find(name), args, { env: { ...process.env, ...env } });
  const ended = once(child, 'close');
  t.after(() => (child.kill('SIGKILL'), ended));
  let output = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => ready.test((output += chunk)) && resolve());
    ended.then(() => reject(new Error(`${name} ended: ${output}`)));
  });
}

/** Caddy as a reverse proxy with its default settings. Gives its port. */
export async function startCaddy(t, origin) {
  const [folder, port] = [scratchFolder(t), await freePort()];
  const file = join(folder, 'Caddyfile');
  const options = '{\n admin off\n auto_https off\n}';
  writeFileSync(file, `${options}\nhttp://127.0.0.1:${port} {\n bind 127.0.0.1\n reverse_proxy ${origin}\n}\n`);
  const env = { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  await start(t, 'caddy', ['run', '--config', file], /serving initial configuration/, env);
  return port;
}

/** PgBouncer in transaction mode, before the database at `url`. Gives the URL through it. */
export async function startPgBouncer(t, url, settings = {}) {
  const { hostname, port: ownPort, username, password, pathname } = new URL(url);
  const [file, port] = [join(scratchFolder(t), 'pgbouncer.ini'), await freePort()];
  const all = { listen_addr: '127.0.0.1', listen_port: port, unix_socket_dir: '', auth_type: 'any', ...settings };
  const target = `host=${hostname} port=${ownPort || 5432} user=${username}${password && ` password=${password}`}`;
  const lines = Object.entries({ ...all, pool_mode: 'transaction' }).map((pair) => pair.join(' = '));
  writeFileSync(file, ['[databases]', `${pathname.slice(1)} = ${target}`, '[pgbouncer]', ...lines, ''].join('\n'));
  // It does not run as root.
  await start(t, 'pgbouncer', [...(process.getuid() === 0 ? ['-u', 'nobody'] : []), file], /process up/);
  return Object.assign(new URL(url), { hostname: '127.0.0.1', port }).href;
}
