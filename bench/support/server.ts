// What the server's benchmarks share.
import { execFileSync } from 'node:child_process';
import { ROOT } from '../../scripts/games.js';
import { POSTGRES, SQLITE } from '../../tests/support/server/databases.js';

export type DatabaseKind = typeof SQLITE | typeof POSTGRES;

/** Builds the server, and measures with an empty database of each kind that is at hand. */
export async function onEachDatabase(measure: (url: string, kind: DatabaseKind) => Promise<void>): Promise<void> {
  execFileSync(process.execPath, ['--import=tsx', 'integrations/server/build.ts', '--keep-games'], { cwd: ROOT });
  for (const kind of POSTGRES.skip ? [SQLITE] : [SQLITE, POSTGRES]) {
    console.log(`\n### ${kind.name}`);
    const { url, drop } = await kind.create();
    await measure(url, kind).finally(drop);
  }
  if (POSTGRES.skip) console.log('\nNot measured: PostgreSQL. Put `npm run with-postgres --` before the command.');
}
