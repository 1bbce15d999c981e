import { expect } from '@open-wc/testing';
import { FIGURE_INTERVALS, FIGURE_SIZE, FIGURES, HAT } from '../../../src/games/python-birds/art/figures.ts';
import '../../../src/games/python-birds/index.ts';
import { arcOf } from '../../../src/games/python-birds/view/marks.ts';
import { boundsOf } from '../../../src/games/python-birds/view/painter.ts';
import { BIRD_KINDS, MATERIALS } from '../../../src/games/python-birds/rules/kinds.ts';
import { drawLook, LOOKS } from '../../../src/render/looks.ts';
import { Pen } from '../../../src/render/pen.ts';
import { frames, framesUntil, framesWanted, runOf, shareOfPixels, until } from '../../support/element.js';
import { insideOf, mount, paint } from '../../support/inside.js';

const TARGETS = ['pig', ...MATERIALS];
const SIDE = 160;

/** The pixels of a figure over a background, as `[red, green, blue, alpha]`, row by row. */
function pixelsOf(theme, figure, background = 'transparent') {
  const context = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE }).getContext('2d');
  context.translate(SIDE / 2, SIDE / 2);
  FIGURES[figure]?.(new Pen(context, theme), theme.colors);
  context.globalCompositeOperation = 'destination-over';
  for (const color of background === 'transparent' ? [] : [background, '#fff']) {
    context.fillStyle = color;
    context.fillRect(-SIDE, -SIDE, 2 * SIDE, 2 * SIDE);
  }
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  return Array.from({ length: SIDE * SIDE }, (_, index) => data.subarray(4 * index, 4 * index + 4));
}

function contrast(...colors) {
  const linear = (value) => (value < 11 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const [a, b] = colors.map(
    ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue),
  );
  return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}

/** The width of the stones in a shot at level 21: at its start, at most, and once all is still. */
async function film(width, prepare) {
  const element = await mount('python-birds', { level: 21, style: `width: ${width}px` });
  const { stage, input } = insideOf(element);
  prepare?.(insideOf(element));
  element.start();
  framesUntil(element, () => !framesWanted());
  const sizes = [];
  const sprite = stage.sprite.bind(stage);
  stage.sprite = (key, ...rest) => {
    const found = sprite(key, ...rest);
    if (key.startsWith('stone')) sizes.push(found.canvas.width);
    return found;
  };
  input.send({ launch: 21 });
  frames();
  framesUntil(element, () => runOf(element).atRest && !framesWanted());
  return { first: sizes[0], largest: Math.max(...sizes), last: sizes.at(-1) };
}

describe('the look of <python-birds>', () => {
  for (const name of ['day', 'night', 'contrast', 'mono']) {
    it(`in ${name}, a fifth of every piece or more is at 3:1 against each colour of the scenery`, async () => {
      const { theme } = insideOf(await mount('python-birds', { theme: name }));
      for (const figure of [...BIRD_KINDS, ...TARGETS, 'dot']) {
        const area = pixelsOf(theme, figure).filter(([, , , alpha]) => alpha).length;
        for (const behind of ['sky', 'haze', 'hill', 'cloud', 'dusk', 'rock']) {
          const pixels = pixelsOf(theme, figure, theme.colors[behind]);
          const clear = pixels.filter((pixel) => contrast(pixel, pixels[0]) >= 3).length;
          expect(clear / area, `${figure} on ${behind}`).to.be.above(0.2);
        }
      }
    });
  }

  it('draws a bird and a target so that they touch when they clash head on, and only just', async () => {
    const { theme } = insideOf(await mount('python-birds', { theme: 'day' }));
    const reachOf = (figure) => {
      const rows = pixelsOf(theme, figure).flatMap(([, , , alpha], index) =>
        alpha > 127 && Math.abs(Math.floor(index / SIDE) - SIDE / 2) < 25 ? [index % SIDE] : [],
      );
      return { left: SIDE / 2 - Math.min(...rows), right: Math.max(...rows) - SIDE / 2 };
    };
    const interval = FIGURE_SIZE / FIGURE_INTERVALS;
    for (const bird of BIRD_KINDS) {
      for (const target of TARGETS) {
        expect(reachOf(bird).right + reachOf(target).left, `${bird}, ${target}`).to.be.within(interval, 1.6 * interval);
      }
    }
  });

  it('gives each figure a sprite that holds all of it, in any hat', async () => {
    const { theme } = insideOf(await mount('python-birds', { theme: 'day' }));
    for (const figure of Object.keys(FIGURES)) {
      const context = Object.assign(document.createElement('canvas'), { width: 300, height: 300 }).getContext('2d');
      const pen = new Pen(context, theme);
      context.translate(150, 150);
      for (const upset of [false, true]) FIGURES[figure](pen, theme.colors, upset);
      if (BIRD_KINDS.includes(figure)) for (const look in LOOKS) drawLook(pen, theme.colors, look, HAT);
      context.clearRect(...boundsOf(figure));
      expect(context.getImageData(0, 0, 300, 300).data.some(Boolean), figure).to.be.false;
    }
  });

  it('shows more of the arc on easy, and less on hard', () => {
    const dots = ['easy', 'normal', 'hard'].map((level) => arcOf({ kind: 'red', x: 3, y: 6 }, 45, level).length);
    expect(dots).to.eql([32, 9, 3]);
  });

  it('closes in on a shot in a narrow element, and comes back', async () => {
    const { first, largest, last } = await film(340);
    expect(largest).to.be.above(1.4 * first);
    expect(last).to.equal(first);
  });

  it('shows every target twice in a tall box, once close, and leaves under a quarter of its rows plain', async () => {
    const element = await mount('python-birds', { level: 26, theme: 'day', style: 'width: 320px; height: 560px' });
    const { stage } = insideOf(element);
    element.start();
    framesUntil(element, () => !framesWanted());
    const pigs = [];
    const sprite = stage.sprite.bind(stage);
    stage.sprite = (key, ...rest) => {
      const found = sprite(key, ...rest);
      if (key.startsWith('pig')) pigs.push(found.canvas.width);
      return found;
    };
    paint(element);
    expect(pigs).to.have.length(2);
    expect(pigs[0]).to.be.above(1.3 * pigs[1]);

    const { width, height } = stage.canvas;
    const { data } = stage.canvas.getContext('2d').getImageData(0, 0, width, height);
    const rows = Array.from({ length: height }, (_, y) => data.subarray(4 * width * y, 4 * width * (y + 1)));
    const plain = rows.filter((row) => row.every((value, index) => Math.abs(value - row[index % 4]) < 8));
    expect(plain.length / height).to.be.below(0.25);
  });

  it('keeps the camera still in a wide element, and with reduced motion', async () => {
    for (const { first, largest } of [await film(760), await film(340, ({ theme }) => (theme.calm = true))]) {
      expect(largest).to.equal(first);
    }
  });
});

describe('python-birds with a page’s background', () => {
  it('crops the picture’s sky, and keeps what stands on its horizon', async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="200"><path d="M0 180h100v20H0z" fill="#f0f"/></svg>`;
    const element = await mount('python-birds', { 'background-src': `data:image/svg+xml,${encodeURIComponent(svg)}` });
    const isMagenta = (red, green, blue) => red > 240 && green < 20 && blue > 240;
    await until(() => (frames(), shareOfPixels(element, isMagenta) > 0.1), 'the picture’s foot is not drawn');
  });
});
