// Controls that do what was meant. What all games share is tried on one.
/* global game, pads, pilot -- in the page */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { markupOf, screenOf, stateAfter, stepUntil, TOUCH, until, useHosts } from '../../support/hosts.js';
import { fingersOn, pointIn } from '../../support/touch.js';

const hosts = useHosts();
const open = (tag, attributes, { children, ...options } = {}) =>
  hosts.open(tag, { body: markupOf(tag, { seed: 'a', ...attributes }, children), ...options });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const wait = (page, ms) => page.evaluate((ms) => (pilot.frames(1 + ms / 50, 50), game.updateComplete), ms);
const inputsOf = (page) => page.evaluate(() => (pilot.frames(2), pilot.inputsOf(game)));
const begin = (page) => page.evaluate(() => (pilot.begin(game), pilot.settle(game)));
const finish = (page) => page.evaluate(() => pilot.finish(game));
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

async function middleOf(locator) {
  await locator.evaluate((node) =>
    node
      .getRootNode()
      .getAnimations()
      .forEach((animation) => animation.cancel()),
  );
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Plugs in gamepads, as `pads`, and has the game look at them. */
function plug(page, ...differences) {
  return page.evaluate((differences) => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    game.focus();
    window.pads = differences.map((own, index) => ({
      index,
      mapping: 'standard',
      axes: [0, 0],
      buttons: buttons(),
      ...own,
    }));
    navigator.getGamepads = () => pads;
    dispatchEvent(new Event('gamepadconnected'));
    pilot.frames(2);
  }, differences);
}

const tapPad = (page, index) =>
  page.evaluate((index) => {
    for (pads[0].buttons[index].pressed of [true, false]) pilot.frames();
  }, index);

describe('fingers', () => {
  it('press Pause, once, while another ducks', async () => {
    const page = await open('the-runner', {}, { device: TOUCH });
    await begin(page);
    const fingers = await fingersOn(page);
    const [duck] = await fingers.touch(button(page, 'Duck'));
    assert.ok((await stateAfter(page, 2)).player.ducking);
    await fingers.tapBeside(duck, await middleOf(button(page, 'Pause')));
    await until(page, () => game.screen === 'paused');
    await fingers.touch();
    assert.equal(await screenOf(page), 'paused');
  });

  it('keep their buttons in a match when the other player uses keys, and press Swap roles beside a held one', async () => {
    const page = await open('earth-chase', { players: '2' }, { device: TOUCH });
    await begin(page);
    await press(page, 'j');
    assert.equal(await page.locator('[part~=pad]:visible').count(), 5);
    const fingers = await fingersOn(page);
    const [held] = await fingers.touch(button(page, 'Right'));
    await stepUntil(page, () => !!pilot.part(game, 'play'));
    await fingers.tapBeside(held, await middleOf(button(page, 'Swap roles')));
    await until(page, () => game.screen === 'ready');
  });

  it('fire no shot by a double tap on Resume or New game, or by a tap on the top bar', async () => {
    const page = await open('bb-tan', {}, { device: TOUCH });
    const tapTwice = async (locator) => {
      const point = await middleOf(locator);
      await page.touchscreen.tap(...point);
      await until(page, () => game.screen === 'playing');
      await wait(page, 150);
      await page.touchscreen.tap(...point);
      return point;
    };
    await page.evaluate(() => (pilot.score(game), game.pause()));
    await press(page, 'n');
    await tapTwice(page.locator('[part~=confirm]'));
    assert.equal(await inputsOf(page), '');
    await page.evaluate(() => game.pause());
    const point = await tapTwice(button(page, 'Resume'));
    await wait(page, 500);
    await page.touchscreen.tap(
      ...(await middleOf(page.locator('[part~=top-bar]'))).with(1, (await pointIn(page, 0, 0.01))[1]),
    );
    assert.equal(await inputsOf(page), '');
    await page.touchscreen.tap(...point);
    assert.notEqual(await inputsOf(page), '');
  });

  it('erase no save by a double tap, though the answer appears under the finger', async () => {
    const page = await open('blappy-fird', {}, { device: TOUCH });
    await page.evaluate(() => (pilot.score(game), game.reset()));
    await button(page, 'Settings').click();
    await button(page, 'Reset progress').scrollIntoViewIfNeeded();
    const point = await middleOf(button(page, 'Reset progress'));
    const confirm = page.locator('[part~=confirm]');
    const moveUnderFinger = async () => {
      const [x, y] = await middleOf(confirm);
      await confirm.evaluate((node, by) => (node.style.translate = by), `${point[0] - x}px ${point[1] - y}px`);
    };
    const fingers = await fingersOn(page);
    await fingers.tapAt(point, [0, 200], moveUnderFinger);
    assert.deepEqual([await confirm.count(), await page.evaluate(() => game.best)], [1, 1]);
    await page.mouse.click(...point);
    await until(page, () => game.best === 0);
  });

  /** Taps where Menu will be, and loses after the first tap. The last tap, and no earlier one, must press Menu. */
  async function tapIntoMenu(times) {
    const page = await open('blappy-fird', {}, { device: TOUCH });
    await finish(page);
    const point = await middleOf(button(page, 'Menu'));
    await begin(page);
    const fingers = await fingersOn(page);
    await fingers.tapAt(point, times, async (index) => {
      if (index === 1) await page.evaluate(() => (pilot.lose(game), pilot.frames(10, 100), pilot.settle(game)));
      assert.equal(await screenOf(page), 'over');
      // A button sinks a little while it is drawn pressed.
      const [x, y] = await middleOf(button(page, 'Menu'));
      assert.ok(Math.hypot(x - point[0], y - point[1]) < 5);
    });
    assert.equal(await screenOf(page), 'menu');
  }

  it('press no button of the game-over panel by the taps that were meant for play', () =>
    tapIntoMenu([0, 250, 500, 1500]));

  it('press a button of the game-over panel once the taps have stayed on it', () =>
    tapIntoMenu([0, 350, 700, 1050, 1400, 1750, 2100]));

  it('start no run by a tap beside the panel while the visitor fills in a slotted field', async () => {
    const page = await open('blappy-fird', {}, { device: TOUCH, children: '<input slot="over">' });
    const beside = await pointIn(page, 0.02, 0.95);
    await finish(page);
    await page.tap('input');
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(...beside);
    assert.equal(await screenOf(page), 'over');
    await finish(page);
    await page.touchscreen.tap(...beside);
    await until(page, () => game.screen === 'playing');
  });
});

