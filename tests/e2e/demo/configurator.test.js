import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../../scripts/games.js';
import {
  drop,
  fileOf,
  gameIn,
  markupOf,
  openConfigurator,
  openVisitor,
  silence,
  useDownloads,
} from '../../support/configurator.js';
import { ELEMENTS, part, useDemo } from '../../support/demo.js';
import { DESKTOP, PHONE } from '../../support/site.js';

const demo = useDemo();
const downloads = useDownloads();

const FORMATS = ['HTML', 'iframe', 'React', 'Vue'];
/** No format knows one game from another, so two are enough. */
const IN_EVERY_FORMAT = ['blappy-fird', 'python-birds'];
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><path d="M0 0h60v60H0z" fill="#f0f"/></svg>';
const AWKWARD = `"><b id="x">'</script></style></template> &amp; {{ 1 }} \${2} [a] \\n é 日本 🥐`;
const ASCII = /^[ -~\n]*$/;

const BRAND = {
  theme: 'night',
  lang: 'de',
  heading: 'Our game',
  strings: 'settings: Options\nover: Oh no',
  difficulty: 'hard',
  seed: 'launch day',
  speed: '1,5',
  goal: '7',
  keys: 'pause: KeyO',
  'save-key': 'spring',
  muted: true,
  exit: true,
  share: true,
  '--arcade-accent': 'FF6600',
  '--arcade-sky': 'teal',
  '--arcade-radius': '4',
  '--arcade-font': '"DejaVu Serif", Serif',
};
const OWN_RULES = {
  'bb-tan': { balls: '12', 'block-chance': '0.5' },
  'earth-chase': { players: '2', 'chaser-speed': '1.2' },
  'python-birds': { level: '{\n  "name": "A [test]",\n  "birds": [["red", 3, 3]],\n  "pigs": [[40, 1]]\n}' },
};

