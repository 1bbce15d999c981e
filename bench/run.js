// `npm run bench` runs the first group; `npm run bench -- saves soak` runs those that it names. Each needs a build.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const QUICK = ['size', 'frames', 'phone', 'start', 'load', 'article', 'physics', 'bb-tan', 'replays', 'falls'];
const LONG = ['saves', 'soak', 'server', 'server-kills', 'results', 'blind', 'plans'];
const names = process.argv.length > 2 ? process.argv.slice(2) : QUICK;

const unknown = names.find((name) => ![...QUICK, ...LONG].includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". They are ${[...QUICK, ...LONG].join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n## ${name}`);
  const file = ['ts', 'js']
    .map((ending) => fileURLToPath(new URL(`${name}.${ending}`, import.meta.url)))
    .find(existsSync);
  if (spawnSync(process.execPath, ['--import', 'tsx', file], { stdio: 'inherit' }).status) process.exitCode = 1;
}
