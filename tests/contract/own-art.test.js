// Every picture that a page may give reaches the canvas.
import { expect } from '@open-wc/testing';
import '../../src/index.ts';
import { isMagenta, MAGENTA_PICTURE } from './tools.js';
import { frames, runOf, shareOfPixels, until } from '../support/element.js';
import { insideOf, mount, paint } from '../support/inside.js';

/** The panels show these. */
const IN_HTML = ['logo-src', 'help-src', 'play-src', 'exit-src'];
const BIRDS = ['red', 'yellow', 'split', 'drill', 'bounce'].map((kind) => [kind, 3, 3]);
const OBSTACLES = ['crate', 'stone', 'bomb', 'spring'].map((kind, index) => [14 + 4 * index, 1, kind]);

/** For each game, a run with one of everything on screen. */
const SHOWCASES = {
  'blappy-fird': { pose: ({ pillars }) => (pillars[0].x = 400) },
  'the-runner': { pose: ({ enemies }) => enemies.push({ kind: 'snail', x: 200 }, { kind: 'fly', x: 300 }) },
  'bb-tan': {
    pose: (state) => (state.powerUps = Object.keys(state.waiting).map((kind, column) => ({ kind, column, row: 3 }))),
    attributes: { 'block-chance': '1' },
  },
  'earth-chase': {
    pose: (state) =>
      (state.powerUps = ['fast', 'slow'].map((kind, index) => ({ kind, angle: 25 + 130 * index, height: 0, age: 99 }))),
  },
  'python-birds': { attributes: { level: JSON.stringify({ birds: BIRDS, pigs: [[10, 1]], obstacles: OBSTACLES }) } },
};

const toName = (attribute) => attribute.slice(0, -4).replace(/-(.)/g, (_, letter) => letter.toUpperCase());

async function showcase(tag) {
  const element = await mount(tag, { theme: 'day', seed: 'a', ...SHOWCASES[tag].attributes });
  element.start();
  // Python Birds slides into its level.
  frames(tag === 'python-birds' ? 30 : 1, 100);
  SHOWCASES[tag].pose?.(runOf(element).state);
  return element;
}

async function give(element, attribute, url) {
  element.setAttribute(attribute, url);
  await until(() => insideOf(element).pictures.get(toName(attribute)), `${attribute} did not load`);
}

/** Frames side by side, each of one colour. */
function strip(colors, width, height) {
  const rects = colors.map(
    (color, index) => `<path d="M${index * width} 0h${width}v${height}h-${width}z" fill="${color}"/>`,
  );
  const size = `width="${colors.length * width}" height="${height}"`;
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${rects.join('')}</svg>`)}`;
}

/** The box round the magenta pixels of the canvas. */
function magentaBox(element) {
  const canvas = element.shadowRoot.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const [xs, ys] = [new Set(), new Set()];
  for (let i = 0; i < data.length / 4; i++) {
    if (!isMagenta(data[4 * i], data[4 * i + 1], data[4 * i + 2], data[4 * i + 3])) continue;
    xs.add(i % canvas.width);
    ys.add(Math.floor(i / canvas.width));
  }
  return { width: xs.size, height: ys.size, bottom: Math.max(...ys) };
}

const isGreen = (red, green, blue) => red < 5 && green > 250 && blue < 5;

