/* global game, pilot -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { markupOf, scriptTag, TOUCH, useHosts } from '../../support/hosts.js';
import { pointIn } from '../../support/touch.js';

const hosts = useHosts();
const NARROW = { ...TOUCH, viewport: { width: 280, height: 600 } };
const RESET = `*, ::before, ::after { all: unset; display: revert; box-sizing: border-box }
  html { font: italic 9px/3 serif; letter-spacing: 1em; text-transform: uppercase; white-space: pre; color: #eee }`;

/** Hard pages: the device, the page's CSS, and the language. */
const PAGES = {
  'at 280 px': [NARROW, '', 'en'],
  'at 280 px in German, with a keyboard': [{ viewport: NARROW.viewport }, '', 'de'],
  'at 280 px right to left': [NARROW, 'html { direction: rtl }', 'ar'],
  'under a heavy reset': [NARROW, RESET, 'en'],
  'with 200% text': [TOUCH, 'html { font-size: 200% }', 'en'],
  'on a phone on its side': [{ ...TOUCH, viewport: { width: 640, height: 320 } }, '', 'de'],
};

/** Runs in the page: brings the game to each screen, and lists what cannot be reached or read there. */
async function findUnreachable() {
  const root = game.shadowRoot;
  const faults = [];
  const steps = {
    menu() {},
    settings: () => pilot.part(game, 'settings').click(),
    question: () => [...pilot.part(game, 'panel').querySelectorAll('button')].at(-1).click(),
    ready: () => game.start(),
    playing: () => pilot.score(game),
    paused: () => game.pause(),
    over: () => pilot.finish(game),
    watching: () => pilot.part(game, 'watch').click(),
  };
  const scrollWithinPanel = (node) => {
    for (let above = node.parentElement; above; above = above.parentElement) {
      if (!/auto|scroll/.test(getComputedStyle(above).overflowY)) continue;
      const [inner, outer] = [node, above].map((each) => each.getBoundingClientRect());
      above.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
    }
  };
  for (const [screen, step] of Object.entries(steps)) {
    await step();
    await pilot.settle(game);
    for (const animation of root.getAnimations()) animation.cancel();
    const frame = pilot.part(game, 'frame').getBoundingClientRect();
    for (const node of root.querySelectorAll('button, p')) {
      if (!node.checkVisibility({ visibilityProperty: true }) || node.offsetWidth <= 1) continue;
      scrollWithinPanel(node);
      const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
      const fault = (what) => faults.push(`${screen}: "${(node.ariaLabel ?? node.innerText).trim()}" ${what}`);
      const margin = Math.min(left - frame.left, frame.right - right, top - frame.top, frame.bottom - bottom);
      if (margin < -1) fault('is cut off');
      if (node.localName !== 'button' || node.disabled) continue;
      if (Math.min(width, height) < 43.9) fault('is under 44 px');
      if (node.scrollWidth > node.clientWidth + 2) fault('overflows');
      const hit = root.elementFromPoint(left + width / 2, top + height / 2);
      if (!node.contains(hit)) fault('is covered');
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  return faults;
}

hosts.forEachGame(({ tag, driver, open, itShared }) => {
  for (const [name, [device, css, lang]] of Object.entries(PAGES)) {
    // No game's own styles have a say in what the element lets in from the page.
    const check = css === RESET ? itShared : it;
    check(`lets every control be reached and read ${name}`, async () => {
      const head = `${scriptTag(lang === 'en' ? tag : `${tag}.${lang}`)}<style>${css} body { margin: 0 }</style>`;
      const page = await open({ device, head, body: markupOf(tag, { lang, exit: '', goal: '1' }) });
      assert.deepEqual(await page.evaluate(findUnreachable), []);
    });
  }

  it('is played by single taps, with no drag', async () => {
    const page = await open({ device: TOUCH });
    await page.locator('[part~=play]').tap();
    const pad = page.locator(`[part~=pad][data-action=${driver.action}]`);
    if (await pad.count()) await pad.tap();
    else await page.touchscreen.tap(...(await pointIn(page, 0.3, 0.5)));
    assert.notEqual(await page.evaluate(() => (pilot.frames(2), pilot.inputsOf(game))), '');
    await page.locator('[part~=pause]').tap();
    assert.equal(await page.evaluate(() => game.screen), 'paused');
  });

  it('has no shake and no particles under reduced motion', async () => {
    /** Particles are the only thing left to chance, so without them any chance gives the same pictures. */
    const hasEffects = async (reducedMotion) => {
      const body = markupOf(tag, { seed: 'a', storage: 'none', style: 'width:320px' });
      const page = await open({ device: { viewport: { width: 400, height: 400 }, reducedMotion }, body: '' });
      const filmWith = (chance) =>
        page.evaluate(
          async ([body, chance]) => {
            Math.random = () => chance;
            Element.prototype.animate = () => (window.shaken = true);
            document.body.innerHTML = body;
            await pilot.settle(game);
            const shoot = () => (pilot.frames(3), game.shadowRoot.querySelector('canvas').toDataURL());
            return [pilot.score, pilot.lose].map((move) => shoot(move(game))).join();
          },
          [body, chance],
        );
      const differs = (await filmWith(0.2)) !== (await filmWith(0.7));
      return differs || page.evaluate(() => window.shaken ?? false);
    };
    assert.deepEqual([await hasEffects('no-preference'), await hasEffects('reduce')], [true, false]);
  });

  it("draws in the system's colours under forced colours, whatever the theme and the page ask", async () => {
    const body = markupOf(tag, { theme: 'day', style: '--arcade-sky: red; --arcade-player: red' });
    for (const [colorScheme, text] of Object.entries({ dark: 255, light: 0 })) {
      const page = await open({ device: { forcedColors: 'active', colorScheme, viewport: TOUCH.viewport }, body });
      const [inText, inOther, border] = await page.evaluate((text) => {
        pilot.score(game);
        const near = (...channels) => channels.every((channel) => Math.abs(channel - text) < 16);
        return [
          pilot.shareOfPixels(game, (red, green, blue, alpha) => alpha > 200 && near(red, green, blue)),
          pilot.shareOfPixels(game, (red, green, blue, alpha) => alpha > 60 && !near(red, green, blue)),
          getComputedStyle(pilot.part(game, 'sound')).color,
        ];
      }, text);
      assert.ok(inText > 0.001);
      assert.deepEqual([inOther, border], [0, `rgb(${text}, ${text}, ${text})`]);
    }
  });

  if (driver.reflex) {
    it('plays optional sound cues for what is coming', async () => {
      const page = await open({ body: markupOf(tag, { muted: null, seed: 'a', storage: 'none' }) });
      const notesInARun = () =>
        page.evaluate(() => {
          let notes = 0;
          // Each note ends at once, so that none is dropped for want of a voice.
          const playing = [];
          AudioScheduledSourceNode.prototype.stop = function () {
            playing.push(this);
            notes++;
          };
          game.reset();
          pilot.begin(game);
          const done = () => (playing.splice(0).forEach((note) => note.onended?.()), game.screen === 'over');
          pilot.playUntil(game, pilot.drivers[game.localName].lose, done, 50);
          return notes;
        });
      await page.locator('[part~=play]').click();
      const without = await notesInARun();
      // A small box has no Settings button until the result is on show.
      await page.evaluate(() => pilot.frames(10, 100));
      await page.locator('[part~=settings]').click();
      await page.getByRole('button', { name: 'Sound cues' }).click();
      assert.ok((await notesInARun()) > without);
    });
  } else {
    it('speaks its aim and the result of a shot', async () => {
      const page = await open();
      const spokenAfter = async (key) => {
        await page.keyboard.press(key);
        return page.evaluate(async () => {
          for (let frame = 0; frame < 8 || !pilot.runOf(game).atRest; frame++) pilot.frames(1, 100);
          await game.updateComplete;
          return game.shadowRoot.querySelector('[role=status]').textContent;
        });
      };
      await page.locator('[part~=play]').click();
      const aim = await spokenAfter('ArrowLeft');
      assert.match(aim, /\b[39]1\b/);
      const result = await spokenAfter('Space');
      assert.match(result, /\d/);
      assert.notEqual(result.trim(), aim.trim());
    });
  }
});
