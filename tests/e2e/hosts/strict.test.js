/* global game, messages, pilot, violations -- in the page */
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { transform } from 'esbuild';
import { parseAst } from 'vite';
import { LANGUAGES } from '../../../scripts/build/languages.ts';
import {
  builtScript,
  documentOf,
  errorsOf,
  markupOf,
  playThrough,
  scriptTag,
  settle,
  until,
  useHosts,
} from '../../support/hosts.js';

/** The policy that docs/hosting.md gives. */
const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
const LIT_GLOBALS = ['litElementVersions', 'litHtmlVersions', 'litPropertyMetadata', 'reactiveElementVersions'];
const hosts = useHosts();

/** Plays, and opens the panels that play does not reach. */
async function useEverything(page) {
  await playThrough(page);
  for (const name of ['watch', 'close', 'settings', 'close', 'full-screen']) {
    await page.locator(`#game [part~=${name}]`).click();
  }
  await page.evaluate(() => pilot.settle(game));
}

/** Runs in the page: every property of the window and of what scripts tend to patch, by name. */
function listGlobals() {
  const roots = { window, document, navigator, customElements, Math, JSON, Reflect, Symbol, Object, Array, Promise };
  for (const type of [Object, Array, String, Function, Promise, EventTarget, Node, Element, HTMLElement]) {
    roots[`${type.name}.prototype`] = type.prototype;
  }
  const found = new Map();
  for (const [rootName, root] of Object.entries(roots)) {
    for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(root))) {
      found.set(`${rootName}.${name}`, get ?? value);
    }
  }
  return found;
}

