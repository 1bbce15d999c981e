// Installs the package as a user would, in a folder outside the checkout.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { LANGUAGES } from '../../../scripts/build/languages.ts';
import { ROOT, TAGS } from '../../../scripts/games.js';
import { loseOneRun } from '../../support/lose.js';
import { launchChromium, startSite } from '../../support/site.js';

const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'arcade-install-'));

let site;
let browser;
before(async () => ([site, browser] = await Promise.all([startSite(), launchChromium()])));
after(async () => {
  await browser.close();
  site.close();
  rmSync(scratch, { recursive: true, force: true });
});

async function run(cwd, program, ...args) {
  const shell = program === 'npm' && process.platform === 'win32';
  const { stdout } = await promisify(execFile)(program, args, { cwd, shell }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

const runModule = (project, code) => run(project, process.execPath, '--input-type=module', '-e', code);

async function install(project, ...specs) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specs);
}

async function bundleIn(project, contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: project },
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** Plays the installed modules, bundled, and then the installed script. The installed rules verify both scores. */
async function playFrom(project) {
  const bundled = await bundleIn(project, `import 'arcade-elements/the-runner'; import 'arcade-elements/lang/de';`);
  const script = readFileSync(join(project, 'node_modules/arcade-elements/dist/cdn/the-runner.de.js'));
  for (const code of [bundled, script]) {
    const page = await browser.newPage();
    const url = site.add(code, {}, 'installed.js');
    await page.goto(
      site.add(`<!doctype html><html lang="de"><script src="${url}" defer></script><the-runner></the-runner>`),
    );
    await page.getByRole('button', { name: 'Spielen' }).waitFor();
    const { score, replay } = await loseOneRun(page);
    await page.close();
    const verify = `import { verifyReplay } from 'arcade-elements/rules'; console.log(verifyReplay('${replay}').score + '')`;
    assert.ok(score > 0);
    assert.equal(await runModule(project, verify), String(score));
  }
}

describe('from the packed tarball', () => {
  const project = join(scratch, 'tarball');
  let tarball;
  before(async () => {
    await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--loglevel=error', '--pack-destination', scratch);
    tarball = join(
      scratch,
      readdirSync(scratch).find((file) => file.endsWith('.tgz')),
    );
    await install(project, tarball, `@types/react@${devDependencies['@types/react']}`);
  });

  test('publint has nothing to say', async () => {
    const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
    assert.deepEqual(
      messages.map((message) => formatMessage(message, pkg)),
      [],
    );
  });

  test('a game plays', () => playFrom(project));

  test('React is not installed with it', () => assert.ok(!existsSync(join(project, 'node_modules/react'))));

  test('every entry imports in Node, and the inside stays private', async () => {
    const paths = [...TAGS, ...LANGUAGES.map((code) => `lang/${code}`), 'rules', 'react'];
    const found = await runModule(
      project,
      `const exportsOf = async (path) => Object.keys(await import('arcade-elements' + path));
      const entries = {};
      for (const path of ${JSON.stringify(paths)}) entries[path] = await exportsOf('/' + path);
      const inside = await exportsOf('/dist/esm/kit.js').catch(() => 'refused');
      console.log(JSON.stringify({ entries, all: await exportsOf(''), inside }));`,
    );
    const { entries, all, inside } = JSON.parse(found);
    assert.equal(all.length, TAGS.length);
    assert.deepEqual(all, TAGS.flatMap((tag) => entries[tag]).sort());
    assert.equal(inside, 'refused');
  });

  test("a bundler keeps every tag of the main entry, and only one of a game's", async () => {
    const definedBy = async (entry) => {
      const page = await browser.newPage();
      await page.addScriptTag({ content: await bundleIn(project, `import '${entry}';`) });
      return page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), TAGS).finally(() => page.close());
    };
    assert.deepEqual(await definedBy('arcade-elements'), TAGS);
    assert.deepEqual(await definedBy('arcade-elements/bb-tan'), ['bb-tan']);
  });

  test('the types hold for elements, events, the rules and JSX', async () => {
    const options = '--noEmit --strict --jsx react-jsx --target es2022 --module nodenext'.split(' ');
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    for (const file of ['types.tsx', 'one-game.ts']) {
      copyFileSync(join(ROOT, 'tests/fixtures/package', file), join(project, file));
      assert.equal(await run(project, process.execPath, tsc, ...options, file), '');
    }
  });
});

const skip = !existsSync(join(ROOT, '.git')) && 'This copy is no git repository.';

test("a game plays from the last commit, installed by the repository's URL", { skip }, async () => {
  const project = join(scratch, 'git');
  await install(project, `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`);
  await playFrom(project);
});