/** What a game shows and how it plays. The preview alone keeps no save, so `storage` is left out. */
async function describeGame(game, { attributes, cssProperties }) {
  await part(game, 'play').waitFor();
  const names = {
    fields: attributes.map(({ name, fieldName }) => fieldName ?? name).filter((name) => name !== 'storage'),
    properties: cssProperties.map(({ name }) => name),
  };
  return game.evaluate((element, { fields, properties }) => {
    const find = (name) => element.shadowRoot.querySelector(`[part~=${name}]`);
    const { backgroundColor, borderRadius, fontFamily } = getComputedStyle(find('play'));
    // Vue and React may write a value's quotes and spaces in their own way.
    const valueOf = (name) =>
      getComputedStyle(element)
        .getPropertyValue(name)
        .replace(/['"\s]/g, '');
    const shown = {
      values: Object.fromEntries(fields.map((name) => [name, element[name]])),
      properties: properties.map(valueOf),
      title: find('title').textContent.trim(),
      buttons: [...element.shadowRoot.querySelectorAll('button')].map((each) => each.ariaLabel ?? each.innerText),
      play: { backgroundColor, borderRadius, fontFamily },
    };
    element.start();
    const { seed, settings } = element[Symbol.for('arcade-elements.run')];
    element.reset();
    return { ...shown, seed, settings };
  }, names);
}

/** Resolves once the canvas shows the test picture. */
function showsPicture(game) {
  return game.evaluate(async (element) => {
    const canvas = element.shadowRoot.querySelector('canvas');
    for (let frame = 0; frame < 300; frame++) {
      await new Promise(requestAnimationFrame);
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      if (new Uint32Array(data.buffer).includes(0xffff00ff)) return true;
    }
    return false;
  });
}

for (const element of ELEMENTS) {
  const { tagName: tag, attributes, cssProperties } = element;

  test(`${tag}: the pasted snippet gives the game that the preview showed`, async () => {
    const configurator = await openConfigurator(demo, tag);
    const fields = await configurator.page.locator('.settings label[for] code').allTextContents();
    const names = [...attributes, ...cssProperties].map(({ name }) => name);
    assert.deepEqual(fields.sort(), names.filter((name) => !name.endsWith('-frames')).sort());

    await configurator.set({ ...BRAND, ...OWN_RULES[tag], 'player-src': demo.site.add(PICTURE, {}, 'player.svg') });
    const previewed = await describeGame(configurator.game, element);
    assert.deepEqual(previewed.play, {
      backgroundColor: 'rgb(255, 102, 0)',
      borderRadius: '4px',
      fontFamily: '"DejaVu Serif", serif',
    });
    assert.deepEqual([previewed.title, previewed.seed, previewed.settings.speed], ['Our game', 'launch day', 1.5]);
    assert.equal(previewed.values.share, true);
    assert.ok(previewed.buttons.includes('Options') && previewed.buttons.includes('Vollbild'), `${previewed.buttons}`);
    assert.ok(await showsPicture(configurator.game));

    const { paste } = await openVisitor(demo);
    for (const format of IN_EVERY_FORMAT.includes(tag) ? FORMATS : ['HTML']) {
      const pasted = await paste(format, await configurator.snippet(format), tag);
      assert.deepEqual(await describeGame(pasted, element), previewed, format);
      assert.ok(await showsPicture(pasted), format);
    }
  });
}

const blappyFird = ELEMENTS.find(({ tagName }) => tagName === 'blappy-fird');

test('whatever is typed stays text in every snippet', async () => {
  const configurator = await openConfigurator(demo, 'blappy-fird');
  const texts = { heading: AWKWARD, seed: AWKWARD, strings: `play: ${AWKWARD}\nover: x`, 'save-key': AWKWARD };
  await configurator.set({ ...texts, '--arcade-font': `${AWKWARD}; color: red /*`, '--arcade-sky': 'red; top: 0' });
  const previewed = await describeGame(configurator.game, blappyFird);
  assert.equal(previewed.title, AWKWARD);

  const { paste } = await openVisitor(demo);
  for (const format of FORMATS) {
    const snippet = await configurator.snippet(format);
    assert.match(snippet, ASCII, format);
    const pasted = await paste(format, snippet, 'blappy-fird');
    assert.deepEqual(await describeGame(pasted, blappyFird), previewed, format);
    assert.equal(await pasted.page().locator('#x').count(), 0, format);
    assert.equal(await pasted.evaluate(({ style }) => style.color), '', format);
  }
  assert.equal(await configurator.page.locator('#x').count(), 0);

  const shortcode = await configurator.snippet('WordPress');
  assert.match(shortcode, ASCII);
  assert.match(shortcode, /^\[arcade-elements( [\w-]+="[^"[\]<>\\\n]*")+\]$/);
  const decoded = await configurator.page.evaluate((text) => {
    const { attributes } = new DOMParser().parseFromString(`<${text.slice(1, -1)}>`, 'text/html').body.firstChild;
    return Object.fromEntries([...attributes].map(({ name, value }) => [name, value]));
  }, shortcode);
  assert.deepEqual(decoded, { ...decoded, game: 'blappy-fird', ...texts });
});

test('the folder is a path or a web address, stays text, and is flagged beside Copy with each refused value', async () => {
  const { page, set, snippet, problem } = await openConfigurator(demo, 'bb-tan');
  await set({ folder: ' /a"b/ ' });
  assert.match(await snippet('HTML'), /<script src="\/a&quot;b\/bb-tan.js" defer>/);
  await set({ folder: 'C:\\games' });
  await problem('folder').waitFor();
  assert.match(await snippet('iframe'), /src="embed.html\?game=bb-tan#expand=phone&amp;color-scheme=light"/);

  await set({ folder: 'www.site.test/games', speed: '9' });
  assert.match(await page.locator('.copy #flags').innerText(), /Without https:[^]*Speed is not used.*0.5 to 2/);
  await page.getByRole('button', { name: 'Use https://www.site.test/games' }).click();
  assert.match(await snippet('HTML'), /src="https:\/\/www.site.test\/games\/bb-tan.js"/);
  assert.equal(await problem('folder').count(), 0);
});

test('a dropped file travels in the snippet, and a wrong one is refused by name', async () => {
  const { page, game, snippet, problem, choose } = await openConfigurator(demo, 'blappy-fird');
  await choose('player-src', fileOf('notes.txt', 'text/plain', 'Hello'));
  assert.equal(await problem('player-src').textContent(), 'notes.txt is not a picture.');
  await choose('player-src', fileOf('cut.png', 'image/png', 'x'.repeat(200_001)));
  assert.match(await problem('player-src').textContent(), /^cut.png cannot be opened/);

  await drop(page.locator('h1'), fileOf('dropped', 'image/jpeg', ''), 50_000_001);
  await page.locator('#notice', { hasText: 'dropped is over the limit of 50 MB.' }).waitFor();
  await drop(page.getByText('Hero player-src'), fileOf('dropped', 'image/svg+xml', PICTURE.padEnd(9000)));
  await page.locator('blappy-fird[player-src]').waitFor();
  await game.scrollIntoViewIfNeeded();
  assert.ok(await showsPicture(game));
  const { paste } = await openVisitor(demo);
  assert.ok(await showsPicture(await paste('HTML', await snippet('HTML'), 'blappy-fird')));

  await page.getByRole('button', { name: 'Colour the game #ff00ff' }).click();
  assert.match(await snippet('HTML'), /--arcade-accent: #ff00ff;[^]*--arcade-sky: #ff..ff;/);
  await page.getByRole('button', { name: 'Undo' }).click();
  assert.doesNotMatch(await snippet('HTML'), /--arcade/);
});

/** A grainy green JPEG of three megapixels. */
async function takePhoto(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 1500 });
    const image = new ImageData(2000, 1500);
    const grain = (index) => Math.imul(index * index, 2654435761) >>> 27;
    new Uint32Array(image.data.buffer).forEach((_, index, all) => (all[index] = 0xff20a020 + grain(index) * 0x10101));
    canvas.getContext('2d').putImageData(image, 0, 0);
    return canvas.toDataURL('image/jpeg', 0.85);
  });
  return fileOf('photo.jpg', 'image/jpeg', Buffer.from(url.split(',')[1], 'base64'));
}

/** The title, the panels' colour, and the photo's colour at the top of the sky once it is drawn there. */
function lookOf(game) {
  return game.evaluate(async (element) => {
    const find = (selector) => element.shadowRoot?.querySelector(selector);
    for (let frame = 0; frame < 600; frame++) {
      await new Promise(requestAnimationFrame);
      const canvas = find('canvas');
      const [red, green, blue] = canvas?.getContext('2d').getImageData(canvas.width / 2, 4, 1, 1).data ?? [];
      if (!(green > 1.5 * red && green > 1.5 * blue)) continue;
      const panel = getComputedStyle(find('[part~=settings]')).backgroundColor;
      return { title: find('[part~=title]').textContent.trim(), panel };
    }
    return 'The photo was never drawn.';
  });
}

test('a photo and a non-Latin heading look as previewed: light and dark, from disk and from a server', async () => {
  const tag = 'blappy-fird';
  const { page, game, set, choose, snippet, download } = await openConfigurator(demo, tag);
  const heading = 'Größte Brötchen & Süßes 日本';
  const photo = await takePhoto(page);
  assert.ok(photo.buffer.length > 500_000, `${photo.buffer.length}`);
  await choose('background-src', photo);
  await set({ heading });
  await page.getByRole('link', { name: 'Get the code' }).click();
  await page.reload();

  const visitor = (await openVisitor(demo)).page;
  const panels = new Set();
  for (const [shade, style] of [
    ['light', ''],
    ['dark', '<body style="background: #111; color: #eee">'],
  ]) {
    if (style) await page.getByRole('button', { name: 'Dark page' }).click();
    await game.scrollIntoViewIfNeeded();
    const previewed = await lookOf(game);
    assert.equal(previewed.title, heading);
    panels.add(previewed.panel);

    const folder = join(downloads, shade);
    assert.deepEqual(await download(folder), [`${tag}/background.jpg`, `${tag}/${tag}.js`, `${tag}/index.html`]);
    assert.ok(readFileSync(join(folder, tag, 'background.jpg')).length < photo.buffer.length / 2);
    const pages = { folder: `${tag}/index.html` };
    for (const format of FORMATS) {
      pages[format] = `${format}.html`;
      writeFileSync(join(folder, pages[format]), style + (await markupOf(demo, format, await snippet(format), tag)));
    }
    for (const [format, path] of Object.entries(pages)) {
      for (const url of [
        pathToFileURL(join(folder, path)).href,
        `${demo.site.origin}/${relative(ROOT, folder)}/${path}`,
      ]) {
        await visitor.goto(url);
        const shown = gameIn(visitor, format, tag);
        // A picture from disk bars a script from reading the canvas, which is itself the proof that it was drawn.
        if (format === 'folder' && url.startsWith('file:')) {
          await assert.rejects(lookOf(shown), /tainted/);
          assert.equal((await part(shown, 'title').textContent()).trim(), heading);
        } else assert.deepEqual(await lookOf(shown), previewed, url);
      }
    }
  }
  assert.equal(panels.size, 2);
});

test('a chosen sound is in the folder, whose page loads it from disk', async () => {
  const { choose, problem, download } = await openConfigurator(demo, 'blappy-fird');
  await choose('hop-sound', fileOf('notes.mp3', 'audio/mpeg', 'Hello'));
  assert.match(await problem('hop-sound').textContent(), /^notes.mp3 is not a sound/);
  await choose('hop-sound', fileOf('Boing.WAV', 'audio/wav', silence()));
  const folder = join(downloads, 'sound');
  await download(folder);
  assert.deepEqual(readFileSync(join(folder, 'blappy-fird/hop.wav')), silence());

  const { page } = await openVisitor(demo);
  await page.goto(pathToFileURL(join(folder, 'blappy-fird/index.html')).href);
  await Promise.all([page.waitForResponse(/hop\.wav$/), part(page, 'play').click()]);
});

test('on a phone nothing lies over the label of the field in hand, and the preview comes when asked', async () => {
  const { page, field, game } = await openConfigurator(demo, 'blappy-fird', { ...PHONE, deviceScaleFactor: 1 });
  const isOnTop = (locator) =>
    locator.evaluate((element) => {
      const { x, y, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + 20, y + height / 2));
    });
  await field('seed').evaluate((input) => (input.focus(), input.scrollIntoView()));
  assert.ok(await isOnTop(page.locator('label[for=seed]')));
  await page.getByRole('button', { name: 'Preview' }).tap();
  assert.ok(await isOnTop(game));
  await field('speed').focus();
  assert.ok(await isOnTop(page.locator('label[for=seed]')));
});

