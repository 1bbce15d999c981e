/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { documentOf, markupOf, scriptTag, settle, useHosts } from '../../support/hosts.js';

const hosts = useHosts();

/** The width and the height of each picture in a PDF. */
function picturesIn(pdf) {
  return [...pdf.matchAll(/\/Subtype \/Image\s+\/Width (\d+)\s+\/Height (\d+)/g)].map((found) =>
    found.slice(1).map(Number),
  );
}

hosts.forEachGame(({ tag, open, itShared }) => {
  itShared("is printed with the page's text, the first time", async () => {
    const page = await open({
      body: `<p style="font-family:monospace">An article</p>${markupOf(tag)}`,
      realFrames: true,
    });
    const pdf = (await page.pdf()).toString('latin1');
    assert.match(pdf, /\/FontName \S*Mono/);
    assert.ok(picturesIn(pdf).some((sides) => Math.min(...sides) >= 300));
  });

  it('has its scene before it has ever been on screen, follows its theme there, and asks for no frame', async () => {
    const page = await open({ body: `<div style="height:5000px"></div>${markupOf(tag, { theme: 'day' })}` });
    const brightShare = () => pilot.shareOfPixels(game, (red, green, blue) => red + green + blue > 380);
    const byDay = await page.evaluate(brightShare);
    assert.ok(byDay > 0.4);
    await page.evaluate(() => ((game.theme = 'contrast'), pilot.settle(game)));
    assert.ok((await page.evaluate(brightShare)) < byDay / 2);
    assert.equal(await page.evaluate(() => pilot.framesWanted()), 0);
  });

  itShared('has the same size on a page with no doctype', async () => {
    const page = await hosts.newPage({ device: { viewport: { width: 500, height: 1200 } } });
    const source = documentOf(markupOf(tag), scriptTag(tag));
    const sizes = {};
    for (const text of [source, source.replace('<!doctype html>', '')]) {
      await page.goto(hosts.site.add(text));
      await settle(page);
      const sizeOf = () => ({ [document.compatMode]: [game.offsetWidth, game.offsetHeight] });
      Object.assign(sizes, await page.evaluate(sizeOf));
    }
    assert.deepEqual(sizes.BackCompat, sizes.CSS1Compat);
    await page.evaluate(() => ((game.style.height = '333px'), pilot.settle(game)));
    assert.equal(await page.evaluate(() => pilot.part(game, 'frame').offsetHeight), 333);
  });
});
