// Runs the steps in order against birds.js, or against the file named on the command line, up to the first that fails.
import { pathToFileURL } from 'node:url';
import { steps } from './steps.js';

const classes = await import(process.argv[2] ? pathToFileURL(process.argv[2]).href : './birds.js');

for (const [index, { title, hint, test }] of steps.entries()) {
  const name = `Step ${index + 1} of ${steps.length}: ${title}`;
  try {
    test(classes);
    console.log(`ok    ${name}`);
  } catch (error) {
    const place = /(steps|birds)\.js:\d+/.exec(error.stack)?.[0] ?? 'steps.js';
    console.log(`NEXT  ${name}\n\n${hint}\n\nIt fails at ${place}:\n${error.message}`);
    process.exit(1);
  }
}
console.log('\nEvery step passes. You have written the game.');