describe('keys', () => {
  it('launch no bird by a double Space on Play again, focused or not', async () => {
    const page = await open('python-birds');
    for (const focused of [false, true]) {
      await finish(page);
      if (focused) await page.focus('[part~=play]');
      await press(page, 'Space');
      await wait(page, 150);
      await press(page, 'Space');
      assert.deepEqual([await screenOf(page), await inputsOf(page)], ['playing', '']);
      await wait(page, 500);
      await press(page, 'Space');
      assert.notEqual(await inputsOf(page), '');
    }
  });

  it("leave BB Tan's result on show while Space goes on being pressed", async () => {
    const page = await open('bb-tan');
    await begin(page);
    await page.evaluate(() => pilot.lose(game));
    for (let presses = 0; presses < 6; presses++) {
      await wait(page, 300);
      await press(page, 'Space');
    }
    assert.equal(await screenOf(page), 'over');
    await wait(page, 600);
    await press(page, 'Space');
    assert.equal(await screenOf(page), 'playing');
  });

  it("leave a match's result to be read, though a jump or a tap comes late", async () => {
    const page = await open('earth-chase', { players: '2' });
    await begin(page);
    await page.keyboard.down('a');
    await stepUntil(page, () => !!pilot.part(game, 'play'));
    await wait(page, 500);
    await press(page, 'Space');
    await page.mouse.click(...(await pointIn(page, 0.05, 0.9)));
    assert.equal(await screenOf(page), 'over');
    await wait(page, 2000);
    await press(page, 'Space');
    assert.equal(await screenOf(page), 'ready');
  });

  for (const [tag, key] of Object.entries({ 'python-birds': 'r', 'bb-tan': 'n' })) {
    it(`start ${tag} again by ${key} on the pause and game-over panels`, async () => {
      const page = await open(tag);
      await press(page, 'Tab', key);
      assert.equal(await screenOf(page), 'menu');
      await begin(page);
      await press(page, 'p', key);
      assert.equal(await screenOf(page), 'playing');
      await finish(page);
      await press(page, key);
      assert.deepEqual([await screenOf(page), await inputsOf(page)], ['playing', '']);
    });
  }

  it("lead back from the ready screen, as do its button and a gamepad's Back", async () => {
    const page = await open('blappy-fird');
    await plug(page, {});
    for (const goBack of [() => press(page, 'Escape'), () => page.click('[part~=menu]'), () => tapPad(page, 8)]) {
      await page.click('[part~=play]');
      assert.equal(await screenOf(page), 'ready');
      await goBack();
      assert.equal(await screenOf(page), 'menu');
    }
  });

  it('stay held through a pause, and count as let go or pressed during one', async () => {
    const page = await open('the-runner');
    await begin(page);
    const ducksAfterPause = async (meanwhile) => {
      await press(page, 'p');
      await meanwhile?.();
      await press(page, 'p');
      await wait(page, 1300);
      return (await stateAfter(page, 0)).player.ducking;
    };
    await page.keyboard.down('ArrowDown');
    assert.equal(await ducksAfterPause(), true);
    assert.equal(await ducksAfterPause(() => page.keyboard.up('ArrowDown')), false);
    assert.equal(await ducksAfterPause(() => page.keyboard.down('ArrowDown')), true);
  });
});

