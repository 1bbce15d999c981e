// The owner's files in the configurator: where they go, what is said of them, and opening a download again.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { ROOT } from '../../../scripts/games.js';
import { drop, fileOf, openConfigurator, silence, useDownloads } from '../../support/configurator.js';
import { useDemo } from '../../support/demo.js';

const demo = useDemo();
const downloads = useDownloads();
const RELEASED = join(ROOT, 'tests/fixtures/configurator/a55a387');
const VAN = fileOf(
  'van.svg',
  'image/svg+xml',
  '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><path d="M0 0h80v40H0z" fill="#c00"/></svg>',
);

const told = (page, hasText) => page.locator('#notice', { hasText }).waitFor();
const attributesOf = (game) =>
  game.evaluate(({ attributes }) => Object.fromEntries([...attributes].map(({ name, value }) => [name, value])));
const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
const zipOf = (files) => fileOf('game.zip', 'application/zip', zipSync(files));

/** A JPEG of a mark on white, or with `isPhoto` of varied colour throughout. */
async function jpegOf(page, name, isPhoto) {
  const url = await page.evaluate((isPhoto) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1500, height: 1000 });
    const context = canvas.getContext('2d');
    for (let tile = 0; tile < 3750; tile++) {
      context.fillStyle = isPhoto ? `hsl(${tile * 7} 60% 50%)` : '#fff';
      context.fillRect((tile % 75) * 20, Math.floor(tile / 75) * 20, 20, 20);
    }
    context.fillStyle = '#06c';
    context.fillRect(400, 300, 700, 400);
    return canvas.toDataURL('image/jpeg');
  }, isPhoto);
  return fileOf(name, 'image/jpeg', Buffer.from(url.split(',')[1], 'base64'));
}

async function openFrom({ page, press }, label, files) {
  await press('Your designs');
  await page.getByLabel(label).setInputFiles(files);
}

/** Keeps every picture from being read until the function that this gives is called. */
async function holdPictures(page) {
  const gate = await page.evaluateHandle(() => {
    const gate = Promise.withResolvers();
    const { decode } = HTMLImageElement.prototype;
    HTMLImageElement.prototype.decode = function () {
      return gate.promise.then(() => decode.call(this));
    };
    return gate;
  });
  return () => gate.evaluate(({ resolve }) => resolve());
}

test('a picture dropped on the preview goes by its look, can be moved, and replaces none unasked', async () => {
  const { page, game, press } = await openConfigurator(demo, 'blappy-fird');
  await drop(game, await jpegOf(page, 'shop.jpg', true));
  await told(page, 'shop.jpg is now the background.');
  const background = await game.getAttribute('background-src');
  await drop(game, await jpegOf(page, 'acme.jpg', false));
  await told(page, 'acme.jpg is now the logo.');
  await press('Make it the hero');
  await page.locator('blappy-fird[player-src]:not([logo-src])').waitFor();

  await drop(game, await jpegOf(page, 'team.jpg', true));
  await told(page, 'What is team.jpg for?');
  await press('The logo');
  await page.locator('blappy-fird[logo-src]').waitFor();
  assert.equal(await game.getAttribute('background-src'), background);
});

test('Download, Copy and a change of game wait for a file that is being read', async () => {
  const { page, game, field, download, chooseGame } = await openConfigurator(demo, 'blappy-fird');
  let release = await holdPictures(page);
  await drop(game, VAN);
  const downloaded = download(join(downloads, 'waited'));
  await page.getByRole('status').getByText('Waiting for your file…').waitFor();
  assert.ok(await page.getByRole('button', { name: 'Waiting for your file…' }).isDisabled());
  await release();
  assert.ok((await downloaded).includes('blappy-fird/logo.svg'));

  release = await holdPictures(page);
  await field('player-src-file').setInputFiles(VAN);
  await page.getByRole('radio', { name: 'BB Tan' }).click();
  await release();
  await page.locator('bb-tan[player-src]').waitFor();
  await chooseGame('Blappy Fird');
  await page.locator('blappy-fird[player-src]').waitFor();
});

test('a refused file stops the download that waited for it, and the earlier file is said to be still used', async () => {
  const { page, field, choose, press, problem } = await openConfigurator(demo, 'blappy-fird');
  await choose('logo-src', VAN);
  const release = await holdPictures(page);
  await field('logo-src-file').setInputFiles(fileOf('cut.png', 'image/png', 'x'));
  await press('Download the folder');
  await release();
  await page.getByText('so nothing was downloaded').waitFor();
  assert.match(await problem('logo-src').textContent(), /^cut.png cannot be opened.* van.svg is still used.$/);
  assert.match(await page.locator('#flags').innerText(), /^Logo has not changed. cut.png/);
});

test('of four large sounds the game takes three, the fourth says why not, and the folder has all', async () => {
  const { page, game, choose, problem, download } = await openConfigurator(demo, 'the-runner');
  for (const sound of ['crash', 'land', 'duck', 'jump']) {
    await choose(`${sound}-sound`, fileOf(`${sound}.wav`, 'audio/wav', silence(935_000)));
  }
  assert.match(await problem('jump-sound').textContent(), /jump.wav does not fit/);
  assert.match(await page.locator('#flags').innerText(), /^Jumping is only in the downloaded folder.[^\n]*\s*$/);
  assert.deepEqual(await game.evaluate(({ sounds }) => sounds.match(/\b[a-z]+(?=: data)/g)), ['land', 'duck', 'crash']);
  const folder = join(downloads, 'loud');
  await download(folder);
  assert.match(readFileSync(join(folder, 'the-runner/index.html'), 'utf8'), /sounds="(\w+: \w+\.wav(; )?){4}"/);
});

