import { expect } from '@open-wc/testing';
import { frames, part, shareOfPixels, until } from '../../support/element.js';
import { isMagenta, shown } from '../tools.js';

const svg = (attributes, body) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`)}`;
const hasHue = (red, green, blue, alpha = 255) =>
  alpha > 30 && Math.max(red, green, blue) - Math.min(red, green, blue) > 6;

/** A checkerboard of magenta and green pixels. */
function checkerboard(side) {
  const context = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d');
  for (let i = 0; i < side * side; i++) {
    context.fillStyle = (i + Math.floor(i / side)) % 2 ? '#f0f' : '#0f0';
    context.fillRect(i % side, Math.floor(i / side), 1, 1);
  }
  return context.canvas.toDataURL();
}

/** Every colour of the shadow tree's HTML that has a hue. */
function huesInHtml(element) {
  const styles = [...element.shadowRoot.querySelectorAll('[part~=frame], [part~=frame] *')].flatMap((node) =>
    [null, '::after'].map((pseudo) => getComputedStyle(node, pseudo)),
  );
  const written = styles.map(({ color, background, borderColor, boxShadow, textShadow, fill, stroke }) =>
    [color, background, borderColor, boxShadow, textShadow, fill, stroke].join(),
  );
  return [...new Set(written.join().match(/(rgba?|color)\([^)]*\)/g))].filter((color) => {
    const channels = color.match(/[\d.]+/g).slice(0, 3);
    return hasHue(...channels.map((value) => value * (color.startsWith('color') ? 255 : 1)));
  });
}

async function colorPropertiesOf(tag) {
  const { modules } = await (await fetch('/custom-elements.json')).json();
  const declared = modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);
  return declared?.cssProperties.filter(({ syntax }) => syntax === '<color>').map(({ name }) => name);
}

const painted = (element, test) =>
  until(() => (frames(1, 0), shareOfPixels(element, test) > 0), 'the picture is not drawn');

export function describeBrand({ tag, mount, begin, score, finish, itShared }) {
  it('keeps no colour of ours under a full set of properties, on any screen', async function () {
    const properties = await colorPropertiesOf(tag);
    // A game that is not in the manifest yet has no list of its colours.
    if (!properties) return this.skip();
    const style = properties.map((name, index) => `${name}: hsl(0 0% ${15 + ((index * 37) % 80)}%)`).join(';');
    const element = await mount({ style });
    for (const goOn of [() => undefined, score, () => element.pause(), finish]) {
      await goOn(element);
      await shown(element);
      expect([shareOfPixels(element, hasHue), huesInHtml(element)], element.screen).to.eql([0, []]);
    }
  });

  itShared('colours a custom heading with --arcade-accent', async () => {
    const element = await mount({ heading: 'Café', style: '--arcade-accent: rgb(1, 99, 2)' });
    expect(getComputedStyle(part(element, 'title').querySelector('p')).color).to.equal('rgb(1, 99, 2)');
  });

  itShared('shows an SVG that has a viewBox and no size as logo-src and help-src', async () => {
    const picture = svg('viewBox="0 0 40 10"', '<path d="M0 0h40v10H0z"/>');
    const element = await mount({ 'logo-src': picture, 'help-src': picture });
    await until(() => element.shadowRoot.querySelectorAll('img').length === 2);
    for (const { offsetWidth, offsetHeight } of element.shadowRoot.querySelectorAll('img')) {
      expect(Math.min(offsetWidth / 4, offsetHeight)).to.be.above(20);
    }
  });

  it('keeps the pixels of a small sprite sharp under image-rendering: pixelated', async () => {
    const pureShareWith = async (style) => {
      const element = await mount({ 'player-src': checkerboard(4), seed: 'a', style });
      begin(element);
      element.pause();
      await painted(element, (red, green, blue) => red > 200 && green < 60 && blue > 200);
      const share = shareOfPixels(element, isMagenta);
      element.remove();
      return share;
    };
    expect(await pureShareWith('image-rendering: pixelated')).to.be.above(2 * (await pureShareWith('')));
  });
}
