// A page's logo and background as they reach the screen, from its own origin and from another.
/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { markupOf, settle, useHosts } from '../../support/hosts.js';
import { startSite } from '../../support/site.js';

const hosts = useHosts();
let elsewhere;
let pictures = 0;
before(async () => (elsewhere = await startSite()));
after(() => elsewhere.close());

const svgOf = (attributes, body) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;
const serve = (site, svg) => site.add(svg, { 'content-type': 'image/svg+xml' }, `picture-${pictures++}.svg`);
const logoIn = (color, more = '') => svgOf(`viewBox="0 0 40 10" ${more}`, `<path d="M2 2h36v6H2z" fill="${color}"/>`);

async function open(tag, attributes, children) {
  const page = await hosts.open(tag, { body: markupOf(tag, attributes, children) });
  await settle(page);
  return page;
}

/** The brightness of each pixel of a screenshot, from 0 to 255, by row. A script could read no foreign picture. */
async function brightnessOf(page, clip) {
  const png = (await page.screenshot({ clip })).toString('base64');
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const at = (index) => (data[4 * index] + data[4 * index + 1] + data[4 * index + 2]) / 3;
    return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(y * width + x)));
  }, png);
}

const LOGOS = {
  'logo-src': (color) => [{ 'logo-src': serve(elsewhere, logoIn(color)) }, ''],
  'a slotted picture': (color) => [{}, `<img slot="logo" src="${serve(elsewhere, logoIn(color))}">`],
  'a slotted SVG': (color) => [{}, logoIn(color, 'slot="logo"')],
  'a slotted link': (color) => [{}, `<a slot="logo" href="#"><img src="${serve(elsewhere, logoIn(color))}"></a>`],
};

hosts.forEachGame(({ tag, itShared }) => {
  for (const [way, give] of Object.entries(LOGOS)) {
    const test = way === 'a slotted picture' ? it : itShared;
    test(`shows a logo with no size as ${way}, black by night and white by day`, async () => {
      for (const [theme, color] of Object.entries({ night: '#000', day: '#fff' })) {
        const [attributes, children] = give(color);
        const page = await open(tag, { theme, ...attributes }, children);
        const { x, y, width, height } = await page.locator('img, svg[slot]').first().boundingBox();
        assert.ok(width > 100 && height > 20, `${theme}: ${width} by ${height}`);
        const column = (await brightnessOf(page, { x: x + width / 2, y, width: 1, height })).flat();
        assert.ok(Math.max(...column) - Math.min(...column) > 200, theme);
      }
    });
  }
});

it('the shared picture puts a logo of the card’s own tone on a plate', async () => {
  for (const [theme, color, plate] of [
    ['night', '#000', 255],
    ['day', '#fff', 26],
    ['night', '#fff', 68],
  ]) {
    const page = await open('the-runner', { theme, share: '', 'logo-src': serve(hosts.site, logoIn(color)) });
    const red = await page.evaluate(async () => {
      await pilot.finish(game);
      const { files } = await new Promise((share) => {
        Object.assign(navigator, { canShare: () => true, share });
        pilot.part(game, 'share').click();
      });
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(await createImageBitmap(files[0]), -940, -50);
      return context.getImageData(0, 0, 1, 1).data[0];
    });
    assert.equal(red, plate, `${color} by ${theme}`);
  }
});

const SQUARE = 'width="100" height="100"';
const RAMP = svgOf(
  SQUARE,
  '<linearGradient id="a"><stop/><stop offset="1" stop-color="#fff"/></linearGradient><path d="M0 0h100v100H0z" fill="url(#a)"/>',
);
const STRIPES = svgOf(SQUARE, '<path d="M0 0h100v100H0z"/><path d="M0 0h25v100H0zM50 0h25v100H50z" fill="#fff"/>');

/** A row of pixels across the sky, which holds several copies of the picture. */
async function skyOf(tag, url) {
  const style = 'position: fixed; inset: 0; width: 640px; height: 240px; --arcade-radius: 0';
  const page = await open(tag, { 'background-src': url, style });
  await page.addStyleTag({ content: '#game::part(bar), #game::part(panel) { display: none }' });
  return (await brightnessOf(page, { x: 0, y: 10, width: 640, height: 1 }))[0];
}

for (const tag of ['blappy-fird', 'the-runner']) {
  it(`<${tag}> repeats a background whose ends differ without a seam, from any origin`, async () => {
    for (const site of [hosts.site, elsewhere]) {
      const row = await skyOf(tag, serve(site, RAMP));
      assert.ok(Math.max(...row) - Math.min(...row) > 150);
      assert.ok(Math.max(...row.slice(1).map((value, x) => Math.abs(value - row[x]))) < 20);
    }
  });
}

it('a background that was drawn to repeat is not blended', async () => {
  const row = await skyOf('the-runner', serve(hosts.site, STRIPES));
  assert.ok(row.filter((value) => value > 10 && value < 245).length < 25);
});
