// The classic model, as plain functions over plain data. The game and the public classes both run on these.
// Lengths are in metres with y up, times in seconds, angles in degrees.
import type { Point } from '../../../engine/geometry.js';
import type { Outcome } from '../../../engine/rules.js';
import { cos, sin } from '../../../engine/trig.js';

export const GRAVITY = 10;

export interface Body extends Point {
  active: boolean;
}

/** A parabola: where it starts, with what velocity, and when. */
export interface Flight extends Point {
  vx: number;
  vy: number;
  time: number;
}

export interface Flyer extends Body {
  /** Null until the bird is launched. */
  flight: Flight | null;
}

export function flightFrom({ x, y }: Point, speed: number, degrees: number, time: number): Flight {
  return { x, y, vx: speed * cos(degrees), vy: speed * sin(degrees), time };
}

/** Before the flight's time, this is its start. */
export function positionAt(flight: Flight, time: number): Point {
  const t = Math.max(0, time - flight.time);
  return { x: flight.x + flight.vx * t, y: flight.y + flight.vy * t - (GRAVITY * t * t) / 2 };
}

export function fly(bird: Flyer, time: number): void {
  if (!bird.active || !bird.flight) return;
  const { x, y } = positionAt(bird.flight, time);
  bird.x = x;
  bird.y = y;
}

export function clashes(a: Body, b: Body, interval: number): boolean {
  return a.active && b.active && Math.abs(a.x - b.x) <= interval && Math.abs(a.y - b.y) <= interval;
}

export function hitsGround(bird: Body): boolean {
  return bird.active && bird.y <= 0;
}

export function nextBird<Bird extends Flyer>(birds: readonly Bird[]): Bird | undefined {
  return birds.find((bird) => !bird.flight);
}

export function outcomeOf(birds: readonly Body[], pigs: readonly Body[]): Outcome {
  if (!pigs.some((pig) => pig.active)) return 'won';
  return birds.some((bird) => bird.active) ? null : 'lost';
}
