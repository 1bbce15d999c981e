import { hash } from './hash.js';

/** The state of a seeded generator (SFC32). It is plain data, so it lives in a game's state. */
export type Random = [number, number, number, number];

const WARM_UP_DRAWS = 12;

export function createRandom(seed: string): Random {
  const random: Random = [hash(`a${seed}`) | 0, hash(`b${seed}`) | 0, hash(`c${seed}`) | 0, 1];
  for (let i = 0; i < WARM_UP_DRAWS; i++) draw(random);
  return random;
}

/** The next number from 0 up to, but not including, 1. */
export function draw(random: Random): number {
  const [a, b, c, counter] = random;
  const result = (a + b + counter) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (((c << 21) | (c >>> 11)) + result) | 0;
  random[3] = (counter + 1) | 0;
  return (result >>> 0) / 0x100000000;
}

/** A whole number from `min` to `max`, both included. */
export function drawBetween(random: Random, min: number, max: number): number {
  return min + Math.floor(draw(random) * (max - min + 1));
}
