import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { LANGUAGES } from '../../../scripts/build/languages.ts';
import { ROOT, TAGS } from '../../../scripts/games.js';
import { bundleIn, install, pack, playFrom, run, runModule, useScratch } from '../../support/install.js';

const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const scratch = useScratch();

describe('from the packed tarball', () => {
  const project = join(scratch.folder, 'tarball');
  let tarball;
  before(async () => {
    tarball = await pack(scratch.folder);
    await install(project, tarball, `@types/react@${devDependencies['@types/react']}`);
  });

  test('publint has nothing to say', async () => {
    const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
    assert.deepEqual(
      messages.map((message) => formatMessage(message, pkg)),
      [],
    );
  });

  test('a game plays', () => playFrom(project, scratch));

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
      const page = await scratch.browser.newPage();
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
