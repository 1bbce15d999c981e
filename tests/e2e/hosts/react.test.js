/* global game, pilot, app -- in the page */
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { it } from 'node:test';
import { build } from 'esbuild';
import { readCatalog } from '../../../scripts/build/catalog.ts';
import { ROOT } from '../../../scripts/games.js';
import {
  documentOf,
  errorsOf,
  playThrough,
  scriptTag,
  settle,
  TESTED_TAGS,
  until,
  useHosts,
} from '../../support/hosts.js';

const hosts = useHosts();
const ALIASES = { 18: { react: 'react-18', 'react-dom': 'react-dom-18' }, 19: {} };

async function bundle(contents, version, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT, loader: 'jsx' },
    bundle: true,
    write: false,
    jsx: 'automatic',
    alias: ALIASES[version],
    define: { 'process.env.NODE_ENV': '"development"' },
    ...options,
  });
  return outputFiles[0].text;
}

const importOf = (tag) => `import * as entry from 'arcade-elements/react/${tag}'; const [Game] = Object.values(entry);`;

/** A form round `Game`. The page's `app` holds what the form has heard, and `app.change(props)` renders it again. */
const formApp = (definition, props) => `
  import { StrictMode, useEffect, useRef, useState, version } from 'react';
  ${definition}
  function Form() {
    const [changed, change] = useState();
    const [score, setScore] = useState();
    const [over, setOver] = useState();
    const ref = useRef();
    useEffect(() => void (window.app = { change, score, over, version, element: ref.current }));
    return <form><Game id="game" ref={ref} name="run" required muted disabled={false} ${props} {...changed} /></form>;
  }
  const root = <StrictMode><Form /></StrictMode>;`;

async function renderOnServer(source, version) {
  const server = `${source} import { renderToString } from 'react-dom/server'; export const html = renderToString(root);`;
  const module = {};
  new Function('module', 'require', await bundle(server, version, { platform: 'node', format: 'cjs' }))(
    module,
    createRequire(import.meta.url),
  );
  return module.exports.html;
}

/** Starts React in a page, over the server's HTML if it has some. Gives the list of React's complaints. */
async function start(page, source, version) {
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  const client = `${source}
    import { createRoot, hydrateRoot } from 'react-dom/client';
    const main = document.querySelector('main');
    main.firstChild ? hydrateRoot(main, root) : createRoot(main).render(root);`;
  await page.addScriptTag({ url: hosts.site.add(await bundle(client, version), {}, 'app.js') });
  await until(page, () => !!window.app);
  await settle(page);
  assert.equal(await page.evaluate(() => parseInt(app.version)), version);
  return complaints;
}

const formOf = (page) =>
  page.evaluate(() => ({ valid: document.forms[0].checkValidity(), run: new FormData(document.forms[0]).get('run') }));

/** The form is invalid until a run is played, then holds it, and leaves it out only while the game is disabled. */
async function checkForm(page) {
  assert.deepEqual(await formOf(page), { valid: false, run: '' });
  const over = await playThrough(page);
  for (const disabled of [false, true, false]) {
    await page.evaluate((disabled) => app.change({ disabled }), disabled);
    await until(page, (disabled) => game.disabled === disabled, disabled);
    assert.deepEqual(await formOf(page), { valid: true, run: disabled ? null : over.replay });
  }
  return over;
}

hosts.forEachGame(({ tag, driver, open, itShared }) => {
  const settings = `{...${JSON.stringify(driver.attributes ?? {})}}`;

  for (const version of [18, 19]) {
    itShared(`as a component that React ${version} hydrates, takes objects, is heard and fills its form`, async () => {
      const props = `${settings} storage="none" saveKey="app" strings={{ settings: 'Our options' }}
        onGameScore={({ detail }) => setScore(detail.score)} onGameOver={({ detail }) => setOver(detail)}`;
      const source = formApp(importOf(tag), props);
      const page = await hosts.newPage();
      await page.goto(hosts.site.add(documentOf(`<main>${await renderOnServer(source, version)}</main>`)));
      const complaints = await start(page, source, version);
      assert.deepEqual(await page.evaluate(() => [app.element === game, game.saveKey]), [true, 'app']);
      await page.getByRole('button', { name: 'Our options' }).waitFor();

      const { replay } = await checkForm(page);
      assert.equal(await page.evaluate(() => app.over.replay), replay);

      // Each render sets every property again, which must leave the run alone.
      await page.evaluate(
        () => ((window.run = (pilot.score(game), pilot.runOf(game))), app.change({ heading: 'New' })),
      );
      await until(page, () => game.heading === 'New' && app.score === game.score);
      assert.deepEqual(await page.evaluate(() => [game.screen, pilot.runOf(game) === window.run]), ['playing', true]);
      assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
      assert.deepEqual([...complaints, ...(await errorsOf(page))], []);
    });
  }

  itShared('as a plain tag in React 18 with disabled={false}, is invalid until played and then submitted', async () => {
    const page = await open({ head: scriptTag(tag), body: '<main></main>' });
    await start(page, formApp(`const Game = '${tag}';`, settings), 18);
    await checkForm(page);
  });
});

it('a component has a listener for each event, and touches no storage when told not to', async () => {
  const [tag] = TESTED_TAGS;
  const { events } = readCatalog()[tag];
  const listeners = events.map((type) => {
    const words = type.split('-').map((word) => word[0].toUpperCase() + word.slice(1));
    return `on${words.join('')}={() => (window.told ??= []).push('${type}')}`;
  });
  const page = await hosts.open(tag, { head: '', body: '<main></main>' });
  await start(page, formApp(importOf(tag), `storage="none" ${listeners.join(' ')}`), 19);
  await page.evaluate((types) => types.forEach((type) => game.dispatchEvent(new CustomEvent(type))), events);
  assert.deepEqual(await page.evaluate(() => window.told), events);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});
