// A throw-away WordPress on loopback, with its own database and no way out to other sites.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { findOnPath } from './browsers.js';
import { freePort } from './free-port.js';
import { ROOT } from './games.js';
import { findWordPress } from './wordpress-source.js';

export const PLUGIN_ZIP = join(ROOT, 'dist/arcade-elements-wordpress.zip');
export const PASSWORD = 'arcade';

const PROGRAMS = ['php', 'mariadb', 'mariadbd', 'mariadb-install-db'];
const START_TIMEOUT_MS = 60_000;
const run = promisify(execFile);

// Debian keeps mariadbd off an ordinary user's PATH.
process.env.PATH += `${delimiter}/usr/sbin`;

const OFFLINE = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('wp_resource_hints', '__return_empty_array');
add_filter('should_load_remote_block_patterns', '__return_false');
remove_action('wp_head', 'print_emoji_detection_script', 7);
foreach (['core', 'plugins', 'themes'] as $what) remove_action('admin_init', "_maybe_update_$what");
`;

const configOf = (origin) => `<?php
define('DB_NAME', 'wp'); define('DB_USER', 'root'); define('DB_PASSWORD', ''); define('DB_CHARSET', 'utf8mb4');
define('DB_HOST', 'localhost:' . dirname(__DIR__) . '/db.sock');
define('WP_HOME', '${origin}'); define('WP_SITEURL', WP_HOME); define('FS_METHOD', 'direct');
define('WP_HTTP_BLOCK_EXTERNAL', true); define('DISABLE_WP_CRON', true); define('AUTOMATIC_UPDATER_DISABLED', true);
define('WP_DEBUG', true); define('WP_DEBUG_DISPLAY', false); define('WP_DEBUG_LOG', dirname(__DIR__) . '/debug.log');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
`;

const INSTALL = `require 'wp-admin/includes/upgrade.php';
wp_install('Arcade Elements', 'admin', 'admin@example.invalid', false, '', '${PASSWORD}');
wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
update_option('permalink_structure', '');
echo $wp_version;`;

function checkNeeds() {
  const missing = PROGRAMS.filter((program) => !findOnPath(program));
  if (missing.length) {
    throw new Error(
      `${missing.join(', ')} not found. On Debian: apt install wordpress php-cli php-mysql mariadb-server`,
    );
  }
  if (!existsSync(PLUGIN_ZIP)) throw new Error('The plugin is not built. Run `npm run build` first.');
}

async function untilItWorks(what, attempt) {
  for (const end = Date.now() + START_TIMEOUT_MS; ; await delay(100)) {
    try {
      return await attempt();
    } catch (cause) {
      if (Date.now() > end) throw new Error(`${what} did not start.`, { cause });
    }
  }
}

function copySite(sources, site, origin) {
  // Debian's .htaccess is a link to a file that need not exist.
  const filter = (path) => basename(path) !== '.htaccess';
  for (const source of sources) cpSync(source, site, { recursive: true, dereference: true, filter });
  mkdirSync(join(site, 'wp-content/mu-plugins'), { recursive: true });
  writeFileSync(join(site, 'wp-content/mu-plugins/offline.php'), OFFLINE);
  writeFileSync(join(site, 'wp-config.php'), configOf(origin));
}

/**
 * Starts a site with the users `admin` and `author`, and without the plugin. `php(code)` runs code inside it and gives
 * what that prints. `stop()` ends its processes and removes its files.
 */
export async function startWordPress(choice = process.env.WORDPRESS) {
  checkNeeds();
  const sources = findWordPress(choice);
  const folder = mkdtempSync(join(tmpdir(), 'arcade-wp-'));
  const site = join(folder, 'site');
  const host = `127.0.0.1:${await freePort()}`;
  const origin = `http://${host}`;
  const servers = [];

  // Each server leads a process group of its own, so that PHP's workers end with it.
  const serve = (program, args, env) => {
    const child = spawn(program, args, { stdio: 'ignore', detached: true, env: { ...process.env, ...env } });
    servers.push({ child, ended: once(child, 'exit') });
  };
  const signalServers = () => {
    for (const { child } of servers) if (child.exitCode === null && !child.signalCode) process.kill(-child.pid);
  };
  const stop = async () => {
    signalServers();
    await Promise.all(servers.map(({ ended }) => ended));
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', signalServers);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => stop().then(() => process.exit(130)));

  const runPhp = async (code) =>
    (await run('php', ['-r', code], { cwd: site, env: { ...process.env, HTTP_HOST: host } })).stdout;

  try {
    copySite(sources, site, origin);
    const database = ['--no-defaults', `--user=${userInfo().username}`, `--datadir=${join(folder, 'db')}`];
    const socket = `--socket=${join(folder, 'db.sock')}`;
    await run('mariadb-install-db', [...database, '--skip-test-db', '--auth-root-authentication-method=normal']);
    serve('mariadbd', [...database, socket, '--skip-networking']);
    await untilItWorks('MariaDB', () =>
      run('mariadb', ['--no-defaults', socket, '-uroot', '-e', 'create database wp']),
    );
    const version = await runPhp(`define('WP_INSTALLING', true); require 'wp-load.php'; ${INSTALL}`);
    serve('php', ['-d', 'opcache.enable_cli=1', '-S', host, '-t', site], { PHP_CLI_SERVER_WORKERS: '4' });
    await untilItWorks('PHP', () => fetch(origin));
    const php = (code) => runPhp(`require 'wp-load.php'; ${code}`);
    return { origin, version, site, log: join(folder, 'debug.log'), php, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
