import { expect } from '@open-wc/testing';
import '../../../src/games/the-runner/index.ts';
import { drawFly, drawSnail } from '../../../src/games/the-runner/art/pests.ts';
import { gaitOf, poseOf } from '../../../src/games/the-runner/art/poses.ts';
import { drawRadish } from '../../../src/games/the-runner/art/radish.ts';
import { ENEMIES, GROUND_Y, theRunnerRules as rules } from '../../../src/games/the-runner/rules/index.ts';
import { Pen } from '../../../src/render/pen.ts';
import { frames, framesUntil, runOf, until } from '../../support/element.js';
import { insideOf, mount, paint } from '../../support/inside.js';

const TAG = 'the-runner';
const MASK_SIZE = 200;
const MASK_ORIGIN = 100;

/** The pixels that `draw` covers, as `[x, y]` from its origin. */
function mask(theme, draw) {
  const context = Object.assign(document.createElement('canvas'), { width: MASK_SIZE, height: MASK_SIZE }).getContext(
    '2d',
  );
  context.translate(MASK_ORIGIN, MASK_ORIGIN);
  draw(new Pen(context, theme), theme.colors);
  const { data } = context.getImageData(0, 0, MASK_SIZE, MASK_SIZE);
  const pixels = [];
  for (let i = 0; i < MASK_SIZE ** 2; i++) {
    if (data[4 * i + 3] > 127) pixels.push([(i % MASK_SIZE) - MASK_ORIGIN, Math.floor(i / MASK_SIZE) - MASK_ORIGIN]);
  }
  return pixels;
}

