// The picker as a module and as a React component, through a bundler that splits code as an app's would.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { it } from 'node:test';
import { build } from 'esbuild';
import { ROOT } from '../../../scripts/games.js';
import { documentOf, until, useHosts } from '../../support/hosts.js';

const hosts = useHosts();
const APP = `
  import { useState } from 'react';
  import { createRoot } from 'react-dom/client';
  import { ArcadePicker } from 'arcade-elements/react/arcade-picker';
  import 'arcade-elements/lang/de';
  function App() {
    const [picked, setPicked] = useState();
    const [seed, setSeed] = useState();
    return <>
      <output>{picked} {seed}</output>
      <ArcadePicker games="bb-tan the-runner" lang="de" storage="none"
        onPickerChange={({ detail }) => setPicked(detail.game)} onGameStart={({ detail }) => setSeed(detail.seed)}>
        <the-runner seed="abc" />
      </ArcadePicker>
    </>;
  }
  createRoot(document.querySelector('main')).render(<App />);`;

it('the module imports in Node, for server rendering', async () => {
  assert.deepEqual(Object.keys(await import('arcade-elements/arcade-picker')), ['ArcadePicker']);
});

for (const [version, alias] of Object.entries({ 18: { react: 'react-18', 'react-dom': 'react-dom-18' }, 19: {} })) {
  it(`React ${version} shows the tiles, imports only the picked game, and hears its events`, async () => {
    const stdin = { contents: APP, resolveDir: ROOT, loader: 'jsx' };
    const options = { bundle: true, splitting: true, format: 'esm', jsx: 'automatic', write: false, outdir: 'out' };
    const { outputFiles } = await build({ stdin, alias, ...options });
    for (const { path, text } of outputFiles) hosts.site.add(text, {}, basename(path));
    const page = await hosts.newPage();
    await page.goto(hosts.site.add(documentOf('<main></main>', '<script type="module" src="/stdin.js"></script>')));
    const defined = () => page.evaluate(() => ['bb-tan', 'the-runner'].filter((tag) => customElements.get(tag)));
    await page.getByText('Wähle ein Spiel').waitFor();
    assert.deepEqual(await defined(), []);
    await page.getByRole('button', { name: 'The Runner' }).click();
    await page.locator('the-runner [part~=play]', { hasText: 'Spielen' }).click();
    await until(page, () => document.querySelector('output').textContent === 'the-runner abc');
    assert.deepEqual(await defined(), ['the-runner']);
    assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
  });
}
