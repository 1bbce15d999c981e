import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { LANGUAGES, readLanguage } from '../../../scripts/build/languages.ts';
import { TAGS } from '../../../scripts/games.js';
import { launchChromium, startSite } from '../../support/site.js';

const translations = {};
for (const code of LANGUAGES) translations[code] = await readLanguage(code);
const english = {};
for (const tag of TAGS) english[tag] = (await import(`../../../src/games/${tag}/strings.ts`)).strings;

let site;
let browser;
let page;
before(async () => {
  [site, browser] = await Promise.all([startSite(), launchChromium()]);
  page = await browser.newPage({ viewport: { width: 320, height: 568 } });
});
after(async () => {
  await browser.close();
  site.close();
});

/** Pages are served as Latin-1, in which only an ASCII script keeps its texts. */
function open(files, markup, lang) {
  const scripts = files.map((file) => `<script src="/dist/cdn/${file}" defer></script>`).join('');
  const html = `<!doctype html><html lang="${lang}"><body style="margin:0">${scripts}${markup}`;
  return page.goto(site.add(html, { 'content-type': 'text/html; charset=iso-8859-1' }));
}

const tagsOf = (tags) => tags.map((tag) => `<${tag}></${tag}>`).join('');
const playLabel = async (tag) => (await page.locator(`${tag} [part~=play]`).textContent()).trim();

/** A text of the shell's, one of the game's, and the direction. */
function shown(tag) {
  return page.locator(tag).evaluate(async ({ shadowRoot, updateComplete }) => {
    await updateComplete;
    const area = shadowRoot.querySelector('[role=application]');
    return [
      shadowRoot.querySelector('[part~=settings]').ariaLabel,
      shadowRoot.getElementById(area.getAttribute('aria-describedby')).textContent,
      getComputedStyle(shadowRoot.querySelector('[part~=frame]')).direction,
    ];
  });
}

const expected = (tag, code) => [
  translations[code].shell.settings,
  (translations[code][tag] ?? english[tag]).help,
  code === 'ar' ? 'rtl' : 'ltr',
];

for (const code of LANGUAGES) {
  test(`each game's ${code} script speaks it`, async () => {
    await open(
      TAGS.map((tag) => `${tag}.${code}.js`),
      tagsOf(TAGS),
      code,
    );
    for (const tag of TAGS) assert.deepEqual(await shown(tag), expected(tag, code));
  });
}

test("arcade.js follows the page's language as it changes, also in a game that another script defined", async () => {
  await open(['bb-tan.js', 'arcade.js'], tagsOf(TAGS), 'en');
  for (const code of LANGUAGES) {
    await page.evaluate((lang) => (document.documentElement.lang = lang), code);
    for (const tag of TAGS) assert.deepEqual(await shown(tag), expected(tag, code));
  }
});

test('the nearest lang wins, a region finds its language, and the rest get English', async () => {
  const markup = '<p lang="pt-BR"><bb-tan></bb-tan></p><the-runner lang="fi"></the-runner><blappy-fird></blappy-fird>';
  await open(['arcade.js'], markup, 'DE-at');
  assert.deepEqual(await Promise.all(['bb-tan', 'the-runner', 'blappy-fird'].map(playLabel)), [
    'Jogar',
    'Play',
    'Spielen',
  ]);
});

test('two scripts of one game give it both languages, and strings wins over either', async () => {
  const markup =
    '<bb-tan id="a"></bb-tan><bb-tan id="b" lang="ja"></bb-tan><bb-tan id="c" strings="play: Los"></bb-tan>';
  await open(['bb-tan.de.js', 'bb-tan.ja.js'], markup, 'de');
  assert.deepEqual(await Promise.all(['#a', '#b', '#c'].map(playLabel)), ['Spielen', 'プレイ', 'Los']);
});

test('numbers are written as the language and its region write them', async () => {
  for (const [lang, number] of [
    ['de', '12.345'],
    ['ar-EG', '١٢٬٣٤٥'],
  ]) {
    await open(['arcade.js'], '<form><bb-tan goal="12345" name="a" required></bb-tan></form>', lang);
    await page.getByText(number).first().waitFor();
  }
});

test('in every language at 320 px, no text of the menu, pause or settings leaves its button or the frame', async () => {
  const overflowing = (tag) =>
    page.locator(tag).evaluate(async ({ shadowRoot, updateComplete }) => {
      await updateComplete;
      const frame = shadowRoot.querySelector('[part~=frame]').getBoundingClientRect();
      const spills = (node) => {
        const { left, right, width } = node.getBoundingClientRect();
        return (
          width > 1 && (left < frame.left - 1 || right > frame.right + 1 || node.scrollWidth > node.clientWidth + 1)
        );
      };
      return [...shadowRoot.querySelectorAll('[part~=panel] :is(button, p, h2)')]
        .filter((node) => node.textContent.trim() && spills(node))
        .map((node) => node.textContent.trim());
    });
  const found = [];
  for (const tag of TAGS) {
    await open(['arcade.js'], `<${tag} storage="none" exit goal="1000"></${tag}>`, 'en');
    const inEveryLanguage = async () => {
      for (const code of LANGUAGES) {
        await page.locator(tag).evaluate((element, lang) => (element.lang = lang), code);
        found.push(...(await overflowing(tag)).map((text) => `${tag} ${code}: ${text}`));
      }
    };
    await inEveryLanguage();
    await page.locator('[part~=play]').click();
    await page.keyboard.press('Space');
    await page.locator(tag).evaluate((element) => element.pause());
    await inEveryLanguage();
    await page.locator('[part~=settings]').click();
    await inEveryLanguage();
  }
  assert.deepEqual(found, []);
});
