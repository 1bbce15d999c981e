import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Resolution } from '../../../src/render/resolution.ts';

const ON_TIME = 1000 / 60;

/** Plays ten seconds' worth of frames on a screen of three pixels a px, and lists the pixel ratios in turn. */
function ratiosOver(resolution, frameMs) {
  const ratios = [Math.min(3, resolution.limit)];
  for (let frame = 0; frame < 600; frame++) {
    resolution.note(frameMs(ratios.at(-1), frame), ratios.at(-1));
    const ratio = Math.min(3, resolution.limit);
    if (ratio !== ratios.at(-1)) ratios.push(ratio);
  }
  return ratios;
}

test('frames on time keep every pixel, at 60 or 120 Hz and through a hitch', () => {
  for (const frameMs of [() => ON_TIME, () => ON_TIME / 2, (_, frame) => (frame % 100 ? ON_TIME : 100)]) {
    assert.deepEqual(ratiosOver(new Resolution(), frameMs), [3]);
  }
});

test('late frames lower the resolution no further than needed, and rest takes it back', () => {
  const resolution = new Resolution();
  assert.deepEqual(
    ratiosOver(resolution, (ratio, frame) => (ratio > 1.5 && frame % 5 === 0 ? 2 : 1) * ON_TIME),
    [3, 2, 1.5],
  );
  resolution.rest();
  assert.equal(resolution.limit, Infinity);
});

test('a 30 Hz screen gets its pixels back, and keeps them in the next run', () => {
  const resolution = new Resolution();
  assert.deepEqual(
    ratiosOver(resolution, () => 2 * ON_TIME),
    [3, 2, 1.5, 1, 3],
  );
  resolution.rest();
  assert.deepEqual(
    ratiosOver(resolution, () => 2 * ON_TIME),
    [3],
  );
});

test('a device that is late even at the lowest step stays there if that helps', () => {
  assert.deepEqual(
    ratiosOver(new Resolution(), (ratio) => 20 + 10 * ratio),
    [3, 2, 1.5, 1],
  );
});
