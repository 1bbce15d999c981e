// A campaign's own page and its form, in Chromium against the real server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TAGS } from '../../../scripts/games.js';
import { assertAccessible, useBoards } from '../../support/leaderboard.js';
import { ok } from '../../support/server/client.js';
import { DESKTOP } from '../../support/site.js';

const world = useBoards();
const game = 'blappy-fird';
const consent = { name: 'news', type: 'consent', label: 'Send me news.', required: true };
const fields = [
  { name: 'email', type: 'email', required: true },
  { name: 'phone', type: 'tel' },
  { name: 'First name', label: 'First name' },
  { name: 'shop', type: 'select', label: 'Shop', options: ['North', 'South'] },
  consent,
];
const make = (id, config) => world.client.campaign(id, { game, goal: 2, sharedCoupon: 'WON-1', fields, ...config });
const addressOf = (id) => `${world.origin}/play/${id}`;
const valuesIn = (page) =>
  page
    .locator('form')
    .evaluate((form) =>
      [...form.querySelectorAll('input, select')].map((one) => (one.type === 'checkbox' ? one.checked : one.value)),
    );

test('a refusal stands by its field with all that was typed, and the player can have their details erased', async () => {
  const board = await make('form', { terms: 'https://shop.example/terms', tries: 3 });
  const ada = await world.visit(addressOf('form'));
  const { page } = ada;
  await ada.play(2);
  await page.getByRole('dialog').getByRole('link', { name: 'Terms' }).waitFor();
  assert.deepEqual(await valuesIn(page), ['', '', '', '', '', false]);
  const kinds = await page
    .locator('form input')
    .evaluateAll((all) => all.map(({ type, autocomplete }) => `${type} ${autocomplete}`));
  assert.deepEqual(kinds, ['text nickname', 'email email', 'tel tel', 'text given-name', 'checkbox off']);
  await page.getByLabel('Your name').fill('Ada');
  await page.getByLabel('Your email address').fill('ada@example.com');
  await page.getByLabel('Your phone number').fill('none');
  await page.getByLabel('Shop').selectOption('South');
  await page.getByLabel('Send me news.').check();
  await ada.press('Send');
  await page
    .locator('[part=field]', { hasText: 'Please check your phone number.' })
    .locator('[name=phone]:focus')
    .waitFor();
  await assertAccessible(page);
  await ada.press('Close');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  assert.deepEqual(await valuesIn(page), ['Ada', 'ada@example.com', 'none', '', 'South', true]);

  await board.change({ tries: 3, fields: [...fields, { name: 'city', label: 'City', required: true }] });
  await page.getByLabel('Your phone number').fill('0221 1234');
  await ada.press('Send');
  await page.locator('[part=field]', { hasText: 'This is needed to take part.' }).getByLabel('City').fill('Bonn');
  await ada.press('Send');
  await ada.sees('WON-1');
  const [{ phone, shop, city }] = await board.exported();
  assert.deepEqual([phone, shop, city], ["'0221 1234", 'South', 'Bonn']);

  await page.getByRole('button', { name: 'Erase my details' }).dblclick();
  await ada.sees('This cannot be undone.');
  assert.equal((await board.exported()).length, 1);
  await page.getByRole('button', { name: 'Erase my details' }).press('Enter');
  for (const text of ['Your details are erased.', 'No scores yet.', 'Tries left today: 2', 'WON-1'])
    await ada.sees(text);
  assert.deepEqual(await board.exported(), []);
});

test("a page's own input wins, is not ticked beforehand, and its own words are stored", async () => {
  const board = await make('slotted', { fields: [fields[0], consent] });
  const own =
    '<label slot="fields"><input name="NEWS" type="checkbox" value="ja" checked> Yes, <b>write</b> to me</label>';
  const markup = `<${game} id="game"></${game}><arcade-leaderboard for="game" src="${addressOf('slotted')}">${own}</arcade-leaderboard>`;
  const ada = await world.visit(world.page(markup));
  await ada.play(2);
  await ada.page.getByRole('dialog').waitFor();
  await ada.page.getByLabel('Your email address').fill('ada@example.com');
  assert.equal(await ada.page.getByRole('checkbox').isChecked(), false);
  await ada.sign('Ada');
  await ada.sees('This is needed to take part.');
  await ada.page.getByRole('checkbox').check();
  await ada.press('Send');
  await ada.sees('WON-1');
  const [row] = await board.exported();
  assert.deepEqual([row.news, row['news words']], ['yes', 'Yes, write to me']);
});

