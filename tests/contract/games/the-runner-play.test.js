import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../../src/games/the-runner/index.ts';
import { PAD } from '../../../src/input/controls.ts';
import {
  click,
  fakeGamepads,
  frames,
  framesUntil,
  part,
  positionIn,
  press,
  runOf,
  sendKey,
} from '../../support/element.js';
import { flipSetting, insideOf, mount } from '../../support/inside.js';

const TAG = 'the-runner';
const STANDING_Y = 350;
const DUCKING_Y = 366;

async function play(attributes) {
  const element = await mount(TAG, attributes);
  await click(part(element, 'play'));
  frames(2);
  return element;
}

const topOf = (element) => runOf(element).state.player.y;

/** The runner's top a moment after each step, from the ground. */
async function topsAfter(element, ...steps) {
  const tops = [];
  for (const step of steps) {
    await step();
    frames(3);
    tops.push(topOf(element) < STANDING_Y ? 'up' : topOf(element));
  }
  return tops;
}

describe('playing <the-runner>', () => {
  for (const key of [' ', 'ArrowUp', 'w']) {
    it(`jumps on "${key}", though the press falls between two ticks`, async () => {
      expect(await topsAfter(await play(), () => press(key))).to.deep.equal(['up']);
    });
  }

  for (const key of ['ArrowDown', 's']) {
    it(`ducks while "${key}" is held`, async () => {
      const tops = await topsAfter(
        await play(),
        () => sendKeys({ down: key }),
        () => sendKeys({ up: key }),
      );
      expect(tops).to.deep.equal([DUCKING_Y, STANDING_Y]);
    });
  }

  it('jumps again and again while the mouse is held on the field', async () => {
    const element = await play();
    await sendMouse({ type: 'move', position: positionIn(element) });
    await sendMouse({ type: 'down' });
    frames(44);
    await sendMouse({ type: 'up' });
    expect(topOf(element)).to.be.below(260);
    frames(20);
    expect(topOf(element)).to.equal(STANDING_Y);
  });

  it('ducks and jumps by gamepad', async () => {
    const element = await play();
    const gamepads = fakeGamepads();
    try {
      frames();
      const steps = [
        () => gamepads.set(PAD.down, true),
        () => gamepads.set(PAD.down, false),
        () => gamepads.tap(PAD.a),
      ];
      expect(await topsAfter(element, ...steps)).to.deep.equal([DUCKING_Y, STANDING_Y, 'up']);
    } finally {
      gamepads.restore();
    }
  });

  it('scores 10 points a second, and none on the menu or paused', async () => {
    const element = await mount(TAG);
    frames(120);
    element.start();
    frames(62);
    expect(element.score).to.equal(10);
    element.pause();
    frames(300);
    element.resume();
    const { tick } = runOf(element);
    framesUntil(element, () => runOf(element).tick > tick);
    expect(element.score).to.equal(10);
    frames(60);
    expect(element.score).to.equal(20);
  });

  it('starts again with a clear field, and the best on screen', async () => {
    const element = await play();
    framesUntil(element, () => element.screen === 'over');
    const { score } = element;
    expect(runOf(element).state.enemies).not.to.have.length(0);
    frames(60);
    await element.updateComplete;
    await press(' ');
    await element.updateComplete;
    expect([element.screen, element.score, runOf(element).state.enemies]).to.deep.equal(['playing', 0, []]);
    expect(part(element, 'top-bar').textContent).to.contain(`Best ${score}`);
  });

  it('can be played by ear, a quarter of a second behind the cues', async () => {
    const element = await play({ seed: 'by ear' });
    const { sound } = insideOf(element);
    const run = runOf(element);
    const heard = [];
    sound.play = (name) => {
      const kind = /^(\w+)Cue$/.exec(name)?.[1];
      if (kind) heard.push({ kind, tick: run.tick });
    };
    await flipSetting(element, 'Sound cues');
    element.resume();
    while (run.score < 400 && !run.outcome) {
      const { kind, tick } = heard.at(-1) ?? {};
      const since = run.tick - tick;
      sendKey(element, kind === 'snail' && since >= 15 && since <= 17 ? 'keydown' : 'keyup', 'Space');
      sendKey(element, kind === 'fly' && since >= 15 && since <= 45 ? 'keydown' : 'keyup', 'ArrowDown');
      frames();
    }
    expect(run.score).to.equal(400);
    expect(new Set(heard.map(({ kind }) => kind)).size).to.equal(2);

    await flipSetting(element, 'Sound cues');
    element.resume();
    heard.length = 0;
    framesUntil(element, () => run.outcome);
    expect(heard).to.deep.equal([]);
  });
});