test('a picture’s tint follows a later Dark page and Style, but for a colour that was typed', async () => {
  const { game, set, choose, press } = await openConfigurator(demo, 'blappy-fird');
  const colors = () =>
    game.evaluate(({ style }) => ['sky', 'panel'].map((name) => style.getPropertyValue(`--arcade-${name}`)));
  await choose('logo-src', VAN);
  await press('Colour the game #cc0000');
  await set({ '--arcade-panel': '#123456' });
  const day = await colors();
  await press('Dark page');
  assert.match((await colors()).join(), /^#[0-7].0000,#123456$/);
  await set({ theme: 'day' });
  assert.deepEqual(await colors(), day);
  await press('Use the style’s colours');
  assert.deepEqual(await colors(), ['', '#123456']);
});

test('the number of frames is asked beside a figure’s picture, and does not outlast that picture', async () => {
  const { game, field, set, choose, problem, snippet } = await openConfigurator(demo, 'the-runner');
  assert.equal(await field('player-frames').count(), 0);
  await choose('player-src', VAN);
  assert.doesNotMatch(await snippet('HTML'), /-frames/);
  await set({ 'player-frames': 'two' });
  assert.match(await problem('player-frames').textContent(), /whole number/);
  await set({ 'player-frames': ' 2' });
  assert.match(await snippet('HTML'), /player-frames="2"/);
  await choose('player-src', VAN);
  assert.equal(await game.getAttribute('player-frames'), null);
});

test('a download opens again, zipped or unpacked, as a new design that downloads the same', async () => {
  const first = await openConfigurator(demo, 'the-runner');
  await first.choose('player-src', VAN);
  await first.choose('background-src', await jpegOf(first.page, 'shop.jpg', true));
  await first.choose('jump-sound', fileOf('Boing.wav', 'audio/wav', silence()));
  await first.press('Colour the game #cc0000');
  await first.set({
    'design-name': 'Spring "27" <é>',
    heading: 'Größte & beste',
    'player-frames': '2',
    'logo-src': demo.site.add(VAN.buffer, {}, 'van.svg'),
    sounds: 'land: /land.mp3',
    expand: 'never',
    share: true,
    muted: true,
    '--arcade-panel': 'pink',
    leaderboard: 'server',
    'leaderboard-src': 'https://scores.example.com/boards/spring',
    folder: '/games/',
  });
  await first.download(join(downloads, 'first'));
  const folder = join(downloads, 'first/the-runner');
  await first.press('Dark page');
  const onDarkPage = await first.snippet('HTML');

  const second = await openConfigurator(demo, 'bb-tan');
  await second.set({ heading: 'Kept' });
  const zip = zipOf({ 'Spiel #2: 100% ö': filesIn(folder), __MACOSX: { '._index.html': Buffer.from('x') } });
  for (const [way, open] of Object.entries({
    zip: () => openFrom(second, 'Open the zip', zip),
    folder: () => openFrom(second, 'Open the unpacked folder', folder),
    dropped: () => drop(second.page.getByText('Logo logo-src'), zip),
  })) {
    await open();
    await told(second.page, /is open, and is now one of your designs.\s*✕/);
    await second.page.reload();
    await second.download(join(downloads, way));
    assert.deepEqual(filesIn(join(downloads, way, 'the-runner')), filesIn(folder), way);
    await second.press('Dark page');
    assert.equal(await second.snippet('HTML'), onDarkPage, way);
  }
  assert.deepEqual(await second.designs(), ['Kept, BB Tan', ...Array(3).fill('Spring "27" <é>, The Runner')]);
});

test('a folder from release 0.1.0, dragged onto the page, opens with its strips and its tint', async () => {
  const { page, game, shows, press } = await openConfigurator(demo, 'the-runner');
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(RELEASED, 'the-runner')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 120, data });
  }
  await told(page, 'is open');
  const { previewed } = JSON.parse(readFileSync(join(RELEASED, 'browser.json'), 'utf8'));
  const shown = await attributesOf(game);
  assert.deepEqual(shown, { ...shown, ...previewed, 'player-frames': '3', 'fly-frames': '2' });
  await shows('leaderboard', 'device');
  await press('Dark page');
  assert.match(await game.getAttribute('style'), /--arcade-sky: #ff/);
});

test('what cannot be opened is named, and the open design stays', async () => {
  const configurator = await openConfigurator(demo, 'the-runner');
  const { page, game, set, designs } = configurator;
  await set({ heading: 'Kept' });
  const released = filesIn(join(RELEASED, 'the-runner'));
  for (const [zip, why] of [
    [fileOf('cut.zip', '', zipOf(released).buffer.subarray(0, 500)), 'cut.zip is damaged'],
    [zipOf({ 'index.html': Buffer.from('<p>Hello') }), 'no page with one of our games'],
    [zipOf({ a: released, b: released }), 'It holds 2 games'],
  ]) {
    await drop(game, zip);
    await told(page, why);
  }
  assert.deepEqual(await designs(), ['Kept, The Runner']);

  const folder = join(downloads, 'partial');
  cpSync(join(RELEASED, 'the-runner'), folder, { recursive: true });
  rmSync(join(folder, 'logo.svg'));
  await openFrom(configurator, 'Open the unpacked folder', folder);
  await told(page, 'logo.svg is not in the folder.');
  assert.match(await game.getAttribute('player-src'), /^data:/);
});
