// Checks src/ against the oldest browsers in scripts/build/target.ts.
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './games.js';
import { browserProblems } from './lint/browsers.js';

const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent({ ...config, include: ['src'] }, ts.sys, ROOT);
const problems = browserProblems(ts.createProgram(fileNames, options));

if (problems.length) {
  console.error(problems.join('\n'));
  console.error(
    'Do without it, guard it with ?., ?? or @supports, or say in scripts/lint/browsers.ts why it does no harm.',
  );
  process.exitCode = 1;
}
