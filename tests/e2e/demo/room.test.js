// Each CSS that we publish for a game's room, in grid and flex parents. The pages hold no text, so no font has a say.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { BRANDS } from '../../../demo/build/brands.ts';
import { PICKER, ROOT, TAGS } from '../../../scripts/games.js';
import { openConfigurator } from '../../support/configurator.js';
import { useDemo } from '../../support/demo.js';
import { DESKTOP, PHONE } from '../../support/site.js';

const demo = useDemo();
const SIZED = [...TAGS, PICKER];
const WINDOWS = { phone: PHONE.viewport, desktop: DESKTOP.viewport };
/** Snippets round a game's aspect ratio, which may move an edge by a fraction of a pixel. */
const TOLERANCE_PX = 0.5;

const NEIGHBOUR = '<div style="flex: none; width: 40px; height: 40px"></div>';
/** The parent's style, and its content with `*` for the game. */
const PARENTS = {
  'a grid’s auto column': ['display: grid', '*'],
  'a wrapper in a grid’s auto column': ['display: grid', '<div>*</div>'],
  'a grid’s 1fr column': ['display: grid; grid-template-columns: 1fr auto', `*${NEIGHBOUR}`],
  'a grid that centres its items': ['display: grid; place-items: center', '*'],
  'a grid that centres its column': ['display: grid; place-content: center', '*'],
  'a flex row': ['display: flex', `*${NEIGHBOUR}`],
  'a wrapper in a flex row': ['display: flex', `<div>*</div>${NEIGHBOUR}`],
  'a flex column': ['display: flex; flex-direction: column', `*${NEIGHBOUR}`],
  'a centring flex row': ['display: flex; justify-content: center; align-items: center', '*'],
  'a wrapper in a centring flex column': ['display: flex; flex-direction: column; align-items: center', '<div>*</div>'],
};

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const guide = read('docs/embedding.md');
const [, guideCss] = /## Keep the page from shifting[^]*?```css\n([^]*?)```/.exec(guide);
const stylesIn = (html) => html.match(/<style>[^]*?<\/style>/g).join('');
const emptyTag = (tag) => `<${tag}></${tag}>`;

function pageWith(head, games) {
  const parents = games.flatMap((game) =>
    Object.entries(PARENTS).map(
      ([name, [style, content]]) => `<section title="${name}" style="${style}">${content.replace('*', game)}</section>`,
    ),
  );
  return demo.site.add(
    `<!doctype html>${head}<body style="max-width: none; margin: 16px; padding: 0">${parents.join('')}`,
  );
}

/** Runs in the page: the sizes of each game and its parent, and how far anything sticks out sideways. */
function measure(selector) {
  const overflowOf = (element) => element.scrollWidth - element.clientWidth;
  const places = [...document.querySelectorAll(selector)].map((game) => ({
    name: `${game.title || game.localName} in ${game.closest('section').title}`,
    sizes: [game, game.parentElement].flatMap((element) => {
      const { width, height } = element.getBoundingClientRect();
      return [width, height];
    }),
    overflow: overflowOf(game.closest('section')),
  }));
  return { places, overflow: overflowOf(document.documentElement) };
}

function faultsOf(before, after) {
  const faults = before.places.flatMap(({ name, sizes, overflow }, index) => {
    const later = after.places[index];
    const moved = sizes.some((size, side) => Math.abs(size - later.sizes[side]) > TOLERANCE_PX);
    return [
      moved && `${name} and its parent go from ${sizes.map(Math.round)} to ${later.sizes.map(Math.round)}`,
      (overflow || later.overflow) && `${name} sticks out by ${overflow} px, and then by ${later.overflow} px`,
      (sizes[0] < 280 || sizes[1] < 320) && `${name} has only ${sizes[0]} by ${sizes[1]} px`,
    ];
  });
  return [...faults, (before.overflow || after.overflow) && 'the page overflows sideways'].filter(Boolean);
}

/** Measures a page in each window, calls `arrive` to bring the games in, and measures it again. */
async function assertKept(url, selector, arrive) {
  const page = await demo.open(url, {});
  async function measureWindows() {
    const found = {};
    for (const [name, size] of Object.entries(WINDOWS)) {
      await page.setViewportSize(size);
      found[name] = await page.evaluate(measure, selector);
    }
    return found;
  }
  const before = await measureWindows();
  await arrive(page);
  const after = await measureWindows();
  assert.ok(before.phone.places.length >= Object.keys(PARENTS).length);
  const faults = Object.keys(WINDOWS).flatMap((name) =>
    faultsOf(before[name], after[name]).map((fault) => `${name}: ${fault}`),
  );
  assert.deepEqual(faults, []);
}

