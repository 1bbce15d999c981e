import { expect } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../../src/games/bb-tan/index.ts';
import { FIELD, SEA_Y, toStage } from '../../../src/games/bb-tan/art/layout.ts';
import { PAD } from '../../../src/input/controls.ts';
import { block } from '../../support/bb-tan.js';
import {
  click,
  fakeGamepads,
  frames,
  framesUntil,
  framesWanted,
  part,
  positionIn,
  press,
  runOf,
} from '../../support/element.js';
import { insideOf, mount } from '../../support/inside.js';

async function play(board = {}, attributes = {}) {
  const element = await mount('bb-tan', { seed: 'test', ...attributes });
  element.start();
  const { state } = runOf(element);
  Object.assign(state, { blocks: [], powerUps: [], launchpadX: 5.5 }, board);
  await element.updateComplete;
  frames(2);
  return { element, state };
}

function angleOf({ volley }) {
  return (Math.atan2(-volley.vy, volley.vx) * 180) / Math.PI;
}

/** Moves the real mouse to a point in the stage's units. */
function moveTo(element, x, y) {
  const { left, top, right, bottom } = insideOf(element).stage.box;
  const shares = [(x - left) / (right - left), (y - top) / (bottom - top)];
  return sendMouse({ type: 'move', position: positionIn(element.shadowRoot.querySelector('canvas'), ...shares) });
}

async function drag(element, from, to) {
  await moveTo(element, ...from);
  await sendMouse({ type: 'down' });
  await moveTo(element, ...to);
  await sendMouse({ type: 'up' });
  frames(2);
}

async function spoken(element) {
  await element.updateComplete;
  return element.shadowRoot.querySelector('[role=status]').textContent.trim();
}

describe('<bb-tan>: play', () => {
  afterEach(() => resetMouse());

  it('aims by whole degrees, launches and recalls with the keyboard alone', async () => {
    const { state } = await play();
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowRight', 'Enter']) await press(key);
    frames(3);
    expect([state.aiming, state.balls.length]).to.eql([false, 1]);
    expect(angleOf(state)).to.be.closeTo(92, 1e-9);
    await press('ArrowDown');
    frames(2);
    expect([state.aiming, state.round]).to.eql([true, 2]);
  });

  it('sweeps the aim while a key is held, as far as the flattest shot', async () => {
    const { state } = await play();
    await sendKeys({ down: 'ArrowRight' });
    frames(180);
    await sendKeys({ up: 'ArrowRight' });
    await press(' ');
    frames(2);
    expect(angleOf(state)).to.be.closeTo(5, 1e-9);
  });

  it('plays by gamepad', async () => {
    const { state } = await play();
    const gamepads = fakeGamepads();
    try {
      for (const button of [PAD.right, PAD.right, PAD.a]) gamepads.tap(button);
      expect(angleOf(state)).to.be.closeTo(88, 1e-9);
      gamepads.tap(PAD.b);
      expect(state.round).to.equal(2);
    } finally {
      gamepads.restore();
    }
  });

  it('launches at the pointer when it is let go', async () => {
    const { element, state } = await play();
    await drag(element, [100, 300], [toStage(9.5), toStage(8.875)]);
    expect(angleOf(state)).to.be.closeTo(45, 1);
    expect(state.aiming).to.equal(false);
  });

  it('calls a shot off that is let go over the sea, and ignores a tap there', async () => {
    const { element, state } = await play();
    await drag(element, [100, 300], [200, SEA_Y + 50]);
    await drag(element, [200, SEA_Y + 50], [203, SEA_Y + 50]);
    expect([state.aiming, runOf(element).tick]).to.eql([true, 0]);
  });

  it('takes a drag in the sea as a slider', async () => {
    const { element, state } = await play();
    await drag(element, [FIELD.width / 2, SEA_Y + 50], [FIELD.width / 2 - 100, SEA_Y + 60]);
    expect(angleOf(state)).to.be.closeTo(125, 2);
  });

  it('does not launch on a press that began during the last shot', async () => {
    const { element, state } = await play();
    await press(' ');
    frames(2);
    await moveTo(element, 200, 300);
    await sendMouse({ type: 'down' });
    framesUntil(element, () => state.aiming);
    await sendMouse({ type: 'up' });
    frames(2);
    expect([state.aiming, state.round]).to.eql([true, 2]);
  });

  it('plays the same shot in fewer frames on fast forward, and stops drawing at rest', async () => {
    const results = [];
    for (const fast of [false, true]) {
      const { element, state } = await play({ blocks: [block(5, 2)] }, { balls: 20 });
      if (fast) await click(part(element, 'fast-forward'));
      await press(' ');
      let count = 0;
      framesUntil(element, () => ++count && state.round === 2);
      await element.updateComplete;
      expect(part(element, 'fast-forward').getAttribute('aria-pressed')).to.equal(String(fast));
      framesUntil(element, () => !framesWanted(), 200);
      results.push({ count, state });
      element.remove();
    }
    expect(results[1].state).to.eql(results[0].state);
    expect(results[1].count).to.be.below(results[0].count / 2);
  });

  it('offers Recall only in flight, and keeps the keys when it goes', async () => {
    const { element, state } = await play();
    expect(part(element, 'recall')).to.equal(null);
    await press(' ');
    frames(2);
    await element.updateComplete;
    part(element, 'recall').focus();
    await press('Enter');
    frames(2);
    await element.updateComplete;
    await press(' ');
    frames(2);
    expect([element.screen, state.round, state.aiming]).to.eql(['playing', 2, false]);
  });

  it('asks before New game discards a game', async () => {
    const { element, state } = await play();
    await press(' ');
    framesUntil(element, () => state.round === 2);
    for (const [answer, round] of [
      ['close', 2],
      ['confirm', 1],
    ]) {
      await click(part(element, 'new-game'));
      await element.updateComplete;
      await click(part(element, answer));
      expect(runOf(element).state.round).to.equal(round);
    }
    expect(element.screen).to.equal('playing');
  });

  it('shows power-ups as waiting, then as active, then no more', async () => {
    const powerUps = [10, 9].map((row) => ({ column: 5, row, kind: 'damage' }));
    const { element, state } = await play({ powerUps }, { 'power-up-chance': 0 });
    const bar = async () => (
      await element.updateComplete,
      part(element, 'status-bar').textContent.replace(/\s+/g, ' ')
    );
    await press(' ');
    framesUntil(element, () => !state.powerUps.length);
    expect(await bar()).to.include('Next round: Damage ×3');
    framesUntil(element, () => state.round === 2);
    expect(await bar())
      .to.include('Active: Damage ×3')
      .and.not.include('Next round');
    await press(' ');
    framesUntil(element, () => state.round === 3);
    expect(await bar()).not.to.include('Damage');
  });

  it('speaks the aim once it settles, and the result of each shot', async () => {
    const { element, state } = await play({ blocks: [block(5, 4, 7)] }, { balls: 3 });
    await press('ArrowLeft');
    frames(2);
    expect(await spoken(element)).to.equal('');
    frames(30);
    expect(await spoken(element)).to.equal('91 degrees: block of 7, column 6, row 5');
    await press(' ');
    framesUntil(element, () => state.round === 2);
    expect(await spoken(element)).to.equal('Points: 3. Round 2. Balls: 3. Shots before a block lands: 7.');
  });
});