describe("a page's own art", () => {
  for (const tag of ['the-runner', 'earth-chase']) {
    it(`<${tag}> shows a wide picture whole, until the page gives its frames`, async () => {
      const element = await showcase(tag);
      const colorsShown = () => (
        paint(element),
        [isGreen, isMagenta].filter((is) => shareOfPixels(element, is)).length
      );
      await give(element, 'player-src', strip(['#0f0', '#f0f'], 64, 64));
      expect(colorsShown()).to.equal(2);
      element.playerFrames = 2;
      expect(colorsShown()).to.equal(1);
    });
  }

  for (const tag of ['the-runner', 'earth-chase']) {
    it(`<${tag}> stands a frame of another shape on the ground, unstretched`, async () => {
      const element = await showcase(tag);
      const boxOf = async (width, height) => {
        await give(element, 'player-src', strip(['#f0f', '#f0f'], width, height));
        paint(element);
        return magentaBox(element);
      };
      element.playerFrames = 2;
      const [square, van] = [await boxOf(64, 64), await boxOf(128, 64)];
      expect(van.width / van.height).to.be.closeTo(2, 0.4);
      expect(van.bottom).to.be.closeTo(square.bottom, 1);
    });
  }

  it('<bb-tan> draws one frame of a strip for the ball', async () => {
    const element = await showcase('bb-tan');
    element.playerFrames = 2;
    await give(element, 'player-src', strip(['#f0f', '#0f0'], 20, 20));
    paint(element);
    expect([shareOfPixels(element, isMagenta) > 0, shareOfPixels(element, isGreen)]).to.eql([true, 0]);
  });

  it('<blappy-fird> repeats a short picture along a pillar, and does not stretch it', async () => {
    const element = await showcase('blappy-fird');
    const dot =
      '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50"><path d="M5 5h40v40H5z" fill="#f0f"/></svg>';
    await give(element, 'pillar-src', `data:image/svg+xml,${encodeURIComponent(dot)}`);
    runOf(element).state.pillars.splice(1);
    paint(element);
    const { width, bottom } = magentaBox(element);
    const { stage } = insideOf(element);
    const x = (450 - stage.box.left) * stage.scale;
    const { data } = stage.canvas.getContext('2d').getImageData(x, 0, 1, bottom + 2);
    const column = Array.from({ length: bottom + 2 }, (_, y) =>
      isMagenta(...data.slice(4 * y, 4 * y + 4)) ? '#' : ' ',
    );
    expect(
      Math.max(
        ...column
          .join('')
          .split(' ')
          .map(({ length }) => length),
      ),
    ).to.be.closeTo(width, 3);
  });

  for (const tag of Object.keys(SHOWCASES)) {
    it(`<${tag}> draws each picture that it takes, a background and a ground among them`, async () => {
      const element = await showcase(tag);
      const attributes = element.constructor.observedAttributes.filter(
        (name) => /(?<!level)-src$/.test(name) && !IN_HTML.includes(name),
      );
      expect(attributes).to.include.members(['background-src', 'ground-src', 'player-src']);
      for (const attribute of attributes) {
        await give(element, attribute, MAGENTA_PICTURE);
        paint(element);
        expect(shareOfPixels(element, isMagenta), attribute).to.be.above(0);
        element.removeAttribute(attribute);
        paint(element);
        expect(shareOfPixels(element, isMagenta), `without ${attribute}`).to.equal(0);
      }
    });
  }

  const STRIPS = [
    ['blappy-fird', 'player-src', [56, 43], (element) => paint(element, { time: 110 })],
    [
      'earth-chase',
      'chaser-src',
      [52, 52],
      (element, { chaser }) => (
        Object.assign(chaser, { angle: 100, facing: 1, velocity: 1, mood: 'chase' }),
        paint(element)
      ),
    ],
    [
      'bb-tan',
      'block-src',
      [60, 60],
      (element, state) => ((state.blocks = [{ column: 4, row: 4, hp: 4, shape: 'square' }]), paint(element)),
    ],
  ];
  for (const [tag, attribute, size, moveOn] of STRIPS) {
    it(`<${tag}> goes through the frames of ${attribute}`, async () => {
      const element = await showcase(tag);
      element.setAttribute(attribute.replace('-src', '-frames'), '2');
      await give(element, attribute, strip(['#0f0', '#f0f'], ...size));
      paint(element);
      expect(shareOfPixels(element, isMagenta)).to.equal(0);
      moveOn(element, runOf(element).state);
      expect(shareOfPixels(element, isMagenta)).to.be.above(0);
    });
  }
});
