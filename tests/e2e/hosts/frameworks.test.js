/* global game, pilot, render, version -- in the page */
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { it } from 'node:test';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { compile } from 'svelte/compiler';
import { ROOT } from '../../../scripts/games.js';
import { errorsOf, playThrough, scriptTag, settle, until, useHosts } from '../../support/hosts.js';

const hosts = useHosts();

// Each app renders `TAG` with `PROPS`, keeps the last score that it heard in `window.lastScore`, and offers
// `window.render(difficulty)`, after which it renders again.

const REACT = `
  import { createElement, StrictMode, useEffect, useRef, useState, version } from 'react';
  import { createRoot } from 'react-dom/client';
  function App() {
    const [difficulty, setDifficulty] = useState('easy');
    const [score, setScore] = useState();
    const ref = useRef();
    Object.assign(window, { render: setDifficulty, lastScore: score, version });
    const onOver = (event) => setScore(event.detail.score);
    const modern = version.startsWith('19');
    useEffect(() => {
      if (modern) return;
      const element = ref.current;
      element.addEventListener('game-over', onOver);
      return () => element.removeEventListener('game-over', onOver);
    });
    const props = { ...PROPS, ref, difficulty, speed: 1.5, muted: false, disabled: false, exit: true };
    return createElement(TAG, modern ? { ...props, 'ongame-over': onOver } : props);
  }
  createRoot(document.querySelector('main')).render(createElement(StrictMode, null, createElement(App)));`;

const VUE = `
  import { createApp, ref } from 'vue/dist/vue.esm-bundler.js';
  const difficulty = ref('easy');
  window.render = (value) => (difficulty.value = value);
  const app = createApp({
    setup: () => ({ difficulty, props: PROPS, onOver: (event) => (window.lastScore = event.detail.score) }),
    template: '<' + TAG + ' v-bind="props" :difficulty="difficulty" :speed="1.5" muted="false" :disabled="false" exit @game-over="onOver" />',
  });
  app.config.compilerOptions.isCustomElement = (name) => name === TAG;
  app.mount('main');`;

function svelteApp(tag) {
  const component = `<script>
    let difficulty = $state('easy');
    window.render = (value) => (difficulty = value);
  </script>
  <${tag} {...PROPS} {difficulty} speed={1.5} muted="false" disabled={false} exit
    ongame-over={(event) => (window.lastScore = event.detail.score)}></${tag}>`;
  const { code } = compile(component, { name: 'App' }).js;
  return `${code}; import { mount } from 'svelte'; mount(App, { target: document.querySelector('main') });`;
}

const FRAMEWORKS = {
  'React 18': { source: () => REACT, alias: { react: 'react-18', 'react-dom': 'react-dom-18' }, version: /^18\./ },
  'React 19': { source: () => REACT, version: /^19\./ },
  Vue: { source: () => VUE },
  Svelte: { source: svelteApp },
};

async function bundleApp({ source, alias }, tag, props) {
  const { outputFiles } = await build({
    stdin: { contents: source(tag), resolveDir: ROOT },
    bundle: true,
    write: false,
    alias,
    define: { TAG: JSON.stringify(tag), PROPS: JSON.stringify(props), 'process.env.NODE_ENV': '"development"' },
  });
  return outputFiles[0].text;
}

hosts.forEachGame(({ tag, driver, open, itShared }) => {
  for (const [name, framework] of Object.entries(FRAMEWORKS)) {
    itShared(`takes settings from ${name} and is heard by it, whichever script comes first`, async () => {
      const code = await bundleApp(framework, tag, { id: 'game', 'save-key': 'app', ...driver.attributes });
      const app = `<script src="${hosts.site.add(code, {}, `${tag}-${name.replace(' ', '')}.js`)}" defer></script>`;
      for (const gameFirst of [true, false]) {
        const page = await open({ head: (gameFirst ? scriptTag(tag) : '') + app, body: '<main></main>' });
        await until(page, () => !!window.game);
        if (!gameFirst) await page.addScriptTag({ url: `/dist/cdn/${tag}.js` });
        await settle(page);
        if (framework.version) assert.match(await page.evaluate(() => version), framework.version);
        const names = ['difficulty', 'speed', 'muted', 'disabled', 'exit', 'saveKey'];
        const values = await page.evaluate((names) => names.map((name) => game[name]), names);
        assert.deepEqual(values, ['easy', 1.5, false, false, true, 'app']);

        const { score } = await playThrough(page);
        await until(page, (score) => window.lastScore === score, score);
        await page.evaluate(() => (pilot.begin(game), render('hard')));
        await until(page, () => game.difficulty === 'hard');
        assert.equal(await page.evaluate(() => game.screen), 'playing');
        assert.deepEqual(await errorsOf(page), []);
        await page.context().close();
      }
    });
  }

  it('can be imported in Node, for rendering on a server', async () => {
    const source = `
      const own = await import('arcade-elements/${tag}');
      const all = await import('arcade-elements');
      await import('arcade-elements/lang/de');
      const { createElement } = await import('react');
      const { renderToString } = await import('react-dom/server');
      const exported = Object.values(own).some((value) => Object.values(all).includes(value));
      console.log(exported, renderToString(createElement('${tag}', { difficulty: 'hard' })));`;
    const run = promisify(execFile)(process.execPath, ['--input-type=module', '-e', source], { cwd: ROOT });
    assert.deepEqual({ ...(await run) }, { stdout: `true <${tag} difficulty="hard"></${tag}>\n`, stderr: '' });
  });
});
