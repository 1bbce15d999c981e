import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gameIn, openConfigurator, openVisitor, useDownloads } from '../../support/configurator.js';
import { part, useDemo } from '../../support/demo.js';

const demo = useDemo();
const downloads = useDownloads();
const TAG = 'arcade-picker';

async function designArcade() {
  const configurator = await openConfigurator(demo, TAG);
  for (const title of ['Blappy Fird', 'Python Birds', 'Earth Chase']) {
    await configurator.page.getByRole('checkbox', { name: title }).uncheck();
  }
  await configurator.set({ heading: 'Our arcade', lang: 'de', '--arcade-accent': 'ff0000' });
  return configurator;
}

async function assertArcade(picker) {
  await picker.getByText('Our arcade').waitFor();
  const tiles = await picker.locator('[part=tile]').evaluateAll((all) => all.map(({ dataset }) => dataset.game));
  assert.deepEqual(tiles, ['the-runner', 'bb-tan']);
  await picker.getByRole('button', { name: 'BB Tan' }).click();
  const play = part(picker, 'play');
  assert.match(await play.textContent(), /Spielen/);
  assert.equal(await play.evaluate((button) => getComputedStyle(button).backgroundColor), 'rgb(255, 0, 0)');
}

test('an arcade is previewed, and its snippet gives the same in every format', async () => {
  const configurator = await designArcade();
  await assertArcade(gameIn(configurator.page, 'HTML', TAG));
  const visitor = await openVisitor(demo);
  for (const format of ['HTML', 'iframe', 'React', 'Vue']) {
    await assertArcade(await visitor.paste(format, await configurator.snippet(format), TAG));
  }
  assert.match(await configurator.snippet('WordPress'), /game="arcade-picker" .*games="the-runner bb-tan"/);
});

test("an arcade's folder holds its games, plays from disk, and the design outlasts a reload", async () => {
  const configurator = await designArcade();
  const files = await configurator.download(downloads);
  const names = ['arcade-picker.js', 'bb-tan.de.js', 'index.html', 'the-runner.de.js'];
  assert.deepEqual(
    files,
    names.map((name) => `${TAG}/${name}`),
  );
  await configurator.page.reload();
  await assertArcade(configurator.game);
  const page = await demo.open(pathToFileURL(join(downloads, TAG, 'index.html')).href);
  await assertArcade(page.locator(TAG));
});
