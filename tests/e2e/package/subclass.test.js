// A page's own subclass is ordinary Lit, whether the game came as a script or as a module.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { buildSync } from 'esbuild';
import { ROOT } from '../../../scripts/games.js';
import { launchChromium, startSite } from '../../support/site.js';

let site;
let browser;
before(async () => ([site, browser] = await Promise.all([startSite(), launchChromium()])));
after(async () => {
  await browser.close();
  site.close();
});

/** Runs in the page, and gives all that the subclass saw. */
async function useSubclass() {
  const log = [];
  const logger = (name) =>
    Object.fromEntries(
      ['hostConnected', 'hostUpdated', 'hostDisconnected'].map((call) => [call, () => log.push(`${name} ${call}`)]),
    );
  class Branded extends customElements.get('the-runner') {
    static properties = { brand: { reflect: true } };
    static styles = window.css`.frame { word-spacing: 7px }`;
    constructor() {
      super();
      this.addController(logger('early'));
    }
    willUpdate(changed) {
      if (changed.has('brand')) this.heading = `${this.brand} Run`;
    }
    updated(changed) {
      for (const name of ['brand', 'speed'])
        if (changed.has(name)) log.push(`${name} ${changed.get(name)} to ${this[name]}`);
    }
  }
  customElements.define('branded-runner', Branded);
  const element = document.body.appendChild(Object.assign(new Branded(), { storage: 'none' }));
  element.addController(logger('late'));
  Object.assign(element, { brand: 'Bakery', speed: '1,5' });
  while (!(await element.updateComplete));
  const part = (name) => element.shadowRoot.querySelector(`[part~=${name}]`);
  const seen = {
    title: part('title').textContent.trim(),
    attribute: element.getAttribute('brand'),
    ownStyle: getComputedStyle(part('frame')).wordSpacing,
    isStyled: element.offsetHeight >= 320 && part('play').offsetHeight >= 44,
  };
  element.start();
  element.remove();
  return { ...seen, screen: element.screen, log: [...new Set(log)] };
}

const bundle = (contents) =>
  buildSync({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false }).outputFiles[0].text;
const PAGE_LIT = "import { css } from 'lit'; window.css = css;";
const SOURCES = {
  script: () => ['/dist/cdn/the-runner.js', site.add(bundle(PAGE_LIT), {}, 'lit.js')],
  module: () => [site.add(bundle(`import './dist/esm/games/the-runner/index.js'; ${PAGE_LIT}`), {}, 'module.js')],
};

for (const [name, urls] of Object.entries(SOURCES)) {
  test(`properties, styles, willUpdate and controllers work on the ${name}`, async () => {
    const page = await browser.newPage();
    await page.goto(
      site.add(
        `<!doctype html><body>${urls()
          .map((url) => `<script src="${url}"></script>`)
          .join('')}`,
      ),
    );
    assert.deepEqual(await page.evaluate(useSubclass), {
      title: 'Bakery Run',
      attribute: 'Bakery',
      ownStyle: '7px',
      isStyled: true,
      screen: 'paused',
      log: [
        'early hostConnected',
        'early hostUpdated',
        'late hostConnected',
        'late hostUpdated',
        'brand undefined to Bakery',
        'speed 1 to 1.5',
        'early hostDisconnected',
        'late hostDisconnected',
      ],
    });
  });
}
