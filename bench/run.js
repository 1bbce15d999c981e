// `npm run bench` runs the first group; `npm run bench -- saves soak` runs those that it names. Each needs a build.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const QUICK = ['size', 'frames', 'start', 'physics', 'bb-tan', 'replays'];
const LONG = ['saves', 'soak'];
const names = process.argv.length > 2 ? process.argv.slice(2) : QUICK;

const unknown = names.find((name) => ![...QUICK, ...LONG].includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". They are ${[...QUICK, ...LONG].join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of names) {
  console.log(`\n## ${name}`);
  const file = fileURLToPath(new URL(`${name}.js`, import.meta.url));
  if (spawnSync(process.execPath, ['--import', 'tsx', file], { stdio: 'inherit' }).status) process.exitCode = 1;
}