describe('the settings', () => {
  const row = (page, action) => page.getByRole('button', { name: new RegExp(`^${action} `) });
  const keysOf = (page, action) => row(page, action).locator('kbd').allTextContents();
  async function openSettings(attributes, options) {
    const page = await open('the-runner', attributes, options);
    await button(page, 'Settings').click();
    return page;
  }

  it("name keys as the player's keyboard does", async () => {
    const init = () =>
      Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => new Map([['KeyQ', 'a']]) } });
    const page = await openSettings({ keys: 'jump: KeyQ Semicolon Numpad1 PageUp' }, { init });
    assert.deepEqual(await keysOf(page, 'Jump'), ['A', ';', 'Num 1', 'PgUp']);
  });

  it('name a key by what it typed, where the browser does not tell the layout', async () => {
    const page = await openSettings({}, { init: () => delete Navigator.prototype.keyboard });
    await row(page, 'Duck').click();
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'Semicolon', key: 'ö' });
    assert.deepEqual(await keysOf(page, 'Duck'), ['Ö']);
  });

  it('give another key to an action that loses its only one, and say so', async () => {
    const page = await openSettings();
    await row(page, 'Jump').click();
    await press(page, 'p');
    assert.deepEqual([await keysOf(page, 'Jump'), await keysOf(page, 'Pause')], [['P'], ['↑']]);
    assert.ok(await page.getByText('Pause is now on ↑.').isVisible());
  });

  it('stop asking for a key when the focus leaves', async () => {
    const page = await openSettings();
    for (const leave of [() => press(page, 'Tab'), () => page.evaluate(() => game.blur())]) {
      await row(page, 'Duck').click();
      assert.deepEqual(await keysOf(page, 'Duck'), ['Press a key']);
      await leave();
      assert.deepEqual(await keysOf(page, 'Duck'), ['↓', 'S']);
    }
  });

  it('come back, with the focus where it was, after Cancel or Escape on the reset question', async () => {
    const page = await openSettings();
    for (const decline of [() => button(page, 'Cancel').click(), () => press(page, 'Escape')]) {
      await button(page, 'Reset progress').click();
      await decline();
      assert.equal(await page.locator('#heading').innerText(), 'Settings');
      assert.equal(await page.evaluate(() => game.shadowRoot.activeElement.innerText), 'Reset progress');
    }
  });
});

describe('gamepads', () => {
  it('pass no kept result by the presses that go on after the end', async () => {
    const page = await open('earth-chase');
    await plug(page, {});
    await page.evaluate(() => game.addEventListener('game-over', () => game.keepResult()));
    await begin(page);
    await page.evaluate(() => pilot.lose(game));
    for (const button of [14, 14, 0, 15, 0]) {
      await wait(page, 400);
      await tapPad(page, button);
    }
    assert.equal(await screenOf(page), 'over');
    await wait(page, 1000);
    await tapPad(page, 0);
    assert.equal(await screenOf(page), 'ready');
  });

  it('start nothing when their mapping is not the standard one', async () => {
    const page = await open('the-runner');
    await plug(page, { mapping: '', axes: [-1, -1], buttons: [{ pressed: true }] });
    await page.evaluate(() => pilot.frames(40));
    assert.equal(await screenOf(page), 'menu');
  });

  it('stay with their players when one is unplugged, and its successor takes the free seat', async () => {
    const page = await open('earth-chase', { players: '2' });
    await plug(page, {}, {});
    await begin(page);
    await page.evaluate(() => {
      window.unplugged = pads[0];
      pads[0] = null;
      pads[1].axes[0] = -1;
    });
    const { runner, chaser } = await stateAfter(page, 5);
    assert.deepEqual([runner.velocity, Math.sign(chaser.velocity)], [0, -1]);
    await page.evaluate(() => pads.push({ ...window.unplugged, index: 2, axes: [1, 0] }));
    assert.ok((await stateAfter(page, 2)).runner.velocity > 0);
  });
});
