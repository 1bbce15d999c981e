/* global box, game, heard, passed, pilot, prevented, ticks:writable -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { markupOf, screenOf, TOUCH, until, useHosts } from '../../support/hosts.js';
import { fingersOn, pointIn } from '../../support/touch.js';

const TALL = '<div style="height:4000px"></div>';
const hosts = useHosts();

const start = (page) => page.evaluate(() => (game.start(), pilot.settle(game)));
const inputsOf = (page) => page.evaluate(() => (pilot.frames(2), pilot.inputsOf(game)));

hosts.forEachGame(({ tag, driver, open, itShared }) => {
  itShared('leaves every key to an input beside it, or slotted into it', async () => {
    const page = await open({ body: `<input id="beside">${markupOf(tag, {}, '<input id="slotted" slot="over">')}` });
    await page.evaluate(() => pilot.finish(game));
    for (const id of ['#beside', '#slotted']) {
      await page.click(id);
      await page.keyboard.type('wasd pnrjl');
      for (const key of ['ArrowLeft', 'x', 'ArrowRight', 'y', 'Enter', 'Escape']) await page.keyboard.press(key);
      assert.equal(await page.inputValue(id), 'wasd pnrjxly');
    }
    assert.equal(await screenOf(page), 'over');
  });

  itShared('lets Space scroll the page only while the focus is elsewhere', async () => {
    const page = await open({ body: markupOf(tag) + TALL });
    await page.evaluate(() => {
      window.prevented = [];
      addEventListener('keydown', (event) => setTimeout(() => prevented.push(event.defaultPrevented)), true);
      game.focus();
    });
    for (const key of ['Space', 'Space', 'ArrowUp', 'p', 'Space']) await page.keyboard.press(key);
    await until(page, () => prevented.length === 5);
    assert.deepEqual(await page.evaluate(() => [scrollY, prevented.includes(false)]), [0, false]);
    await page.evaluate(() => game.blur());
    await page.keyboard.press('Space');
    await until(page, () => scrollY > 0);
  });

  itShared('lets Tab and Shift+Tab leave from every screen', async () => {
    const page = await open({ body: `<a id="before" href="#">a</a>${markupOf(tag)}<a id="after" href="#">b</a>` });
    const screens = {
      menu: () => undefined,
      playing: () => pilot.begin(game),
      over: () => pilot.finish(game),
      settings: () => pilot.part(game, 'settings').click(),
    };
    for (const [screen, show] of Object.entries(screens)) {
      for (const [key, id] of Object.entries({ Tab: 'after', 'Shift+Tab': 'before' })) {
        await page.evaluate(() => game.focus());
        if (key === 'Tab' || screen === 'playing') await page.evaluate(show);
        const focused = () => page.evaluate(() => document.activeElement.id);
        for (let presses = 0; presses < 25 && (await focused()) === 'game'; presses++) await page.keyboard.press(key);
        assert.equal(await focused(), id, `${key} on ${screen}`);
      }
    }
  });

  it('leaves Ctrl, Cmd and Alt shortcuts, and keys that it has no use for, to the browser and the page', async () => {
    const page = await open();
    await start(page);
    await page.evaluate(() => {
      window.passed = [];
      addEventListener('keydown', (event) => {
        if (!event.defaultPrevented && !/Control|Meta|Alt/.test(event.key)) passed.push(event.code);
        event.preventDefault();
      });
    });
    for (const keys of ['Control+p', 'Meta+Space', 'Alt+ArrowUp', 'F5', 'Slash']) await page.keyboard.press(keys);
    assert.deepEqual(await page.evaluate(() => passed), ['KeyP', 'Space', 'ArrowUp', 'F5', 'Slash']);
    assert.equal(await inputsOf(page), '');
    assert.notEqual(await screenOf(page), 'paused');
  });

  itShared('finds its keys in the same place on AZERTY and Cyrillic keyboards', async () => {
    const page = await open({ body: markupOf(tag, { keys: `${driver.action}: KeyW` }) });
    const session = await page.context().newCDPSession(page);
    const type = async (code, key) => {
      for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, code, key });
    };
    await start(page);
    await type('KeyZ', 'w');
    assert.equal(await inputsOf(page), '');
    await type('KeyW', 'z');
    assert.notEqual(await inputsOf(page), '');
    await type('KeyP', 'з');
    assert.equal(await screenOf(page), 'paused');
  });

  it('takes one tap as one action, and not as a touch and a click', async () => {
    const page = await open({ device: TOUCH, body: markupOf(tag, { seed: 'a' }) });
    await page.locator('#game [part~=sound]').tap();
    assert.equal(await page.locator('#game [part~=sound]').getAttribute('aria-pressed'), 'true');
    await page.locator('#game [part~=play]').tap();
    assert.equal(await inputsOf(page), '', 'the tap on Play is no action');
    // A frame between any two events gives each the chance to count.
    await page.evaluate(() => {
      const types = ['pointerdown', 'touchstart', 'pointerup', 'touchend', 'mousedown', 'mouseup', 'click'];
      for (const type of types) addEventListener(type, () => pilot.frames(2), true);
      const run = pilot.runOf(game);
      const step = run.step.bind(run);
      window.ticks = '';
      run.step = (input) => {
        ticks += Object.values(input ?? {}).some(Boolean) ? '#' : '.';
        step(input);
      };
    });
    const pad = page.locator(`#game [part~=pad][data-action=${driver.action}]`);
    if (driver.tap || !(await pad.count())) await page.touchscreen.tap(...(await pointIn(page, 0.3, 0.5)));
    else await pad.tap();
    assert.match(await page.evaluate(() => (pilot.frames(3), ticks)), /^\.*#+\.+$/);
  });

  itShared(
    'lets a swipe scroll the page until it is in play, and then neither scrolls, zooms nor selects',
    async () => {
      const page = await open({ device: TOUCH, body: markupOf(tag) + TALL });
      const fingers = await fingersOn(page);
      const [low, middle, high] = await Promise.all([0.62, 0.45, 0.25].map((y) => pointIn(page, 0.12, y)));
      await page.locator('#game [part~=play]').tap();
      await page.evaluate(() => (pilot.begin(game), pilot.settle(game)));
      await fingers.swipe([low, high]);
      await fingers.swipe(
        [middle, high],
        [
          [middle[0] + 40, middle[1]],
          [340, low[1]],
        ],
      );
      await page.mouse.dblclick(...middle);
      const state = await page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection()), game.screen]);
      assert.deepEqual(state, [0, 1, '', 'playing']);

      await page.evaluate(() => (game.reset(), pilot.settle(game)));
      await fingers.swipe([low, high]);
      await until(page, () => scrollY > 0);
      assert.equal(await screenOf(page), 'menu');
    },
  );

  it('hits what is under the pointer when it or an ancestor is scaled', async () => {
    const page = await open({ body: `<div id="parent" style="width:400px">${markupOf(tag, { seed: 'a' })}</div>` });
    const dragWith = async (parentStyle, ownStyle) => {
      await page.evaluate(
        ([parentStyle, ownStyle]) => {
          game.reset();
          game.parentElement.style.cssText = `width:400px;${parentStyle}`;
          game.style.cssText = ownStyle;
          return pilot.settle(game);
        },
        [parentStyle, ownStyle],
      );
      await page.locator('#game [part~=play]').click();
      await page.mouse.move(...(await pointIn(page, 0.75, 0.35)));
      await page.mouse.down();
      await page.mouse.move(...(await pointIn(page, 0.25, 0.6)));
      await page.evaluate(() => {
        const run = pilot.runOf(game);
        const step = run.step.bind(run);
        window.first = undefined;
        run.step = (input) => step((window.first ??= input) && input);
      });
      await page.mouse.up();
      return page.evaluate(() => (pilot.frames(2), Number(Object.values(window.first ?? {})[0] ?? 0)));
    };
    const plain = await dragWith('', '');
    assert.ok(plain || (driver.reflex && !driver.tap));
    for (const styles of [
      ['transform:scale(.6) translate(50px,9px)', ''],
      ['', 'scale:.7'],
      ['zoom:.8', ''],
    ]) {
      const scaled = await dragWith(...styles);
      assert.ok(Math.abs(scaled - plain) <= 1, `${styles.join('')} gives ${scaled}, not ${plain}`);
    }
  });

  itShared('drives only the focused one of two, by keys and by gamepad', async () => {
    const twin = markupOf(tag, { id: 'twin', 'save-key': 'twin' });
    const page = await open({ body: `<div style="display:flex">${markupOf(tag)}${twin}</div>` });
    const screens = () => page.evaluate(() => [game.screen, twin.screen]);
    await page.locator('#game [part~=play]').click();
    await page.keyboard.press('Space');
    assert.deepEqual(await screens(), ['playing', 'menu']);
    await page.evaluate(async () => {
      const pad = { index: 0, axes: [0, 0], buttons: [{ pressed: false }] };
      navigator.getGamepads = () => [pad];
      twin.focus();
      dispatchEvent(new Event('gamepadconnected'));
      for (const pressed of [true, false, true, false]) {
        pad.buttons[0].pressed = pressed;
        pilot.frames(3, 100);
        await twin.updateComplete;
      }
    });
    assert.deepEqual(await screens(), ['paused', 'playing']);
    assert.notEqual(await page.evaluate(() => pilot.inputsOf(twin)), '');
  });

  itShared('pauses on Escape inside a dialog, which the next Escape closes', async () => {
    const page = await open({ body: `<dialog id="box" style="width:400px">${markupOf(tag)}</dialog>` });
    await page.evaluate(async () => {
      box.showModal();
      await pilot.settle(game);
      pilot.begin(game);
    });
    const states = [];
    for (let presses = 0; presses < 2; presses++) {
      await page.keyboard.press('Escape');
      states.push(await page.evaluate(() => [game.screen, box.open]));
    }
    assert.deepEqual(states.flat(), ['paused', true, 'paused', false]);
  });

  itShared('enters real full screen, and Exit leaves it', async () => {
    const page = await open();
    await page.locator('#game [part~=full-screen]').click();
    await until(page, () => document.fullscreenElement === game);
    await page.locator('#game [part~=exit]').click();
    await until(page, () => !document.fullscreenElement && heard.some(({ type }) => type === 'game-exit'));
  });
});
