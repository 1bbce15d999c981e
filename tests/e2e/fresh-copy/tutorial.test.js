// Follows the last step of docs/new-game.md, word for word, in a copy of the project.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'node:test';
import { ROOT } from '../../../scripts/games.js';
import { launchChromium, startSite } from '../../support/site.js';

const LEFT_BEHIND = ['node_modules', 'dist', '.git', '.cache'];
const [, step] = readFileSync(join(ROOT, 'docs/new-game.md'), 'utf8').split(/^## \d\. Ship it$/m);
const blocks = Array.from(step.matchAll(/```(\w+)\n([^]*?)```/g), ([, kind, code]) => ({ kind, code }));
const skip = process.platform === 'win32' && 'The commands are for a POSIX shell.';

/** Adds each `+` line of a diff after the unmarked line before it. */
function applyDiff(path, diff) {
  let text = readFileSync(path, 'utf8');
  for (const [, before, added] of diff.matchAll(/^ (.*)\n\+(.*)$/gm)) {
    assert.ok(text.includes(before), before);
    text = text.replace(before, `${before}\n${added}`);
  }
  writeFileSync(path, text);
}

test('the tutorial ships a sixth game by one folder and one list', { skip }, async (t) => {
  const copy = mkdtempSync(join(tmpdir(), 'arcade-tutorial-'));
  t.after(() => rmSync(copy, { recursive: true, force: true }));
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !LEFT_BEHIND.includes(basename(path)) });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  for (const { kind, code } of blocks) {
    if (kind === 'diff') applyDiff(join(copy, 'src/games/list.ts'), code);
    else execSync(`set -e\n${code}`, { cwd: copy, stdio: 'pipe' });
  }

  const [site, browser] = await Promise.all([startSite(), launchChromium()]);
  t.after(() => (site.close(), browser.close()));
  const page = await browser.newPage();
  const script = site.add(readFileSync(join(copy, 'dist/cdn/cake-stack.js')), {}, 'cake-stack.js');
  await page.goto(site.add(`<!doctype html><script src="${script}" defer></script><cake-stack></cake-stack>`));
  await page.evaluate(() => addEventListener('game-over', ({ detail }) => (window.result = detail)));
  await page.getByRole('button', { name: 'Play' }).click();
  while (!(await page.evaluate('window.result'))) await page.keyboard.press('Space');
  const { replay, score } = await page.evaluate('window.result');
  const { verifyReplay } = await import(pathToFileURL(join(copy, 'dist/esm/rules.js')).href);
  const verdict = verifyReplay(replay, { game: 'cake-stack' });
  assert.deepEqual([verdict.valid, verdict.score], [true, score]);
});