test("embed.html asks for no details, spends no try, and points to the campaign's page", async () => {
  const board = await make('embedded');
  const embed = (id, more = '') =>
    `${world.site.origin}/dist/cdn/embed.html?game=${game}&leaderboard=${world.src(id)}${more}`;
  const ada = await world.visit(embed('embedded', '&name-only=false'));
  await ada.page.getByText('Take part on').waitFor({ state: 'attached' });
  await ada.play(2);
  await ada.sees('This run does not count.');
  assert.equal(await ada.page.getByRole('link', { name: 'Take part on' }).getAttribute('href'), addressOf('embedded'));
  assert.equal(await ada.page.locator('input, select').count(), 0);
  assert.deepEqual((await board.report()).days, []);

  await make('optional', { goal: undefined, sharedCoupon: undefined, fields: ['password'] });
  const bo = await world.visit(embed('optional', '&leaderboard-strings=your-name:Password;send:Join'));
  await bo.play(1);
  await bo.sees('Join');
  assert.deepEqual(await valuesIn(bo.page), ['']);
  await bo.sign('Bo');
  await bo.seesRows('1 Bo You 1');
});

test('texts stay text on every page, and an uploaded SVG runs no script', async () => {
  const text = (name) => `${name}"'></title></style><img class=made src=x onerror=window.ran=1>&amp;$&`;
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="window.ran=1"><script>window.ran=1</script></svg>';
  await make('marked', {
    title: text('title'),
    intro: text('intro'),
    prize: text('prize'),
    sharedCoupon: text('code'),
    terms: 'https://shop.example/"><img class=made>',
    fields: [
      { name: '"><img class=made>', type: 'select', label: text('label'), options: [text('option')] },
      { ...consent, label: text('words') },
    ],
    look: {
      heading: text('heading'),
      strings: `over: ${text('over')}`,
      'logo-src': `data:image/svg+xml,${encodeURIComponent(svg)}`,
    },
  });
  async function assertPlain({ page, sees }, ...names) {
    for (const name of names) await sees(text(name));
    assert.deepEqual([await page.locator('.made').count(), await page.evaluate(() => window.ran)], [0, undefined]);
  }
  const ada = await world.visit(addressOf('marked'));
  const { page } = ada;
  assert.deepEqual(
    [await page.title(), await page.locator('[property="og:title"]').getAttribute('content')],
    [text('title'), text('title')],
  );
  assert.ok((await page.locator('[property="og:description"]').getAttribute('content')).endsWith(text('intro')));
  await ada.play(2);
  await page.getByRole('dialog').waitFor();
  await page.getByLabel(text('label')).selectOption(text('option'));
  await page.getByLabel(text('words')).check();
  await ada.sign('Ada');
  await assertPlain(ada, 'title', 'intro', 'prize', 'code');

  await page.goto(await page.locator('header img').evaluate(({ src }) => src));
  assert.deepEqual(await page.evaluate(() => [document.documentElement.localName, window.ran, window.origin]), [
    'svg',
    undefined,
    'null',
  ]);
  await assertPlain(await world.visit(`${addressOf('marked')}?view=board`), 'title', 'prize');
  const tag = `<script src="/dist/cdn/arcade-campaign.js"></script><arcade-campaign src="${addressOf('marked')}"></arcade-campaign>`;
  await assertPlain(await world.visit(world.site.add(tag)), 'prize');
  for (const view of ['', '#marked', '#marked/share', '#marked/edit'])
    await assertPlain(await world.signIn(view), 'title');
});

