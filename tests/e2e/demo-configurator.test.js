import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../scripts/games.js';
import { openConfigurator, paste } from '../support/configurator.js';
import { ELEMENTS, part, useDemo } from '../support/demo.js';
import { DESKTOP } from '../support/site.js';

const demo = useDemo();
const FORMATS = ['HTML', 'iframe', 'React', 'Vue'];
/** No format knows one game from another, so two are enough. */
const IN_EVERY_FORMAT = ['blappy-fird', 'python-birds'];
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><path d="M0 0h60v60H0z" fill="#f0f"/></svg>';
const AWKWARD = `"><b id="x">'</script></style></template> &amp; {{ 1 }} \${2} [a] \\n é 日本`;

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
    const fields = await configurator.page.locator('.settings label[for]').allTextContents();
    assert.deepEqual(fields.sort(), [...attributes, ...cssProperties].map(({ name }) => name).sort());

    await configurator.set({ ...BRAND, ...OWN_RULES[tag], 'player-src': demo.site.add(PICTURE, {}, 'player.svg') });
    const previewed = await describeGame(configurator.game, element);
    assert.deepEqual(previewed.play, {
      backgroundColor: 'rgb(255, 102, 0)',
      borderRadius: '4px',
      fontFamily: '"DejaVu Serif", serif',
    });
    assert.deepEqual([previewed.title, previewed.seed, previewed.settings.speed], ['Our game', 'launch day', 1.5]);
    assert.ok(previewed.buttons.includes('Options') && previewed.buttons.includes('Vollbild'), `${previewed.buttons}`);
    assert.ok(await showsPicture(configurator.game));

    for (const format of IN_EVERY_FORMAT.includes(tag) ? FORMATS : ['HTML']) {
      const pasted = await paste(demo, format, await configurator.snippet(format), tag);
      assert.deepEqual(await describeGame(pasted, element), previewed, format);
      assert.ok(await showsPicture(pasted), format);
      await pasted.page().close();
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

  for (const format of FORMATS) {
    const pasted = await paste(demo, format, await configurator.snippet(format), 'blappy-fird');
    assert.deepEqual(await describeGame(pasted, blappyFird), previewed, format);
    assert.equal(await pasted.page().locator('#x').count(), 0, format);
    assert.equal(await pasted.evaluate(({ style }) => style.color), '', format);
  }
  assert.equal(await configurator.page.locator('#x').count(), 0);

  const shortcode = await configurator.snippet('WordPress');
  assert.match(shortcode, /^\[arcade-elements( [\w-]+="[^"[\]<>\\\n]*")+\]$/);
  const decoded = await configurator.page.evaluate((text) => {
    const { attributes } = new DOMParser().parseFromString(`<${text.slice(1, -1)}>`, 'text/html').body.firstChild;
    return Object.fromEntries([...attributes].map(({ name, value }) => [name, value]));
  }, shortcode);
  assert.deepEqual(decoded, { ...decoded, game: 'blappy-fird', ...texts });
});

test('the folder is a path or a web address, and stays text', async () => {
  const { set, snippet, problem } = await openConfigurator(demo, 'bb-tan');
  await set({ folder: ' /a"b/ ' });
  assert.match(await snippet('HTML'), /<script src="\/a&quot;b\/bb-tan.js" defer>/);
  await set({ folder: 'C:\\games' });
  await problem('folder').waitFor();
  assert.match(await snippet('iframe'), /src="embed.html\?game=bb-tan"/);
});

test('a chosen file travels in the snippet, and a wrong one is refused by name', async () => {
  const { page, game, snippet, problem } = await openConfigurator(demo, 'blappy-fird');
  const choose = (name, mimeType, text) =>
    page.getByLabel('File for player-src').setInputFiles({ name, mimeType, buffer: Buffer.from(text) });
  await choose('notes.txt', 'text/plain', 'Hello');
  assert.equal(await problem('player-src').textContent(), 'notes.txt is not a picture.');
  await choose('huge.png', 'image/png', 'x'.repeat(200_001));
  assert.match(await problem('player-src').textContent(), /^huge.png is .* over the 200/);

  await choose('bird.svg', 'image/svg+xml', PICTURE.padEnd(9000));
  await page.locator('blappy-fird[player-src]').waitFor();
  await game.scrollIntoViewIfNeeded();
  assert.ok(await showsPicture(game));
  assert.ok(await showsPicture(await paste(demo, 'HTML', await snippet('HTML'), 'blappy-fird')));
  await snippet('iframe');
  assert.match(await page.locator('#warning').textContent(), /too long/);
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
  assert.match(await snippet('HTML'), /<bb-tan autofocus heading="Two words"><\/bb-tan>$/);
  await page.getByRole('button', { name: 'Clear all settings' }).click();
  assert.match(await snippet('HTML'), /<bb-tan><\/bb-tan>$/);
  assert.equal(await field('heading').inputValue(), '');
});

test('the preview is a form for name and required', async () => {
  const { page, set, game } = await openConfigurator(demo, 'blappy-fird');
  await set({ name: 'run', required: true });
  await page.getByRole('button', { name: 'Submit' }).click();
  assert.equal(await page.locator('#submitted').textContent(), '');
  await part(game, 'play').click();
  await page.keyboard.press('Space');
  await part(game, 'watch').waitFor();
  await page.getByRole('button', { name: 'Submit' }).click();
  assert.match(await page.locator('#submitted').textContent(), /^The form would send: run=.{10}/);
});
