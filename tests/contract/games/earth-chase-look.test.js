import { expect } from '@open-wc/testing';
import '../../../src/games/earth-chase/index.ts';
import { frames, framesUntil, press, runOf, until } from '../../support/element.js';
import { flipSetting, insideOf, mount } from '../../support/inside.js';

const channels = (color) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

function contrast(...colors) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [a, b] = colors.map((color) => {
    const [red, green, blue] = channels(color).map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

function pixelsOf(element) {
  const canvas = element.shadowRoot.querySelector('canvas');
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
}

/** The middle of the pixels of one colour in each half of the canvas, as shares of that half. */
function findInHalves(element, color, stacked) {
  const { data, width, height } = pixelsOf(element);
  const wanted = channels(color);
  const sums = [0, 1].map(() => ({ x: 0, y: 0, count: 0 }));
  for (let at = 0; at < data.length; at += 4) {
    if (wanted.some((value, channel) => data[at + channel] !== value)) continue;
    const [x, y] = [((at / 4) % width) / width, Math.floor(at / 4 / width) / height];
    const sum = sums[Math.floor(2 * (stacked ? y : x))];
    sum.x += stacked ? x : (2 * x) % 1;
    sum.y += stacked ? (2 * y) % 1 : y;
    sum.count++;
  }
  return sums.map(({ x, y, count }) => ({ x: x / count, y: y / count }));
}

describe('the look of <earth-chase>', () => {
  it('keeps every piece, by its body or its outline, at 3:1 on all that passes behind it', async () => {
    const { theme } = insideOf(await mount('earth-chase'));
    for (const name of ['day', 'night', 'contrast']) {
      const colors = theme.colorsOf(name);
      for (const piece of ['player', 'chaser', 'tree', 'fast', 'slow']) {
        for (const ground of ['sky', 'haze', 'cloud', 'moon']) {
          const ratio = Math.max(contrast(colors[piece], colors[ground]), contrast(colors.ink, colors[ground]));
          expect(ratio, `${piece} on ${ground}, ${name}`).to.be.at.least(3);
        }
      }
    }
  });

  for (const [layout, style] of Object.entries({
    'side by side': 'width: 600px; height: 400px',
    stacked: 'width: 300px; height: 580px',
  })) {
    it(`splits the screen ${layout}, with each player's figure on top of their own planet`, async () => {
      const element = await mount('earth-chase', { players: 2, theme: 'day', style });
      const { colors } = insideOf(element).theme;
      const expectOnTop = (...names) =>
        names.forEach((name, half) => {
          const places = findInHalves(element, colors[name], layout === 'stacked');
          expect(places[half].x, name).to.be.closeTo(0.5, 0.05);
          expect(places[half].y, name).to.be.below(0.4);
          expect(places[1 - half].y, `${name} in the other half`).to.be.above(0.7);
        });
      element.start();
      frames(2);
      expectOnTop('player', 'chaser');
      await press('w');
      runOf(element).state.shieldTicks = 0;
      runOf(element).state.chaser.angle = 0;
      framesUntil(element, () => element.screen === 'over');
      element.start();
      frames(2);
      expectOnTop('chaser', 'player');
    });
  }

  it('turns the sky with the planet, but not under reduced motion', async () => {
    for (const calm of [false, true]) {
      const element = await mount('earth-chase', { theme: 'day', 'chaser-speed': 0 });
      insideOf(element).theme.calm = calm;
      const leftEdge = () => {
        const { data, width } = pixelsOf(element);
        return data.filter((_, at) => (at / 4) % width < width / 5).join();
      };
      element.start();
      await press('d');
      frames(2);
      const before = leftEdge();
      runOf(element).state.runner.angle = 40;
      frames(1);
      expect(leftEdge() === before).to.equal(calm);
      element.remove();
    }
  });

  it('draws the picture of `player-src` for the runner', async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0" fill="#f0f"/></svg>';
    const element = await mount('earth-chase', { 'player-src': `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await until(() => insideOf(element).pictures.get('player'), 'the picture did not load');
    element.start();
    frames(2);
    expect(findInHalves(element, '#ff00ff', true)[0].x).to.be.closeTo(0.5, 0.02);
  });

  it('plays a cue once for a tree ahead and for the chaser, only when cues are on', async () => {
    for (const cues of [false, true]) {
      const element = await mount('earth-chase', { 'chaser-speed': 0 });
      if (cues) await flipSetting(element, 'Sound cues');
      element.start();
      await press('d');
      frames(2);
      const played = [];
      insideOf(element).sound.play = (tones) => played.push(tones);
      const { runner, chaser } = runOf(element).state;
      for (const change of [() => (runner.angle = 40), () => (chaser.angle = 120), () => (chaser.angle = 10)]) {
        const count = played.length;
        change();
        frames(5);
        expect(played.length - count).to.equal(cues ? 1 : 0);
      }
      expect(new Set(played).size).to.equal(played.length);
      element.remove();
    }
  });
});
