import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../../src/games/earth-chase/index.ts';
import { createBot } from '../../support/bots/earth-chase.js';
import { click, fakeGamepads, frames, framesUntil, heard, mount, part, press, runOf } from '../../support/element.js';

const PAD = { a: 0, left: 14, right: 15 };
const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
const panelText = (element) => textOf(part(element, 'panel'));

/** Holds real keys for some frames. */
async function hold(keys, count) {
  for (const down of keys) await sendKeys({ down });
  frames(count);
  for (const up of keys) await sendKeys({ up });
}

/** Lets the run go on to its end and its panel. */
async function finish(element) {
  framesUntil(element, () => element.screen === 'over');
  frames(45);
  await element.updateComplete;
}

/** One half of a match, in which the runner waits for `ticks` and then runs into a tree. */
async function playHalf(element, ticks) {
  await click(part(element, 'play'));
  await press('w');
  framesUntil(element, () => runOf(element).tick >= ticks);
  await hold(['a'], 40);
  await finish(element);
}

describe('<earth-chase>', () => {
  it('offers both modes, and Play starts the one that `players` preselects', async () => {
    for (const [players, labels] of [
      [1, ['One player', 'Two players']],
      [2, ['Two players', 'One player']],
    ]) {
      const element = await mount('earth-chase', { players });
      expect([part(element, 'play'), part(element, 'mode')].map(textOf)).to.eql(labels);
      await click(part(element, 'mode'));
      expect([element.screen, runOf(element).settings.players]).to.eql(['ready', 3 - players]);
      element.reset();
      await element.updateComplete;
      await click(part(element, 'play'));
      expect(runOf(element).settings.players).to.equal(players);
      element.remove();
    }
  });

  it('takes a change of `players` or `chaser-speed` at the next run', async () => {
    const element = await mount('earth-chase');
    element.start();
    await press('w');
    element.setAttribute('players', '2');
    element.setAttribute('chaser-speed', '1,5');
    await finish(element);
    expect(runOf(element).settings).to.include({ players: 1, chaserSpeed: null });
    element.start();
    expect(runOf(element).settings).to.include({ players: 2, chaserSpeed: 1.5 });
  });

  it('runs and jumps by letters, arrows and Space', async () => {
    const element = await mount('earth-chase', { 'chaser-speed': 0 });
    element.start();
    const { runner } = runOf(element).state;
    for (const [key, way] of Object.entries({ d: 1, a: -1, ArrowRight: 1, ArrowLeft: -1 })) {
      await hold([key], 10);
      expect(Math.sign(runner.velocity), key).to.equal(way);
    }
    for (const key of ['w', 'ArrowUp', ' ']) {
      await hold([key], 10);
      expect(runner.height, key).to.be.above(30);
      framesUntil(element, () => !runner.height);
    }
  });

  it('shows the time with its tenths', async () => {
    const element = await mount('earth-chase', { 'chaser-speed': 0 });
    element.start();
    await press('w');
    const run = runOf(element);
    while (run.score < 659) run.step();
    framesUntil(element, () => run.score === 660);
    await element.updateComplete;
    expect(textOf(part(element, 'score'))).to.equal('Time 1:06.0');
  });

  it('keeps a best for one player, and End game leads back to the entrance', async () => {
    const element = await mount('earth-chase');
    element.start();
    await press('w');
    await finish(element);
    expect(panelText(element)).to.contain('Caught!');
    expect(element.best).to.equal(element.score).and.be.above(10);
    expect(part(element, 'menu').ariaLabel ?? part(element, 'menu').title).to.equal('End game');
    await click(part(element, 'menu'));
    expect(element.screen).to.equal('menu');
  });

  it('draws every mood, power-up and keenness of a long run', async () => {
    const element = await mount('earth-chase', { seed: 'abc', difficulty: 'hard' });
    element.start();
    await press('w');
    const run = runOf(element);
    const bot = createBot(run.seed);
    const moods = new Set();
    while (!run.outcome && run.score < 400) {
      for (let i = 0; i < 9; i++) run.step(bot(run));
      frames(1, 0);
      moods.add(run.state.chaser.mood);
    }
    expect([...moods]).to.include.members(['chase', 'tell', 'cut', 'dazed']);
    expect(heard(element, 'game-error')).to.eql([]);
  });

  describe('for two', () => {
    it('hears both people at one keyboard at once', async () => {
      const element = await mount('earth-chase', { players: 2 });
      element.start();
      await hold(['d', 'w', 'j'], 12);
      const { runner, chaser } = runOf(element).state;
      expect([runner.velocity, runner.height, chaser.velocity].map(Math.sign)).to.eql([1, 1, -1]);
      await hold(['l'], 30);
      expect(chaser.velocity).to.be.above(0);
    });

    for (const [ticks, heading] of [
      [[430, 300], 'Player 1 wins!'],
      [[300, 430], 'Player 2 wins!'],
      [[300, 300], 'A draw!'],
    ]) {
      it(`swaps roles and ends with "${heading}", setting no best`, async () => {
        const element = await mount('earth-chase', { players: 2 });
        await playHalf(element, ticks[0]);
        expect(textOf(part(element, 'play'))).to.equal('Swap roles');
        await playHalf(element, ticks[1]);
        expect(panelText(element)).to.contain(heading).and.contain('Play again');
        expect(heard(element, 'game-over').map(({ best }) => best)).to.eql([0, 0]);
        await playHalf(element, 300);
        expect(textOf(part(element, 'play')), 'a new match').to.equal('Swap roles');
      });
    }

    it('keeps the match while a half is watched, and drops it at End game', async () => {
      const element = await mount('earth-chase', { players: 2 });
      await playHalf(element, 300);
      await click(part(element, 'watch'));
      frames(10);
      await element.updateComplete;
      await click(part(element, 'close'));
      expect(textOf(part(element, 'play'))).to.equal('Swap roles');
      await click(part(element, 'menu'));
      await playHalf(element, 300);
      expect(textOf(part(element, 'play'))).to.equal('Swap roles');
    });

    it('leaves it to the runner to start a half', async () => {
      const element = await mount('earth-chase', { players: 2 });
      for (let half = 0; half < 2; half++) {
        element.start();
        await hold(['j'], 10);
        await hold(['l'], 10);
        expect(element.screen).to.equal('ready');
        await hold(['j', 'w'], 10);
        expect(Math.sign(runOf(element).state.chaser.velocity)).to.equal(-1);
        await hold(['a'], 300);
        await finish(element);
      }
    });

    it('leaves each person their own gamepad when they swap', async () => {
      const element = await mount('earth-chase', { players: 2 });
      element.focus();
      const gamepads = fakeGamepads(2);
      try {
        for (const [running, chasing] of [
          [0, 1],
          [1, 0],
        ]) {
          element.start();
          gamepads.set(PAD.a, true, chasing);
          gamepads.set(PAD.right, true, running);
          gamepads.set(PAD.left, true, chasing);
          frames(8);
          const { runner, chaser } = runOf(element).state;
          expect([runner.velocity, runner.height, chaser.velocity].map(Math.sign)).to.eql([1, 0, -1]);
          await finish(element);
          for (const pad of [0, 1]) for (const button of Object.values(PAD)) gamepads.set(button, false, pad);
        }
      } finally {
        gamepads.restore();
      }
    });
  });
});
