// Runs the examples of docs/testing-your-page.md as they are written, in a project that has installed the tarball.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { CHROMIUM_ARGS, requireBrowser } from '../../../scripts/browsers.js';
import { ROOT } from '../../../scripts/games.js';
import { install, pack, run, runModule, useScratch } from '../../support/install.js';
import { SEED_RUNS } from '../../support/seeded-page.js';
import { startSite } from '../../support/site.js';

const guide = readFileSync(join(ROOT, 'docs/testing-your-page.md'), 'utf8');
const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const executablePath = process.env.TEST_HEADLESS_SHELL ?? requireBrowser('chromium');
const launchOptions = JSON.stringify({ executablePath, args: CHROMIUM_ARGS });

const scratch = useScratch();
const project = join(scratch.folder, 'project');
const write = (name, text) => writeFileSync(join(project, name), text);

/** The command and the pieces of code under a heading of the guide. */
function exampleFor(runner) {
  const section = guide.split(/^## /m).find((text) => text.startsWith(`With ${runner}\n`));
  const block = (kind) => new RegExp(`\`\`\`${kind}\\n([^]*?)\`\`\``).exec(section)?.[1];
  const command = /`npx (.*?)`/.exec(section)[1].split(' ');
  return { command, file: command.find((word) => word.endsWith('.js')), code: block('js'), page: block('html') };
}

const runCommand = (command) => run(project, 'npm', 'exec', '--no', '--', ...command);

before(async () => {
  const pinned = ['@web/test-runner', '@web/test-runner-chrome', '@open-wc/testing'];
  const tools = pinned.map((name) => `${name}@${devDependencies[name]}`);
  await install(
    project,
    await pack(scratch.folder),
    ...tools,
    `@playwright/test@${devDependencies['playwright-core']}`,
  );
});

test('the example for Web Test Runner passes', async () => {
  const { command, file, code } = exampleFor('Web Test Runner');
  write(file, code);
  write(
    'web-test-runner.config.mjs',
    `import { chromeLauncher } from '@web/test-runner-chrome';
    export default {
      hostname: '127.0.0.1',
      browsers: [chromeLauncher({ launchOptions: ${launchOptions} })],
      browserStartTimeout: 180_000,
      testFramework: { config: { timeout: 60_000 } },
      testRunnerHtml: (framework) =>
        '<!doctype html><script>' + ${JSON.stringify(SEED_RUNS)} + '</script><script type="module" src="' + framework + '"></script>',
    };`,
  );
  assert.match(await runCommand(command), /1 passed, 0 failed/);
});

// Playwright compiles a test to CommonJS unless the project says otherwise.
for (const type of ['module', 'commonjs']) {
  test(`the example for Playwright passes in a project of type ${type}`, async (t) => {
    const { command, file, code, page } = exampleFor('Playwright');
    const site = await startSite();
    t.after(() => site.close());
    const [, script] = /src="(.*?)"/.exec(page);
    site.add(readFileSync(join(project, script)), {}, script);
    site.add(`<!doctype html><script>${SEED_RUNS}</script>${page}`, {}, '');
    write('package.json', JSON.stringify({ private: true, type }));
    write(file, code);
    write(
      'playwright.config.mjs',
      `export default { timeout: 120_000, use: { baseURL: '${site.origin}', launchOptions: ${launchOptions} } };`,
    );
    assert.match(await runCommand(command), /1 passed/);
  });
}

test('it imports in Node, and exports two functions and nothing else', async () => {
  const code = `const before = Object.getOwnPropertyNames(globalThis).join();
    const names = Object.keys(await import('arcade-elements/testing'));
    console.log(names.join(), before === Object.getOwnPropertyNames(globalThis).join() ? 'clean' : 'changed');`;
  assert.equal(await runModule(project, code), 'lose,playTo clean');
});

test('its types take an element and a locator', async () => {
  copyFileSync(join(ROOT, 'tests/fixtures/package/testing.mts'), join(project, 'testing.mts'));
  const options = '--noEmit --strict --skipLibCheck --target es2022 --module nodenext'.split(' ');
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  assert.equal(await run(project, process.execPath, tsc, ...options, 'testing.mts'), '');
});
