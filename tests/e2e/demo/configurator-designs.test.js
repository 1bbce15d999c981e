// The configurator's named designs: keeping, undoing, deleting, several tabs, and what release 0.1.0 stored.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../../scripts/games.js';
import { driveConfigurator, fileOf, openConfigurator } from '../../support/configurator.js';
import { useDemo } from '../../support/demo.js';
import { DESKTOP } from '../../support/site.js';

const demo = useDemo();
const STORAGE_NAME = 'arcade-elements-configurator';
const RELEASED = JSON.parse(readFileSync(join(ROOT, 'tests/fixtures/configurator/a55a387/browser.json'), 'utf8'));
const LOGO = fileOf('logo.svg', 'image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
const DAY_MS = 86_400_000;

async function openTab({ page }, query = '') {
  const tab = await page.context().newPage();
  await tab.goto(`${demo.base}configure/${query}`);
  return driveConfigurator(tab);
}

async function fromList({ page, press }, name) {
  await press('Your designs');
  await page.locator('#designs').getByRole('button', { name }).first().click();
}

test('a second game starts from the first one’s brand, and branding it leaves the first as it was', async () => {
  const { page, set, choose, chooseGame, shows, snippet, designs } = await openConfigurator(demo, 'blappy-fird');
  await set({ heading: 'Bakery', keys: 'hop: KeyX' });
  await choose('logo-src', LOGO);
  const first = await snippet('HTML');
  await chooseGame('BB Tan');
  assert.match(await snippet('HTML'), /heading="Bakery"\s+logo-src="data:[^"]*"\s+expand="phone"\s+><\/bb-tan>/);
  assert.deepEqual(await designs(), ['Bakery, Blappy Fird']);
  await set({ heading: 'Café', 'design-name': '<b>Autumn</b>' });
  await page.getByRole('button', { name: 'Remove logo.svg' }).click();
  await page.reload();
  await chooseGame('Blappy Fird');
  await shows('heading', 'Bakery');
  assert.equal(await snippet('HTML'), first);
  assert.deepEqual(await designs(), ['<b>Autumn</b>, BB Tan', 'Bakery, Blappy Fird']);
});

test('a new design and a copy each stand alone, and a link to a game changes no design', async () => {
  const configurator = await openConfigurator(demo, 'blappy-fird');
  const { page, set, shows, chooseGame, designs } = configurator;
  await set({ heading: 'Bakery' });
  await fromList(configurator, 'Make a copy');
  await shows('design-name', 'Bakery (copy)');
  await set({ heading: 'Easter' });
  await fromList(configurator, 'New design');
  await shows('heading', '');
  await chooseGame('BB Tan');
  await set({ heading: 'Club' });
  await chooseGame('Blappy Fird');
  await shows('heading', 'Club');

  await page.goto(`${demo.base}configure/?game=the-runner`);
  await set({ heading: 'Museum' });
  await page.goto(`${demo.base}configure/?game=blappy-fird`);
  await shows('heading', 'Easter');
  assert.deepEqual(await designs(), [
    'Bakery (copy), Blappy Fird',
    'Bakery, Blappy Fird',
    'Club, BB Tan',
    'Museum, The Runner',
  ]);
});

test('every kind of change is one step to undo and redo, also after a reload', async () => {
  const { page, field, set, choose, press, snippet } = await openConfigurator(demo, 'blappy-fird');
  const states = [await snippet('HTML')];
  for (const change of [
    () => field('heading').pressSequentially('Two words'),
    () => set({ theme: 'night' }),
    () => set({ theme: 'contrast' }),
    () => choose('logo-src', LOGO),
    () => set({ folder: '/games/' }),
    () => press('Remove logo.svg'),
    () => press('Clear all settings'),
  ]) {
    await change();
    states.push(await snippet('HTML'));
  }
  const reaches = (state) =>
    page.waitForFunction((text) => document.querySelector('#snippet').textContent === text, state);
  assert.equal(new Set(states).size, states.length);
  await page.reload();
  for (const state of states.toReversed().slice(1)) {
    await press('Undo');
    await reaches(state);
  }
  assert.ok(await page.getByRole('button', { name: 'Undo' }).isDisabled());
  for (const state of states.slice(1)) {
    await page.keyboard.press('Control+Shift+Z');
    await reaches(state);
  }
});

test('a double click deletes one design, which Undo or the list brings back for 30 days', async () => {
  const configurator = await openConfigurator(demo, 'blappy-fird');
  const { page, game, set, choose, press, shows, designs } = configurator;
  await set({ heading: 'Bakery' });
  await fromList(configurator, 'New design');
  await set({ heading: 'Café' });
  await choose('logo-src', LOGO);
  async function deleteCafe() {
    await press('Your designs');
    await page.getByRole('button', { name: 'Delete Café' }).dblclick();
    await press('Close');
    await shows('heading', 'Bakery');
    assert.deepEqual(await designs(), ['Bakery, Blappy Fird']);
  }
  async function reloadAfter(days) {
    await page.clock.setFixedTime(Date.now() + days * DAY_MS);
    await page.reload();
    await press('Your designs');
  }
  await deleteCafe();
  await press('Undo');
  await shows('heading', 'Café');

  await deleteCafe();
  await reloadAfter(29);
  await page.getByText('Deleted in the last 30 days').click();
  await page.getByRole('button', { name: 'Bring it back' }).click();
  await shows('heading', 'Café');
  assert.match(await game.getAttribute('logo-src'), /^data:/);

  await deleteCafe();
  await reloadAfter(60);
  assert.equal(await page.locator('.entry').count(), 1);
});

test('tabs on one design follow each other, and tabs on two designs each keep their own through a reload', async () => {
  const one = await openConfigurator(demo, 'blappy-fird');
  await one.set({ heading: 'Bakery' });
  const other = await openTab(one);
  await other.shows('heading', 'Bakery');
  await other.choose('logo-src', LOGO);
  await one.page.locator('blappy-fird[logo-src]').waitFor();
  await one.set({ goal: '5' });
  await other.shows('goal', '5');

  await fromList(other, 'New design');
  await other.set({ heading: 'Café' });
  await one.page.reload();
  await one.shows('heading', 'Bakery');
  assert.deepEqual(await one.designs(), ['Bakery, Blappy Fird', 'Café, Blappy Fird']);
});

test('where a tab has missed another’s change, both versions are kept', async () => {
  const page = await demo.open(undefined, DESKTOP);
  await page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await page.goto(`${demo.base}configure/`);
  const one = await driveConfigurator(page);
  await one.set({ heading: 'Bakery' });
  const other = await openTab(one);
  await other.set({ heading: 'Café' });
  await page.waitForFunction(() => Object.values(localStorage).join().includes('Café'));
  await one.set({ goal: '5' });
  await one.shows('design-name', 'Bakery (copy)');
  await one.set({ speed: '2' });
  assert.deepEqual(await one.designs(), ['Bakery (copy), Blappy Fird', 'Café, Blappy Fird']);
});

test('with no storage, designs last as long as the page, which says so', async () => {
  const page = await demo.open(undefined, DESKTOP);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await page.goto(`${demo.base}configure/`);
  const { set, choose, chooseGame } = await driveConfigurator(page);
  await choose('logo-src', LOGO);
  await page.getByText('This browser will not keep your work.').waitFor();
  await chooseGame('BB Tan');
  await set({ heading: 'Café' });
  await chooseGame('Blappy Fird');
  await page.locator('blappy-fird[logo-src]:not([heading])').waitFor();
});

/** Stores what the released configurator stored. `own` is this tab's work, where that is not the latest. */
async function openAfterRelease(own = RELEASED.settings) {
  const page = await demo.open(demo.site.add(''), DESKTOP);
  await page.evaluate(
    async ([name, { settings, files }, own]) => {
      localStorage.setItem(name, settings);
      sessionStorage.setItem(name, own);
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore('files');
        for (const { file } of files) store.put({ file, chosenAt: 0 }, file.id);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
    },
    [STORAGE_NAME, RELEASED, own],
  );
  await page.goto(`${demo.base}configure/`);
  return driveConfigurator(page, 'the-runner');
}

test('what release 0.1.0 stored opens whole, once, with its strips, and its tint now follows the page', async () => {
  const { page, game, press, shows, chooseGame, designs } = await openAfterRelease();
  for (let visit = 0; visit < 2; visit++) {
    const shown = await game.evaluate(({ attributes }) =>
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    );
    assert.deepEqual(shown, { ...shown, ...RELEASED.previewed, 'player-frames': '3', 'fly-frames': '2' });
    assert.equal(shown['snail-frames'], undefined);
    await shows('folder', '/games/');
    await shows('leaderboard', 'device');
    await page.reload();
  }
  assert.equal((await designs()).length, 2);
  await press('Dark page');
  assert.match(await game.getAttribute('style'), /--arcade-sky: #ff/);
  await chooseGame('Blappy Fird');
  await shows('keys', 'hop: KeyX');
});

test('a tab’s own work from release 0.1.0 is kept beside the latest', async () => {
  const own = { tag: 'bb-tan', typed: { heading: 'This tab' }, fileIds: {}, folder: '', darkPage: false };
  const { shows, designs } = await openAfterRelease(JSON.stringify(own));
  await shows('heading', 'This tab');
  assert.equal((await designs()).length, 3);
});