test('a bad value is explained beside its field until it is mended', async () => {
  const { set, problem } = await openConfigurator(demo, 'python-birds');
  for (const [name, bad, why] of [
    ['speed', '9', /0.5 to 2/],
    ['keys', 'fly: KeyX', /keys/],
    ['level', '{"birds": [["red", 3, 3]]}', /pigs/],
    ['level-src', 'missing.json', /404/],
    ['player-src', 'missing.png', /failed to load/],
    ['--arcade-sky', 'bluish', /a colour/],
    ['--arcade-radius', '-1', /a length/],
    ['--arcade-font', 'a; top: 0', /font names/],
  ]) {
    await set({ [name]: bad });
    assert.match(await problem(name).textContent(), why);
    await set({ [name]: '' });
    await problem(name).waitFor({ state: 'detached' });
  }
});

test('the size is that of the chosen language’s script, and Copy copies the snippet', async () => {
  const options = { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] };
  const { page, set, snippet } = await openConfigurator(demo, 'the-runner', options);
  await set({ lang: 'de' });
  const [, stated] = /^the-runner.de.js is ([\d.]+)/.exec(await page.locator('#size').textContent());
  const bytes = gzipSync(readFileSync(join(ROOT, 'dist/cdn/the-runner.de.js'))).length;
  assert.ok(Math.abs(stated * 1000 - bytes) < 150);
  await page.getByRole('button', { name: 'Copy the code' }).click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await snippet('HTML'));
});