function assertTagsKept(head, games) {
  return assertKept(pageWith(head, games), SIZED.join(), async (page) => {
    for (const name of ['arcade', PICKER]) await page.addScriptTag({ url: `${demo.base}cdn/${name}.js` });
    await page.locator(SIZED.join()).evaluateAll((all) => Promise.all(all.map((game) => game.updateComplete)));
  });
}

/** The frames start with no address. Only the first is given one, since each would load a script of its own. */
function assertFramesKept(snippets) {
  const frames = snippets.map((snippet) => snippet.replace(/\bsrc=/, 'data-src='));
  return assertKept(pageWith('', frames), 'iframe', async (page) => {
    const frame = page.locator('iframe').first();
    await frame.evaluate((element, cdn) => {
      element.src = element.dataset.src.replace(/.*(?=embed\.html)/, cdn);
    }, `${demo.base}cdn/`);
    await frame.contentFrame().locator('[part~=play]').waitFor();
  });
}

let snippetsByFormat;

/** The configurator's snippet of each game in this format. One visit reads both that the tests need. */
async function configuratorSnippets(format) {
  if (snippetsByFormat) return snippetsByFormat[format];
  const found = { HTML: [], iframe: [] };
  const { page, snippet } = await openConfigurator(demo, TAGS[0]);
  for (const game of await page.locator('[aria-label=Game] input').all()) {
    await game.check();
    for (const name in found) found[name].push(await snippet(name));
  }
  assert.equal(new Set(found.iframe).size, SIZED.length);
  await page.context().close();
  return (snippetsByFormat = found)[format];
}

test('the guide’s CSS keeps each game’s width and height', () =>
  assertTagsKept(`<style>${guideCss}</style>`, TAGS.map(emptyTag)));

test('the guide’s CSS gives way to a size that the page sets', () =>
  assertTagsKept(
    `<style>${guideCss}</style>`,
    ['height: 330px', 'max-height: 330px', 'min-height: 700px', 'max-width: 290px'].map(
      (style) => `<bb-tan title="${style}" style="${style}"></bb-tan>`,
    ),
  ));

test('the configurator’s CSS keeps each game’s width and height', async () =>
  assertTagsKept(stylesIn((await configuratorSnippets('HTML')).join('')), SIZED.map(emptyTag)));

test('the loader keeps each game’s width and height', () => {
  // Without an observer it fetches nothing, and the games come when the test says.
  const head = `<script>window.Observer = IntersectionObserver; IntersectionObserver = class { observe() {} unobserve() {} }</script>
    <script src="${demo.base}cdn/arcade-loader.js"></script><script>IntersectionObserver = Observer</script>`;
  return assertTagsKept(head, SIZED.map(emptyTag));
});

test('the WordPress plugin’s CSS keeps each game’s width and height', () => {
  const plugin = unzipSync(readFileSync(join(ROOT, 'dist/arcade-elements-wordpress.zip')));
  const { games } = JSON.parse(strFromU8(plugin['arcade-elements/catalog.json']));
  return assertTagsKept(`<style>${TAGS.map((tag) => games[tag].placeholder).join('')}</style>`, TAGS.map(emptyTag));
});

test('the brands’ CSS keeps each game’s width and height', async () => {
  const page = await demo.open('brands/', { javaScriptEnabled: false });
  const recipes = await page.locator('.recipe code').allTextContents();
  await assertTagsKept(stylesIn(recipes.join('')), [...new Set(BRANDS.map(({ tag }) => tag))].map(emptyTag));
});

for (const [path, tag] of [
  ['demo/ready/campaign/campaign.css', 'blappy-fird'],
  ['demo/ready/not-found/404.html', 'earth-chase'],
  ['demo/ready/offline/offline.html', 'the-runner'],
  ['examples/contest/contest.css', 'blappy-fird'],
]) {
  test(`the CSS of ${path} keeps the game’s width and height`, () => {
    const styles = path.endsWith('.css') ? `<style>${read(path)}</style>` : stylesIn(read(path));
    // The campaign page gives its game a cell of that page's own grid.
    return assertTagsKept(`${styles}<style>${tag} { grid-area: auto }</style>`, [emptyTag(tag)]);
  });
}

test('the guide’s iframe fits its parent', () => assertFramesKept([/<iframe[^]*?<\/iframe>/.exec(guide)[0]]));

test('the configurator’s iframes fit their parents', async () =>
  assertFramesKept(await configuratorSnippets('iframe')));
