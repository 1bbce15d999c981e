// The `bin`. With no argument it serves.
import { backup } from './commands/backup.js';
import { databaseSetting } from './commands/environment.js';
import { newToken } from './commands/new-token.js';
import { restore } from './commands/restore.js';
import { SetupError } from './config.js';

const USAGE = `arcade-elements-server               serves the boards
arcade-elements-server backup FILE   copies the database into one file, even while the server runs
arcade-elements-server restore FILE  puts a backup's content in place of the database's
arcade-elements-server new-token     replaces the admin token

Each works on the database of DATABASE_URL, by default leaderboards.db in this folder.`;

async function main([command, ...rest]: string[]): Promise<void> {
  const file = rest.length === 1 && !rest[0].startsWith('-') && rest[0];
  if (!command) return (await import('./commands/serve.js')).serve();
  if (command === 'backup' && file) return console.log(await backup(databaseSetting(), file));
  if (command === 'restore' && file) return console.log(await restore(databaseSetting(), file));
  if (command === 'new-token' && !rest.length) return console.log(await newToken(databaseSetting()));
  if (['help', '--help', '-h'].includes(command)) return console.log(USAGE);
  throw new SetupError(`"${[command, ...rest].join(' ')}" is not one of the commands:\n\n${USAGE}`);
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
});