hosts.forEachGame(({ tag, driver, open, itShared }) => {
  it("breaks no rule of default-src 'self'", async () => {
    const page = await open({ headers: { 'content-security-policy': "default-src 'self'" } });
    await useEverything(page);
    assert.deepEqual(await page.evaluate(() => violations), []);
    await page.evaluate(() => document.body.setAttribute('style', 'color: red'));
    await until(page, () => violations.length);
  });

  itShared('needs nothing but its own nonce', async () => {
    const headers = { 'content-security-policy': "default-src 'none'; script-src 'nonce-abc'" };
    const page = await open({ headers, head: scriptTag(tag, 'nonce="abc" defer') });
    await useEverything(page);
    assert.deepEqual(await page.evaluate(() => violations.filter((rule) => rule !== 'img-src')), []);
    assert.deepEqual(await errorsOf(page), []);
  });

  itShared('works under Trusted Types with the documented policy, beside a second copy of Lit', async () => {
    const head = scriptTag(tag) + scriptTag('arcade');
    const page = await open({ headers: { 'content-security-policy': TRUSTED_TYPES }, head });
    await useEverything(page);
    assert.deepEqual(await page.evaluate(() => violations), []);
    await assert.rejects(
      page.evaluate(() => (document.body.innerHTML = 'text')),
      /TrustedHTML/,
    );
  });

  itShared('plays in a sandboxed iframe with no storage, gamepad or full screen', async () => {
    const inner = hosts.site.add(documentOf(markupOf(tag), scriptTag(tag)));
    const body = `<iframe sandbox="allow-scripts" allow="gamepad 'none'" width="600" height="480" src="${inner}">`;
    const frame = (await open({ head: '', body: `${body}</iframe>` })).frames()[1];
    await settle(frame);
    await useEverything(frame);
    await until(frame, () => pilot.part(game, 'frame').offsetHeight === innerHeight);
    assert.ok(await frame.evaluate(() => game.best > 0));
    assert.deepEqual(
      (await errorsOf(frame)).map(({ code }) => code),
      ['storage'],
    );
  });

  itShared('plays from file://', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'arcade-file-'));
    test.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'game.js'), builtScript(tag));
    writeFileSync(join(folder, 'index.html'), documentOf(markupOf(tag), '<script src="game.js" defer></script>'));
    const page = await hosts.newPage();
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    await settle(page);
    const { score } = await playThrough(page);
    assert.equal(await page.evaluate(() => game.best), score);
  });

  it("adds and changes no global but Lit's own, and calls no module loader", async () => {
    const own = `<script>
      var module = { exports: {} }, exports = module.exports, $ = {}, jQuery = $, _ = {};
      function define() { throw new Error('define was called'); }
      function require() { throw new Error('require was called'); }
      define.amd = {};
      let a, b, c, e, i, n, o, r, s, t;
      const listGlobals = ${listGlobals};
      const before = listGlobals();
    </script>`;
    const page = await open({ head: own + scriptTag(`${tag}.de`) });
    await page.evaluate(() => pilot.finish(game));
    const changed = await page.evaluate(
      '[...listGlobals()].filter(([name, value]) => !Object.is(before.get(name), value)).map(([name]) => name)',
    );
    const allowed = [...LIT_GLOBALS.map((name) => `window.${name}`), 'Symbol.metadata'];
    assert.deepEqual(
      changed.filter((name) => !allowed.includes(name)),
      [],
    );
    assert.deepEqual(await page.evaluate('[module.exports, document.styleSheets.length]'), [{}, 0]);
  });

  itShared("shows every language's text right when served as Latin-1 or with no charset", async () => {
    const page = await hosts.newPage();
    const textsWith = async (type) => {
      await page.goto(hosts.site.add(documentOf(markupOf(tag), scriptTag('arcade')), { 'content-type': type }));
      await settle(page);
      return page.evaluate(async (languages) => {
        const texts = [];
        pilot.part(game, 'settings').click();
        for (game.lang of languages) {
          await game.updateComplete;
          texts.push(pilot.part(game, 'frame').textContent);
        }
        return texts;
      }, LANGUAGES);
    };
    const right = await textsWith('text/html; charset=utf-8');
    assert.equal(new Set(right).size, LANGUAGES.length);
    assert.deepEqual(await textsWith('text/html; charset=iso-8859-1'), right);
    assert.deepEqual(await textsWith('text/html'), right);
    for (const name of [tag, ...LANGUAGES.map((code) => `${tag}.${code}`)]) {
      assert.equal(/[^\n -~]/.exec(builtScript(name))?.[0], undefined, name);
    }
  });

  it('has no syntax that an optimiser could break', () => {
    const code = builtScript(tag);
    const syntax = JSON.stringify(parseAst(code));
    for (const type of ['TemplateLiteral', 'ImportExpression', 'ImportDeclaration']) {
      assert.ok(!syntax.includes(`"type":"${type}"`), type);
    }
    assert.equal(/\bimport\.meta|currentScript|<\/script|<!--(?!.*-->)/i.exec(code)?.[0], undefined);
  });

  itShared('survives an optimiser that joins, moves, inlines and re-minifies scripts', async () => {
    const code = builtScript(tag);
    const joined = `var first = function () {}\n;${code};var last = 1`;
    const minified = (await transform(`'use strict';${joined}`, { minify: true, target: 'es2020' })).code;
    const moved = hosts.site.add(minified, {}, `cache/${tag}/all.js`);
    for (const script of [`<script src="${moved}" async></script>`, `<script>${joined}</script>`]) {
      const page = await open({ head: '', body: markupOf(tag) + script });
      await playThrough(page);
      assert.equal(await page.evaluate('last'), 1);
    }
  });

  itShared('reads attributes as an editor leaves them, and hides its stray markup', async () => {
    const attributes = {
      difficulty: 'Hard ',
      theme: '“night”',
      speed: '1,5',
      muted: 'NO',
      exit: '”true”',
      storage: '&nbsp;NONE',
      keys: 'Pause : x ;\r\n',
      goal: ' 10 ',
    };
    const page = await open({ body: `<p>${markupOf(tag, attributes, '<br />\n<br>')}` });
    const read = await page.evaluate((names) => names.map((name) => game[name]), Object.keys(attributes));
    assert.deepEqual(read.toSpliced(6, 1), ['hard', 'night', 1.5, false, true, 'none', 10]);
    const height = () => page.evaluate(() => game.offsetHeight);
    const before = await height();
    await page.evaluate(() => (game.innerHTML = '<p>&nbsp;</p><br><p>Needs JavaScript</p>'));
    assert.equal(await height(), before);
    await page.evaluate(() => pilot.begin(game));
    await page.keyboard.press('x');
    assert.equal(await page.evaluate(() => game.screen), 'paused');
    assert.deepEqual(await errorsOf(page), []);
  });

  itShared('runs in embed.html in a sandbox of another origin, which hears its events by postMessage', async () => {
    const query = new URLSearchParams({ game: tag, muted: '', seed: 'abc', ...driver.attributes });
    const body = `<iframe sandbox="allow-scripts" width="600" height="480" src="/dist/cdn/embed.html?${query}"></iframe>`;
    const head = `<script>messages = []; onmessage = ({ data }) => messages.push(data)</script>`;
    const page = await open({ head, body });
    const frame = page.frames()[1];
    await until(frame, (tag) => document.querySelector(tag)?.setAttribute('id', 'game') ?? !!window.game, tag);
    await settle(frame);
    const { score, replay } = await playThrough(frame);
    const over = await until(page, () => messages.find(({ type }) => type === 'game-over'));
    assert.deepEqual([over.source, over.detail.score, over.detail.replay], ['arcade-elements', score, replay]);
    assert.deepEqual(await page.evaluate(() => messages.find(({ type }) => type === 'game-start').detail), {
      game: tag,
      seed: 'abc',
    });
  });
});
