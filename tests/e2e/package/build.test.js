import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundle } from '../../../scripts/build/bundle.ts';
import { launchChromium } from '../../support/site.js';

test('a built script keeps decorators, static styles, expressions in css and white space in html', async (context) => {
  const [{ code }, browser] = await Promise.all([bundle('tests/fixtures/build/ordinary.ts'), launchChromium()]);
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.setContent('<ordinary-element count="1"></ordinary-element>');
  await page.addScriptTag({ content: code });
  const found = await page.locator('ordinary-element').evaluate(async (element) => {
    await element.updateComplete;
    element.count++;
    await element.updateComplete;
    const line = element.shadowRoot.querySelector('p');
    const { margin, padding, borderColor } = getComputedStyle(line);
    return [line.textContent, margin, padding, borderColor, getComputedStyle(line, '::before').content];
  });
  assert.deepEqual(found, ['2 größer ~', '0px', '6px 3px', 'rgb(1, 2, 3)', '"→ é"']);
});
