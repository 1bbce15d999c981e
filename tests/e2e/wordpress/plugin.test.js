import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { TAGS } from '../../../scripts/games.js';
import { startWordPress } from '../../../scripts/wordpress-site.js';
import { loseOneRun } from '../../support/lose.js';
import { launchChromium } from '../../support/site.js';
import {
  attributesOf,
  insertBlock,
  installPlugin,
  openEditor,
  openPage,
  openPanel,
  postAsAuthor,
  publish,
} from './driver.js';

const LEVEL = {
  name: 'Tom & <Jo> [1]',
  birds: [['red', 3, 3]],
  pigs: [
    [30, 1],
    [40, 1],
  ],
};
const AWKWARD = `Tom & Jo's "<b>big</b>" [gallery] &amp; <3 \\ day`;

let wordpress;
let browser;
let author;
let visitor;

before(async () => {
  wordpress = await startWordPress();
  console.log(`WordPress ${wordpress.version}`);
  browser = await launchChromium();
  const admin = await openPage(browser, wordpress, 'admin');
  await installPlugin(admin);
  await admin.close();
  author = await openPage(browser, wordpress, 'author');
  author.on('dialog', (dialog) => dialog.accept());
  visitor = await openPage(browser, wordpress);
});

after(async () => {
  await browser?.close();
  await wordpress?.stop();
});

/** Opens a path as a visitor, and gives the names of the plugin's files that it loaded. */
async function visit(path) {
  const from = visitor.asked.length;
  await visitor.goto(path);
  for (const element of await visitor.locator('[script]').all()) {
    await element.evaluate(
      (each) => (each.scrollIntoView(), customElements.whenDefined(each.localName).then(() => {})),
    );
  }
  return filesAskedSince(from).filter((file) => file !== 'arcade-loader.js');
}

function filesAskedSince(from) {
  const ours = visitor.asked.slice(from).filter((url) => url.includes('/plugins/arcade-elements/'));
  return ours.map((url) => new URL(url).pathname.split('/').at(-1));
}

const visitPost = async (content) => visit(await postAsAuthor(wordpress, content));
const block = (game, settings) => `<!-- wp:arcade-elements/game ${JSON.stringify({ game, settings })} /-->`;
const levelsOf = (game) => game.evaluate(({ level }) => level.map(({ name, birds, pigs }) => ({ name, birds, pigs })));

describe('updates', () => {
  test('WordPress reads Update URI, sends it with its update check, and looks for our updates elsewhere', async () => {
    // The filter answers in the directory's place, so no request leaves the site.
    const found = await wordpress.php(`
      $file = 'arcade-elements/arcade-elements.php';
      $found = ['askedElsewhere' => []];
      add_filter('pre_http_request', function ($_, $request) use ($file, &$found) {
        $found['sent'] = json_decode($request['body']['plugins'], true)['plugins'][$file]['UpdateURI'];
        return ['response' => ['code' => 200], 'body' => '{"plugins":[],"translations":[],"no_update":[]}'];
      }, 20, 2);
      add_filter('update_plugins_false', function ($update, $_, $plugin) use (&$found) {
        $found['askedElsewhere'][] = $plugin;
        return $update;
      }, 10, 3);
      delete_site_transient('update_plugins');
      wp_update_plugins();
      echo json_encode($found);`);
    assert.deepEqual(JSON.parse(found), { sent: 'false', askedElsewhere: ['arcade-elements/arcade-elements.php'] });
  });
});