test("<arcade-campaign> takes from a server only a game's own settings, and keeps its link if none answers", async () => {
  const settings = {
    onclick: 'f()',
    style: 'position: fixed',
    name: 'a',
    theme: 'night',
    '--arcade-sky': 'url(/x)',
    '--arcade-accent': 'red',
  };
  const answer = (id, campaign) =>
    world.site.add(JSON.stringify({ lang: '../x', state: 'open', settings, ...campaign }), {}, `boards/${id}/campaign`);
  answer('odd', { game });
  answer('script', { game: 'script' });
  const tags = ['odd', 'script'].map(
    (id) => `<arcade-campaign src="/play/${id}"><a href="/">Link ${id}</a></arcade-campaign>`,
  );
  const listen = `<script>addEventListener('campaign-error', ({ detail }) => (window.problem = detail.message))</script>`;
  const ada = await world.visit(
    world.site.add(`${listen}<script src="/dist/cdn/arcade-campaign.js"></script>${tags.join('')}`),
  );
  await ada.onScreen('menu');
  const taken = await ada.game.evaluate(({ onclick, name, theme, style, parentElement }) => [
    onclick,
    name,
    theme,
    style.position,
    parentElement.style.cssText,
  ]);
  assert.deepEqual(taken, [null, '', 'night', '', '--arcade-accent: red;']);
  await ada.page.waitForFunction(() => window.problem?.includes('/play/script does not answer'), null, { polling: 20 });
  assert.deepEqual(await ada.page.getByRole('link').allTextContents(), ['Link script']);
});

test('the page counts down and opens by itself, and after the end still shows a winner their coupon', async () => {
  const opens = new Date(world.clock + 90_061_000).toISOString();
  const board = await make('timed', { opens, fields: [], prize: 'A cake' });
  const time = new Date('2020-01-01');
  const prepare = (page) => page.clock.install({ time: time - 1000 }).then(() => page.clock.pauseAt(time));
  const waiting = await world.visit(addressOf('timed'), { prepare });
  await waiting.sees('A cake');
  assert.equal(await waiting.page.getByRole('timer').textContent(), '1day1hour1minute1second');
  world.clock = Date.parse(opens);
  await waiting.page.clock.fastForward(90_061_000);
  await waiting.page.clock.runFor(2000);
  await waiting.game.waitFor();

  const ada = await world.visit(addressOf('timed'));
  await ada.play(2);
  await ada.sign('Ada');
  await ada.sees('WON-1');
  await ok(board.admin('POST', '/close'));
  await ada.page.reload();
  for (const text of ['This campaign has ended.', 'WON-1']) await ada.sees(text);
  assert.equal(await ada.game.isVisible(), false);
  await assertAccessible(ada.page);
});

test("every game's Play button is in sight on a phone, under a logo, a long headline and the prize", async () => {
  const look = { 'logo-src': 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"/>' };
  const texts = { title: 'A spring flight through our little bakery', intro: 'Have a go.', prize: 'Cake' };
  for (const tag of TAGS) {
    await make(`phone-${tag}`, { game: tag, look, ...texts });
    for (const viewport of [
      { width: 390, height: 664 },
      { width: 844, height: 390 },
    ]) {
      const { page, game } = await world.visit(addressOf(`phone-${tag}`), {
        tag,
        device: { viewport, hasTouch: true },
      });
      const { y, height } = await game.locator('[part~=play]').first().boundingBox();
      assert.ok(y + height <= viewport.height, `${tag} at ${viewport.width} px`);
      await page.close();
    }
  }
});

test('the big screen has the QR code and ten rows in sight', async () => {
  const board = await make('big', { fields: [], title: 'The fair', prize: 'A cake', period: 'day' });
  for (let player = 0; player < 10; player++) await board.play(1, { name: `P${player}` });
  const { page, sees } = await world.visit(`${addressOf('big')}?view=board`, {
    device: { viewport: { width: 1920, height: 1080 } },
  });
  await sees('P9');
  assert.ok((await page.getByAltText(addressOf('big'), { exact: true }).boundingBox()).width > 400);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 1080);
  await assertAccessible(page);
});

test('a site that is not among its origins cannot frame a campaign, and none can frame the admin page', async () => {
  await make('framed', { origins: [world.site.origin], title: 'Framed' });
  await make('elsewhere', { origins: ['https://shop.example'] });
  const frames = [addressOf('framed'), addressOf('elsewhere'), `${world.origin}/admin`].map(
    (src) => `<iframe src="${src}"></iframe>`,
  );
  const { page } = await world.visit(world.site.add(frames.join('')), { device: DESKTOP });
  assert.deepEqual(
    page
      .mainFrame()
      .childFrames()
      .map((frame) => frame.url().startsWith(world.origin)),
    [true, false, false],
  );
});
