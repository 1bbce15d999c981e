import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ELEMENTS, part, useDemo } from '../../support/demo.js';

const demo = useDemo();
/** These are not on the canvas, or are by default another of the brand's pictures. */
const OPTIONAL = ['play-src', 'exit-src', 'help-src', 'level-src', 'pillar-top-src'];

test('a game is fetched only when it comes near, and moves nothing', async () => {
  const page = await demo.open('brands/');
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  const height = () => page.evaluate(() => document.body.offsetHeight);
  const before = await height();
  assert.doesNotMatch(await fetched(), /python-birds|club\/|\.wav/);
  for (const stand of await page.locator('.stand').all()) {
    await stand.scrollIntoViewIfNeeded();
    await part(stand, 'play').waitFor();
  }
  assert.match(await fetched(), /python-birds/);
  assert.equal(await height(), before);
});

for (const { tagName: tag, attributes, cssProperties } of ELEMENTS) {
  test(`the brand of ${tag} has every picture and colour, and all of it loads`, async () => {
    const page = await demo.open('brands/');
    const errors = await page.evaluateHandle(() => {
      const messages = [];
      document.addEventListener('game-error', ({ detail }) => messages.push(detail.message));
      return messages;
    });
    await page.locator(`.stand[data-script$="${tag}.js"]`).scrollIntoViewIfNeeded();
    const game = page.locator(tag);
    await part(game, 'title').locator('img').waitFor();

    const pictures = attributes
      .map(({ name }) => name)
      .filter((name) => name.endsWith('-src') && !OPTIONAL.includes(name));
    const faults = await game.evaluate(
      async (element, [pictures, properties]) => {
        const audio = new OfflineAudioContext(1, 1, 44_100);
        const see = (name) => Object.assign(new Image(), { src: element.getAttribute(name) }).decode();
        const hear = async (url) => audio.decodeAudioData(await (await fetch(url)).arrayBuffer());
        const failing = (names, load) =>
          names.map((name) =>
            load(name).then(
              () => [],
              () => name,
            ),
          );
        const loads = [...failing(pictures, see), ...failing(element.sounds.match(/\S+\.wav/g), hear)];
        const unset = properties.filter((name) => !getComputedStyle(element).getPropertyValue(name));
        return [...unset, ...(await Promise.all(loads)).flat()];
      },
      [pictures, cssProperties.map(({ name }) => name)],
    );
    assert.deepEqual(faults, []);
    assert.deepEqual(await errors.jsonValue(), []);
  });
}