test('typing keeps the focus, and the work outlives a change of game and a reload until it is cleared', async () => {
  const { page, set, field, snippet } = await openConfigurator(demo, 'blappy-fird');
  await set({ autofocus: true, keys: 'hop: KeyX' });
  await field('heading').pressSequentially('Two words');
  await page.getByRole('radio', { name: 'BB Tan' }).check();
  await page.reload();
  assert.match(await snippet('HTML'), /<bb-tan autofocus heading="Two words" expand="phone"><\/bb-tan>$/);
  await page.getByRole('button', { name: 'Clear all settings' }).click();
  assert.match(await snippet('HTML'), /<bb-tan expand="phone"><\/bb-tan>$/);
  assert.equal(await field('heading').inputValue(), '');
  await page.getByRole('button', { name: 'Undo' }).click();
  assert.equal(await field('heading').inputValue(), 'Two words');
  await page.getByRole('radio', { name: 'Blappy Fird' }).check();
  assert.equal(await field('keys').inputValue(), 'hop: KeyX');
});

test('Share reaches WordPress, takes an address without its scheme, and says what an iframe cannot do', async () => {
  const { page, set, snippet } = await openConfigurator(demo, 'blappy-fird');
  await set({ share: true });
  assert.match(await snippet('WordPress'), / share="true"/);
  await snippet('iframe');
  assert.match(await page.locator('#warning').textContent(), /Give Share the whole address/);
  await page.getByLabel('Address to share').fill('shop.test/game');
  await page.getByLabel('Address to share').blur();
  assert.match(await page.locator('#warning').textContent(), /challenge cannot reach/);
  assert.match(await snippet('HTML'), / share="https:\/\/shop.test\/game"/);
});