/** The colours on screen in a box of the field, over a white page, as `[red, green, blue]`. */
function colorsIn(element, left, top, width, height) {
  const { box, scale } = insideOf(element).stage;
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  const source = [left - box.left, top - box.top, width, height].map((length) => length * scale);
  context.drawImage(element.shadowRoot.querySelector('canvas'), ...source, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  return Array.from({ length: width * height }, (_, i) => [...data.slice(4 * i, 4 * i + 3)]);
}

function luminance(color) {
  const [red, green, blue] = color.map((value) =>
    value < 11 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a, b) {
  const [low, high] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (high + 0.05) / (low + 0.05);
}

/** Shows a run in any state, without playing up to it. */
function pose(element, changes) {
  Object.assign(runOf(element).state, changes);
  paint(element);
}

function strip(colors, width, height) {
  const context = Object.assign(document.createElement('canvas'), { width: colors.length * width, height }).getContext(
    '2d',
  );
  colors.forEach((color, index) => {
    context.fillStyle = `rgb(${color})`;
    context.fillRect(index * width, 0, width, height);
  });
  return context.canvas.toDataURL();
}

describe('the art of <the-runner>', () => {
  it('touches wherever the rules call a hit', async () => {
    const { theme } = insideOf(await mount(TAG, { theme: 'day' }));
    const runners = new Map();
    const runnerMask = (gait, step) => {
      const draw = (pen, colors) => drawRadish(pen, colors, poseOf(gait, step));
      if (!runners.has(gait + step)) runners.set(gait + step, new Set(mask(theme, draw).map(String)));
      return runners.get(gait + step);
    };
    const pests = Object.entries({ snail: drawSnail, fly: drawFly }).flatMap(([kind, draw]) =>
      [0, 1].map((step) => ({ kind, pixels: mask(theme, (pen, colors) => draw(pen, colors, step)) })),
    );
    const inputs = [() => ({}), () => ({ duck: true }), (tick) => ({ jump: tick === 9 })];
    const apart = [];
    let hits = 0;
    for (const { kind, pixels } of pests) {
      for (const inputAt of inputs) {
        for (let x = 130; x < 340; x++) {
          const state = rules.create({ difficulty: 'normal' }, 'test');
          state.enemies.push({ kind, x, stage: 'far' });
          while (!state.outcome && state.ticks < 59) rules.step(state, inputAt(state.ticks), []);
          if (!state.outcome) continue;
          hits++;
          const runner = runnerMask(gaitOf(state.player), Math.floor(state.ticks * 0.3) % 9);
          const [dx, dy] = [state.enemies[0].x - 100, ENEMIES[kind].y - GROUND_Y + state.player.lift];
          if (!pixels.some(([x, y]) => runner.has(`${x + dx},${y + dy}`)))
            apart.push(`${kind} at ${dx},${dy} ${gaitOf(state.player)}`);
        }
      }
    }
    expect(hits).to.be.above(1000);
    expect([...new Set(apart)]).to.deep.equal([]);
  });

  it('keeps a ducking runner clear of a fly, leaves and all', async () => {
    const { theme } = insideOf(await mount(TAG, { theme: 'day' }));
    const rows = (draw) => mask(theme, draw).map(([, y]) => y);
    const flyBottom = ENEMIES.fly.y + Math.max(...rows((pen, colors) => drawFly(pen, colors, 0)));
    for (let step = 0; step < 9; step++) {
      const top = GROUND_Y + Math.min(...rows((pen, colors) => drawRadish(pen, colors, poseOf('ducking', step))));
      expect(top, `pose ${step}`).to.be.above(flyBottom);
    }
  });

  it('runs through nine poses in 30 ticks', async () => {
    const element = await mount(TAG);
    element.start();
    const seen = Array.from({ length: 60 }, (_, ticks) => {
      pose(element, { ticks });
      return colorsIn(element, 68, 350, 64, 64).join();
    });
    expect(new Set(seen).size).to.equal(9);
    expect(seen.slice(30).every((picture, ticks) => picture === seen[ticks])).to.equal(true);
  });

  for (const theme of ['day', 'night', 'mono', 'contrast']) {
    it(`shows every piece at 3:1 in ${theme}, by day, at dusk and by night`, async () => {
      const element = await mount(TAG, { theme });
      element.start();
      const enemies = [
        { kind: 'snail', x: 300 },
        { kind: 'fly', x: 500 },
      ];
      const boxes = { runner: [79, 346, 48, 44], snail: [298, 378, 56, 34], fly: [498, 334, 64, 28] };
      const { player } = runOf(element).state;
      for (const score of [0, 305, 310, 315, 320, 325, 330, 335, 340, 400]) {
        pose(element, { ticks: score * 6, enemies: [], player: { ...player, lift: 200, lastLift: 200 } });
        const grounds = Object.values(boxes).map((box) => colorsIn(element, ...box));
        pose(element, { enemies, player });
        Object.entries(boxes).forEach(([name, box], index) => {
          const clear = colorsIn(element, ...box).filter((color, at) => contrast(color, grounds[index][at]) >= 3);
          // An outline alone covers about this much of a piece's box.
          expect(clear.length / grounds[index].length, `${name} at ${score}`).to.be.above(0.15);
        });
      }
    });
  }

  it('turns day to night after 300 points', async () => {
    const element = await mount(TAG, { theme: 'day' });
    element.start();
    const [start, before, dusk, after] = [0, 300, 320, 360].map((score) => {
      pose(element, { ticks: score * 6 });
      return luminance(colorsIn(element, 400, 360, 1, 1)[0]);
    });
    expect(before).to.equal(start);
    expect(dusk).to.be.within(after + 0.05, before - 0.05);
    expect(after).to.be.below(0.05);
  });

  it('holds the scenery still for reduced motion', async () => {
    const element = await mount(TAG);
    element.start();
    const sceneries = () =>
      new Set([0, 500].map((distance) => (pose(element, { distance }), colorsIn(element, 300, 150, 100, 300).join())));
    expect(sceneries().size).to.equal(2);
    insideOf(element).theme.calm = true;
    expect(sceneries().size).to.equal(1);
  });

  it('freezes the last frame, with the hit marked', async () => {
    const element = await mount(TAG, { theme: 'day', style: '--arcade-accent: #00f' });
    element.start();
    framesUntil(element, () => element.screen === 'over');
    frames(60);
    const { x, y } = runOf(element).state.hit;
    expect(colorsIn(element, x, y, 1, 1)).to.deep.equal([[0, 0, 255]]);
    const scene = () => element.shadowRoot.querySelector('canvas').toDataURL();
    const frozen = scene();
    insideOf(element).hud.update();
    frames(60);
    expect(scene() === frozen).to.equal(true);
  });

  it('draws a ghost behind the runner, and leaves it where it fell', async () => {
    const element = await mount(TAG);
    element.start();
    frames(2);
    const draw = (ghost, distance) => {
      const state = { ...runOf(element).state, distance };
      paint(element, { state, ghost });
      return [65, 12].map((x) => colorsIn(element, x, 366, 1, 1).join());
    };
    const [hedge] = draw(undefined, 0);
    const isGhost = (color) => color !== hedge;
    expect(draw({ ...runOf(element).state, distance: 0 }, 0).map(isGhost)).to.deep.equal([true, false]);
    expect(draw(undefined, 60).map(isGhost)).to.deep.equal([false, true]);
  });

  it("plays the page's strips frame by frame, over its background", async () => {
    const colors = [
      [255, 0, 0],
      [0, 255, 0],
      [0, 0, 255],
    ];
    const sizes = { player: [64, 64], snail: [54, 27], fly: [63, 30] };
    const element = await mount(TAG, {
      ...Object.fromEntries(Object.entries(sizes).map(([name, size]) => [`${name}-src`, strip(colors, ...size)])),
      ...Object.fromEntries(Object.keys(sizes).map((name) => [`${name}-frames`, colors.length])),
      'background-src': strip([[9, 9, 9]], 100, 60),
    });
    await until(() => [...Object.keys(sizes), 'background'].every((name) => insideOf(element).pictures.get(name)));
    element.start();
    const enemies = [
      { kind: 'snail', x: 300 },
      { kind: 'fly', x: 500 },
    ];
    const seenAt = (x, y) => {
      const seen = Array.from(
        { length: 40 },
        (_, ticks) => (pose(element, { ticks, enemies }), colorsIn(element, x, y, 1, 1).join()),
      );
      return [...new Set(seen)];
    };
    for (const point of [
      [72, 354],
      [128, 408],
      [327, 396],
      [531, 345],
    ])
      expect(seenAt(...point)).to.deep.equal(colors.map(String));
    expect(seenAt(136, 380)).to.deep.equal(['9,9,9']);
  });
});