describe('the block', () => {
  test('an Author adds a game and publishes it; a visitor plays, reloads and finds the best', async () => {
    const canvas = await openEditor(author);
    await insertBlock(author, 'The Runner');
    const preview = canvas.locator('the-runner');
    await preview.locator('[part~=play]').waitFor();
    const sidebar = author.locator('.block-editor-block-inspector');
    await sidebar.getByLabel('Difficulty').selectOption('hard');
    await sidebar.getByLabel('Heading').fill(AWKWARD);
    await (await openPanel(author, 'Corners and font')).getByLabel('Radius').fill('3px');
    await preview.and(canvas.locator('[style*="3px"]')).waitFor();
    const shown = (game) =>
      game.evaluate((element) => {
        const { borderRadius } = getComputedStyle(element.shadowRoot.querySelector('[part~=frame]'));
        return [element.difficulty, element.heading, borderRadius];
      });
    assert.deepEqual(await shown(preview), ['hard', AWKWARD, '3px']);
    assert.ok((await loseOneRun(canvas)).score > 0, 'the preview plays');
    const id = await publish(author);

    assert.deepEqual(await visit(`/?p=${id}`), ['the-runner.js']);
    const game = visitor.locator('the-runner');
    assert.deepEqual(await shown(game), ['hard', AWKWARD, '3px']);
    await game.evaluate((element) => {
      const saved = (resolve) => element.addEventListener('game-save', resolve);
      element.addEventListener('game-over', () => (window.saved = new Promise(saved)));
    });
    const { score } = await loseOneRun(visitor);
    assert.ok(score > 0);
    await visitor.evaluate(() => window.saved);
    await visitor.reload();
    await game.locator('[part~=play]').waitFor();
    assert.equal(await game.evaluate((element) => element.loaded.then(() => element.best)), score);

    const again = await openEditor(author, `/wp-admin/post.php?action=edit&post=${id}`);
    await again.locator('the-runner [part~=play]').waitFor();
    assert.deepEqual(await shown(again.locator('the-runner')), ['hard', AWKWARD, '3px']);
  });

  test('it takes a pasted level, and names the fault of a bad one', async () => {
    const canvas = await openEditor(author);
    await insertBlock(author, 'Python Birds');
    const field = (await openPanel(author, 'Rules')).getByLabel('Level', { exact: true });
    await field.fill(JSON.stringify({ ...LEVEL, pigs: [] }));
    const notice = canvas.locator('.components-notice', { hasText: 'level.pigs needs at least one pig' });
    await notice.waitFor();
    await field.fill(JSON.stringify(LEVEL, null, 2));
    await notice.waitFor({ state: 'detached' });
    await visit(`/?p=${await publish(author)}`);
    assert.deepEqual(await levelsOf(visitor.locator('python-birds')), [LEVEL]);
  });

  test("every label in its sidebar is translated by the texts that the zip's script names", async () => {
    const script = readFileSync(join(wordpress.site, 'wp-content/plugins/arcade-elements/editor.js'), 'utf8');
    const texts = Array.from(script.matchAll(/\b__\(("(?:[^"\\]|\\.)*"), "arcade-elements"\)/g), ([, text]) =>
      JSON.parse(text),
    );
    const messages = { '': { domain: 'messages' }, ...Object.fromEntries(texts.map((text) => [text, [`» ${text}`]])) };
    const hash = createHash('md5').update('editor.js').digest('hex');
    const pack = join(wordpress.site, `wp-content/languages/plugins/arcade-elements-en_US-${hash}.json`);
    mkdirSync(dirname(pack), { recursive: true });
    writeFileSync(pack, JSON.stringify({ locale_data: { messages } }));
    try {
      await openEditor(author);
    } finally {
      rmSync(pack);
    }
    await insertBlock(author, '» Python Birds');
    for (const panel of ['Corners and font', 'Pictures', 'Wording', 'Play and saves'])
      await openPanel(author, `» ${panel}`);
    const ours = author.locator('.block-editor-block-inspector .components-panel__body', { hasText: '»' });
    const shown = await ours.locator('h2, label, .components-base-control__help').allTextContents();
    assert.ok(shown.includes('» Difficulty') && shown.length > 30, shown.join());
    assert.deepEqual(
      shown.filter((text) => !text.startsWith('»')),
      [],
    );
  });

  test('it gives every game, and two of one game share a script', async () => {
    const loaded = await visitPost([...TAGS, TAGS[0]].map((tag) => block(tag, {})).join('\n'));
    assert.deepEqual(loaded.sort(), TAGS.map((tag) => `${tag}.js`).sort());
    assert.equal(await visitor.locator('.wp-block-arcade-elements-game > :defined').count(), TAGS.length + 1);
  });

  test('a game has its size before its script arrives', async () => {
    const path = await postAsAuthor(wordpress, TAGS.map((tag) => block(tag, {})).join('\n'));
    const heights = async (open) => {
      await open(path);
      const games = visitor.locator('.wp-block-arcade-elements-game > *');
      return games.evaluateAll((elements) => elements.map((element) => [element.localName, element.offsetHeight]));
    };
    const defined = await heights(visit);
    await visitor.route('**/games/*', (route) => route.abort());
    const waiting = await heights((url) => visitor.goto(url)).finally(() => visitor.unrouteAll());
    assert.deepEqual(waiting, defined);
  });
});

describe('the shortcode', () => {
  test("it survives where an Author's raw tag is stripped, and reads what people type", async () => {
    await visitPost(`<bb-tan></bb-tan>
      [arcade-elements game=“Blappy-Fird” heading=“Our big game” DIFFICULTY="Hard " muted save_key=a --arcade-sky=#123456]`);
    assert.equal(await visitor.locator('bb-tan').count(), 0);
    const read = ({ heading, difficulty, muted, saveKey, style }) => [
      heading,
      difficulty,
      muted,
      saveKey,
      style.cssText,
    ];
    const found = await visitor.locator('blappy-fird').evaluate(read);
    assert.deepEqual(found, ['Our big game', 'hard', true, 'a', '--arcade-sky: #123456;']);
  });

  test('it takes a level as a share code, or as JSON between its tags', async () => {
    const code = Buffer.from(JSON.stringify(LEVEL)).toString('base64url');
    const json = JSON.stringify(LEVEL, null, 1).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    await visitPost(`[arcade-elements game="python-birds" level="${code}"]\n\nBetween them.\n
[arcade-elements game="python-birds"]\n${json.replace('\n', '\n\n')}\n[/arcade-elements]`);
    const games = await visitor.locator('python-birds').all();
    assert.deepEqual(await Promise.all(games.map(levelsOf)), [[LEVEL], [LEVEL]]);
    assert.equal(await visitor.getByText('Between them.').count(), 1);
  });

  test('a mistake is shown to the Author, and not to a visitor', async () => {
    const path = await postAsAuthor(
      wordpress,
      '[arcade-elements game="pong"] [arcade-elements] [arcade-elements game="bb-tan" bals="3"]',
    );
    await author.goto(path);
    const [wrong, missing, setting] = await author.locator('.arcade-elements-problem').allTextContents();
    assert.match(wrong, /game takes .*blappy-fird.*, not .pong/);
    assert.match(missing, /game takes/);
    assert.match(setting, /bals/);
    assert.deepEqual(await visit(path), ['bb-tan.js']);
    assert.equal(await visitor.locator('.arcade-elements-problem').count(), 0);
  });
});

describe('the page', () => {
  test('only known names and harmless values reach it', async () => {
    const heading = '" onfocus="window.ran=1" x="';
    const font = `'Comic Neue', serif`;
    const settings = {
      heading,
      onfocus: 'window.ran=1',
      style: 'position:fixed',
      'a onfocus': 'window.ran=1',
      'player-src': ' java\nscript:window.ran=1',
      '--arcade-sky': 'red;position:fixed',
      '--arcade-ink': 'url(/picture.png)',
      '--arcade-other': 'red',
      '--arcade-accent': 'var(--brand, rgb(1 2 3 / 50%))',
      '--arcade-font': font,
    };
    await visitPost(`${block('bb-tan', settings)}${block('script', {})}
      [arcade-elements game="the-runner" heading="&quot;&gt;&lt;script&gt;window.ran=1&lt;/script&gt;" onfocus="window.ran=1"]`);
    const style = `--arcade-accent:${settings['--arcade-accent']};--arcade-font:${font}`;
    // The element gives itself its place in the tab order.
    const always = {
      lang: 'en-US',
      tabindex: '0',
      script: await visitor.locator('script[src*=loader]').getAttribute('src'),
    };
    assert.deepEqual(await attributesOf(visitor.locator('bb-tan')), { ...always, heading, style });
    const expected = { ...always, heading: '"><script>window.ran=1</script>' };
    assert.deepEqual(await attributesOf(visitor.locator('the-runner')), expected);
    assert.equal(await visitor.evaluate(() => window.ran), undefined);
  });

  test('with no game, it loads nothing of ours', async () => {
    assert.deepEqual(await visitPost('Only words.'), []);
    assert.doesNotMatch(await visitor.content(), /arcade-elements/);
  });

  test("it loads the site's language, or the game's own", async () => {
    const path = await postAsAuthor(wordpress, block('blappy-fird', {}) + block('bb-tan', { lang: 'de' }));
    const setLocale = (locale) =>
      wordpress.php(`
      add_filter('get_available_languages', fn() => ['${locale}']); update_option('WPLANG', '${locale}');`);
    try {
      await setLocale('pt_BR');
      assert.deepEqual((await visit(path)).sort(), ['bb-tan.all.js', 'blappy-fird.all.js']);
      assert.match(await visitor.locator('blappy-fird [part~=play]').textContent(), /Jogar/);
      assert.match(await visitor.locator('bb-tan [part~=play]').textContent(), /Spielen/);
      await setLocale('fi');
      assert.deepEqual((await visit(path)).sort(), ['bb-tan.all.js', 'blappy-fird.js']);
    } finally {
      await setLocale('');
    }
  });

  test('in all of the above, it called no other site and raised no error', () => {
    assert.deepEqual(
      visitor.asked.filter((url) => /^http/.test(url) && !url.startsWith(wordpress.origin)),
      [],
    );
    assert.deepEqual([...visitor.errors, ...author.errors.filter((error) => error.includes('arcade-elements'))], []);
    const log = existsSync(wordpress.log) ? readFileSync(wordpress.log, 'utf8') : '';
    assert.deepEqual(
      log.split('\n').filter((line) => line.includes('arcade-elements')),
      [],
    );
  });
});

describe('the loader', () => {
  const ARTICLE = '<p>Words.</p>'.repeat(150);

  test('a game at the foot of a post is fetched only when the reader comes near it', async () => {
    const from = visitor.asked.length;
    await visitor.goto(await postAsAuthor(wordpress, ARTICLE + block('bb-tan', {})));
    await visitor.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    assert.deepEqual(filesAskedSince(from), ['arcade-loader.js']);
    await visitor.locator('bb-tan').scrollIntoViewIfNeeded();
    await visitor.locator('bb-tan [part~=play]').waitFor();
    assert.deepEqual(filesAskedSince(from), ['arcade-loader.js', 'bb-tan.js']);
  });

  test('it finds the games after an optimiser has moved it', async () => {
    const path = await postAsAuthor(wordpress, block('bb-tan', {}));
    const html = await (await visitor.request.get(path)).text();
    const moved = html.replace(/ src=['"][^'"]*arcade-loader[^'"]*['"]/, ' src="/cache/all.js"');
    assert.notEqual(moved, html);
    const loader = join(wordpress.site, 'wp-content/plugins/arcade-elements/games/arcade-loader.js');
    await visitor.route('**/cache/all.js', (route) => route.fulfill({ path: loader }));
    await visitor.route('**/optimised', (route) => route.fulfill({ contentType: 'text/html', body: moved }));
    assert.deepEqual(await visit('/optimised').finally(() => visitor.unrouteAll()), ['bb-tan.js']);
  });
});

describe('the arcade', () => {
  const titlesIn = (page) =>
    page.locator('arcade-picker [part=tile]').evaluateAll((all) => all.map(({ dataset }) => dataset.game));

  test('an Author adds it and leaves a game out; a visitor fetches only the game that they pick', async () => {
    const canvas = await openEditor(author);
    await insertBlock(author, 'Game picker');
    await canvas.locator('[data-game=bb-tan]').waitFor();
    await author.locator('.block-editor-block-inspector').getByLabel('BB Tan').uncheck();
    await canvas.locator('[data-game=bb-tan]').waitFor({ state: 'detached' });
    const from = visitor.asked.length;
    await visit(`/?p=${await publish(author)}`);
    assert.deepEqual(
      (await titlesIn(visitor)).sort(),
      TAGS.filter((tag) => tag !== 'bb-tan'),
    );
    await visitor.getByRole('button', { name: 'The Runner' }).click();
    assert.ok((await loseOneRun(visitor)).score > 0);
    assert.deepEqual(filesAskedSince(from), ['arcade-loader.js', 'arcade-picker.js', 'the-runner.js']);
  });

  test('the shortcode needs only its games, and passes its language on', async () => {
    await visitPost('[arcade-elements games="BB Tan, the-runner" lang="de"]');
    assert.deepEqual(await titlesIn(visitor), ['bb-tan', 'the-runner']);
    await visitor.getByRole('button', { name: 'BB Tan' }).click();
    await visitor.locator('bb-tan [part~=play]', { hasText: 'Spielen' }).waitFor();
  });
});

describe('the leaderboard', () => {
  test("an Author adds the device's board to the block, and a visitor finds it below the game", async () => {
    const canvas = await openEditor(author);
    await insertBlock(author, 'The Runner');
    await (await openPanel(author, 'Leaderboard')).getByLabel('Scores are kept').selectOption('device');
    await canvas.locator('arcade-leaderboard').getByText('No scores yet.').waitFor();
    assert.deepEqual((await visit(`/?p=${await publish(author)}`)).sort(), ['arcade-leaderboard.js', 'the-runner.js']);
    await visitor.getByText('On this device').waitFor();
    assert.equal(
      await visitor.locator('arcade-leaderboard').getAttribute('for'),
      await visitor.locator('the-runner').getAttribute('id'),
    );
  });

  test("the shortcode takes a board's URL, and nothing that is no URL", async () => {
    const shortcode = (board) => `[arcade-elements game="bb-tan" Leaderboard="${board}" leaderboard_limit="5"]`;
    await visitPost(shortcode('/boards/spring') + shortcode('javascript:1') + shortcode('none'));
    const boards = visitor.locator('arcade-leaderboard');
    assert.deepEqual(await boards.evaluateAll((all) => all.map(({ src, limit }) => [src, limit])), [
      ['/boards/spring', 5],
    ]);
    assert.equal(await visitor.locator('bb-tan').count(), 3);
  });
});
