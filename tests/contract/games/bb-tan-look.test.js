import { expect } from '@open-wc/testing';
import '../../../src/games/bb-tan/index.ts';
import { toStage } from '../../../src/games/bb-tan/art/layout.ts';
import { drawScenery } from '../../../src/games/bb-tan/view/scenery.ts';
import { block, setInFlight } from '../../support/bb-tan.js';
import { spy, undoAll } from '../tools.js';
import { frames, framesUntil, framesWanted, runOf, until } from '../../support/element.js';
import { insideOf, mount, paint } from '../../support/inside.js';

async function show(board, attributes = {}) {
  const element = await mount('bb-tan', { seed: 'test', ...attributes });
  element.style.cssText = 'width: 720px; height: 1280px; color: #222';
  element.start();
  Object.assign(runOf(element).state, { blocks: [], powerUps: [], launchpadX: 5.5 }, board);
  await until(() => element.shadowRoot.querySelector('canvas').width >= 720, 'the canvas keeps its old size');
  frames(2);
  return element;
}

/** The relative luminance, over a white page, of each pixel in a square about a point in cells. */
function luminances(element, x, y, side) {
  const { box, scale } = insideOf(element).stage;
  const pixels = Math.max(1, Math.round(side * 60 * scale));
  const [left, top] = [toStage(x) - box.left, toStage(y) - box.top].map((at) => Math.round(at * scale - pixels / 2));
  const { data } = element.shadowRoot.querySelector('canvas').getContext('2d').getImageData(left, top, pixels, pixels);
  return Array.from({ length: pixels * pixels }, (_, pixel) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
      const value = 1 - ((255 - data[pixel * 4 + channel]) * data[pixel * 4 + 3]) / 255 ** 2;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0),
  );
}

const ratio = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** The contrast with `ground` that at least a twentieth of the pixels reach: an outline counts, a speck does not. */
const standsOut = (values, ground) =>
  values.map((value) => ratio(value, ground)).sort((a, b) => b - a)[Math.floor(values.length / 20)];

describe('<bb-tan>: the look', () => {
  afterEach(undoAll);

  for (const theme of ['day', 'night', 'mono', 'contrast']) {
    it(`has pieces at 3:1 and numbers at 4.5:1 in ${theme}`, async () => {
      const element = await show({}, { theme });
      const { state } = runOf(element);
      const cells = Array.from({ length: 48 }, (_, i) => [[0, 2, 7, 9][i % 4], i >> 2]);
      const grounds = cells.map(([column, row]) => median(luminances(element, column + 0.5, row + 0.5, 0.8)));
      const expectAll = (what, side) => {
        paint(element);
        cells.forEach(([column, row], i) => {
          const contrast = standsOut(luminances(element, column + 0.5, row + 0.5, side), grounds[i]);
          expect(contrast, `${what} at ${column}, ${row}`).to.be.at.least(3);
        });
      };
      state.blocks = cells.map(([column, row], i) => block(column, row, i + 1));
      expectAll('a block', 1);
      for (const { column, row, hp } of state.blocks) {
        const fill = median(luminances(element, column + 0.5, row + 0.45, 0.66));
        expect(standsOut(luminances(element, column + 0.5, row + 0.5, 0.4), fill), `the number ${hp}`).to.be.at.least(
          4.5,
        );
      }
      state.blocks = [];
      state.powerUps = cells.map(([column, row], i) => ({ column, row, kind: Object.keys(state.waiting)[i % 5] }));
      expectAll('a power-up', 0.8);
      state.powerUps = [];
      setInFlight(
        runOf(element),
        cells.map(([column, row]) => ({ x: column + 0.5, y: row + 0.5, vx: 0, vy: 0 })),
      );
      for (const active of [{}, { coin: 2 }, { damage: 2 }]) {
        Object.assign(state.active, active);
        expectAll('a ball', 0.3);
      }
    });
  }

  it('flashes a block that is hit, but at most three times a second under any barrage', async () => {
    const element = await show({ blocks: [block(5, 2, 900_000)] }, { theme: 'night', balls: 2000 });
    const { steering } = insideOf(element);
    const brightness = () => median(luminances(element, 5.5, 2.25, 0.1));
    steering.act('fastForward');
    steering.act('launch');
    let last = brightness();
    const rises = [];
    for (let frame = 0; frame < 70; frame++) {
      frames();
      if (brightness() > last + 0.05) rises.push(frame);
      last = brightness();
    }
    expect(rises.length).to.be.at.least(2);
    for (let i = 1; i < rises.length; i++) expect(rises[i] - rises[i - 1]).to.be.at.least(20);
  });

  it('counts a block down no faster than can be read, and ends on its true number', async () => {
    const element = await show({ blocks: [block(5, 2, 900)] }, { balls: 200 });
    const { state } = runOf(element);
    const written = spy(CanvasRenderingContext2D.prototype, 'fillText');
    const numbers = () => [...new Set(written.map(([text]) => +text).filter((number) => number > 600))];
    insideOf(element).steering.act('fastForward');
    insideOf(element).steering.act('launch');
    const hitPoints = new Set();
    for (let frame = 0; frame < 60; frame++) {
      frames();
      hitPoints.add(state.blocks[0].hp);
    }
    expect(hitPoints.size).to.be.above(12);
    expect(numbers().length).to.be.within(2, 12);
    insideOf(element).steering.act('recall');
    framesUntil(element, () => !framesWanted());
    expect(numbers().at(-1)).to.equal(state.blocks.find(({ hp }) => hp > 600).hp);
  });

  it('keeps what drifts by between the walls', async () => {
    const element = await show({}, { theme: 'day' });
    const { scene } = insideOf(element);
    const wall = () => [3.5, 5, 6.5, 12.5].flatMap((row) => luminances(element, -0.1, row, 0.05));
    const before = wall();
    for (let time = 0; time < 250_000; time += 10_000) {
      scene.stage.begin();
      drawScenery(scene, time);
      expect(wall(), `at ${time} ms`).to.eql(before);
    }
  });

  it('keeps the scenery still under reduced motion, and only then', async () => {
    for (const calm of [true, false]) {
      const element = await show({});
      insideOf(element).theme.calm = calm;
      insideOf(element).steering.act('launch');
      frames(2);
      const waves = luminances(element, 1.5, 13, 0.5);
      frames(30);
      expect(luminances(element, 1.5, 13, 0.5).every((value, i) => value === waves[i])).to.equal(calm);
      element.remove();
    }
  });
});
