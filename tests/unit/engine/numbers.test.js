import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { fromBase64Url, toBase64Url } from '../../../src/engine/base64.ts';
import { clamp, lerp, overlaps, wrap } from '../../../src/engine/geometry.ts';
import { checksum } from '../../../src/engine/hash.ts';
import { createRandom, draw, drawBetween } from '../../../src/engine/random.ts';
import { freshSeed, resolveSeed } from '../../../src/engine/seed.ts';
import { cos, sin } from '../../../src/engine/trig.ts';

const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 1000 });

function draws(seed, count) {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => draw(random));
}

/** Pearson's statistic against equal odds. With 99 degrees of freedom, 99.9% of fair samples are from 59 to 152. */
function assertEven(samples) {
  const counts = Array(100).fill(0);
  for (const sample of samples) counts[sample]++;
  const expected = samples.length / 100;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  assert.ok(statistic > 59 && statistic < 152, `chi-squared is ${statistic}`);
}

describe('trigonometry', () => {
  function assertNearMath(degrees) {
    const radians = ((degrees % 360) * Math.PI) / 180;
    const error = Math.max(Math.abs(sin(degrees) - Math.sin(radians)), Math.abs(cos(degrees) - Math.cos(radians)));
    assert.ok(error < 1e-14, `off by ${error} at ${degrees} degrees`);
  }

  test('is within 1e-14 of Math at every 0.01 degrees, two turns each way', () => {
    for (let step = -72_000; step <= 72_000; step++) assertNearMath(step / 100);
  });

  test('is within 1e-14 of Math at any angle, however large or small', () => {
    check(fc.double({ noNaN: true, noDefaultInfinity: true }), assertNearMath);
    check(fc.integer(), (steps) => assertNearMath(steps / 1e6));
  });

  test('is exact at right angles, and never gives the -0 that JSON would lose', () => {
    const angles = [-360, -270, -180, -90, 0, 90, 180, 270, 360];
    assert.deepEqual(angles.map(sin), [0, 1, 0, -1, 0, 1, 0, -1, 0]);
    assert.deepEqual(angles.map(cos), [1, 0, -1, 0, 1, 0, -1, 0, 1]);
  });
});

describe('random numbers', () => {
  test('follow from the seed, and go on from a state that has been through JSON', () => {
    const random = createRandom('abc');
    const first = [draw(random), draw(random)];
    const copy = JSON.parse(JSON.stringify(random));
    assert.deepEqual([...first, draw(copy), draw(copy)], draws('abc', 4));
  });

  test('are spread evenly from 0 up to 1, and tell nothing of the next', () => {
    const values = draws('abc', 200_000);
    assert.ok(values.every((value) => value >= 0 && value < 1));
    assertEven(values.map((value) => Math.floor(value * 100)));
    const tenth = (index) => Math.floor(values[index] * 10);
    assertEven(Array.from({ length: 100_000 }, (_, pair) => tenth(2 * pair) * 10 + tenth(2 * pair + 1)));
  });

  test('are unrelated from the first draw for seeds that are nearly alike', () => {
    assertEven(Array.from({ length: 20_000 }, (_, day) => Math.floor(draws(`daily-${day}`, 1)[0] * 100)));
  });

  test('between two bounds include both', () => {
    const random = createRandom('abc');
    const values = new Set(Array.from({ length: 500 }, () => drawBetween(random, -2, 2)));
    assert.deepEqual(values, new Set([-2, -1, 0, 1, 2]));
  });
});

describe('seeds', () => {
  test('any but daily stands for itself', () => {
    assert.equal(resolveSeed('daily-2020-02-02', 0), 'daily-2020-02-02');
  });

  test('fresh ones differ', () => {
    assert.equal(new Set(Array.from({ length: 1000 }, freshSeed)).size, 1000);
  });
});

test('geometry', () => {
  assert.deepEqual([clamp(-1, 0, 5), clamp(3, 0, 5), clamp(9, 0, 5)], [0, 3, 5]);
  assert.deepEqual([lerp(10, 20, 0.25), wrap(-10, 360), wrap(720, 360)], [12.5, 350, 0]);
  const box = (left, top) => ({ left, top, right: left + 2, bottom: top + 2 });
  const others = [box(1, 1), box(2, 0), box(-2, 0), box(0, 2), box(0, -2)];
  assert.deepEqual(
    others.map((other) => overlaps(box(0, 0), other)),
    [true, false, false, false, false],
  );
});

test('base64 agrees with Node on any text, and refuses what is not UTF-8', () => {
  check(fc.string({ unit: 'binary' }), (text) => {
    assert.equal(toBase64Url(text), Buffer.from(text).toString('base64url'));
    assert.equal(fromBase64Url(toBase64Url(`.${text}`)), `.${text}`);
  });
  assert.throws(() => fromBase64Url('_w'));
});

test('a checksum has seven characters, and changes with any one character', () => {
  check(fc.string(), fc.string(), (before, after) => {
    assert.match(checksum(before), /^[a-z\d]{7}$/);
    assert.notEqual(checksum(`${before}a${after}`), checksum(`${before}b${after}`));
  });
});
