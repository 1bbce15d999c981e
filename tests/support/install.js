// Installs the package as a user would, in a folder outside the checkout.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/games.js';
import { loseOneRun } from './lose.js';
import { launchChromium, startSite } from './site.js';

/** A scratch folder, a site and a browser for one test file. */
export function useScratch() {
  const scratch = { folder: mkdtempSync(join(tmpdir(), 'arcade-install-')) };
  before(async () => ([scratch.site, scratch.browser] = await Promise.all([startSite(), launchChromium()])));
  after(async () => {
    await scratch.browser.close();
    scratch.site.close();
    rmSync(scratch.folder, { recursive: true, force: true });
  });
  return scratch;
}

export async function run(cwd, program, ...args) {
  const shell = program === 'npm' && process.platform === 'win32';
  const { stdout } = await promisify(execFile)(program, args, { cwd, shell }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

export const runModule = (project, code) => run(project, process.execPath, '--input-type=module', '-e', code);

/** Packs the checkout as it is built, and gives the tarball's path. */
export async function pack(folder) {
  const name = await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--loglevel=error', '--pack-destination', folder);
  return join(folder, name.split('\n').at(-1));
}

export async function install(project, ...specs) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specs);
}

export async function bundleIn(project, contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: project },
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** Plays the installed modules, bundled, and then the installed script. The installed rules verify both scores. */
export async function playFrom(project, { site, browser }) {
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