test('the preview is a form for name and required', async () => {
  const { page, set, game } = await openConfigurator(demo, 'blappy-fird');
  await set({ name: 'run', required: true, speed: '2' });
  await page.getByRole('button', { name: 'Submit' }).click();
  assert.equal(await page.locator('#submitted').textContent(), '');
  await part(game, 'play').click();
  await page.keyboard.press('Space');
  await part(game, 'watch').waitFor();
  await page.getByRole('button', { name: 'Submit' }).click();
  assert.match(await page.locator('#submitted').textContent(), /^The form would send: run=.{10}/);
});

test('a leaderboard comes along in every snippet, and is there after a run', async () => {
  const configurator = await openConfigurator(demo, 'blappy-fird');
  await configurator.set({ lang: 'de', speed: '2', leaderboard: 'server', 'leaderboard-src': 'scores' });
  await configurator.problem('leaderboard-src').waitFor();
  await configurator.set({ 'leaderboard-src': 'https://scores.example.com/boards/spring' });
  assert.match(await configurator.snippet('HTML'), /src="https:..scores.example.com.boards.spring"/);
  assert.match(await configurator.snippet('WordPress'), /leaderboard="https:..scores.example.com.boards.spring"/);
  await configurator.set({ leaderboard: 'device' });
  const { paste } = await openVisitor(demo);
  for (const format of FORMATS) {
    const pasted = await paste(format, await configurator.snippet(format), 'blappy-fird');
    await part(pasted, 'play').click();
    await pasted.page().keyboard.press('Space');
    await part(pasted, 'watch').waitFor();
    const board = format === 'iframe' ? pasted : pasted.page();
    await board.getByText('Auf diesem Gerät').waitFor();
    await board.getByText('Noch keine Ergebnisse.').waitFor();
  }
});
