import { lerp } from '../../../engine/geometry.js';
import { RUNNER, type Player } from '../rules/index.js';

/** An ankle: how far ahead of the hip, how high above the ground, and the tilt of its shoe in degrees. */
export type Foot = readonly [ahead: number, up: number, tilt: number];
export type Mood = 'keen' | 'gleeful' | 'wary' | 'dazed';
export type Gait = 'running' | 'ducking' | 'rising' | 'falling';

export interface Pose {
  /** How far the body has sunk, and its lean in degrees. */
  sink: number;
  lean: number;
  /** The far foot, then the near one. */
  feet: readonly Foot[];
  /** The near arm's angle back from straight down. The far arm swings against it. */
  swing: number;
  /** The angle of the leaves from straight up. */
  leaves: number;
  mood: Mood;
}

/** One foot through a stride. */
const STRIDE: Foot[] = [
  [12, 1, -15], // strikes
  [1, 0, 0], // carries
  [-11, 3, 35], // pushes
  [-19, 9, 80], // leaves
  [-19, 15, 115], // kicks up
  [-10, 13, 95], // folds
  [2, 9, 50], // passes
  [14, 11, 0], // lifts
  [19, 7, -30], // reaches
];

/** The far foot is half a stride on, which with nine poses falls between two. */
function farFoot(step: number): Foot {
  const [from, to] = [4, 5].map((ahead) => STRIDE[(step + ahead) % RUNNER.poses]);
  const between = (index: number): number => lerp(from[index], to[index], 0.5);
  return [between(0), between(1), between(2)];
}

export function gaitOf({ lift, velocity, ducking }: Player): Gait {
  if (lift) return velocity < 0 ? 'rising' : 'falling';
  return ducking ? 'ducking' : 'running';
}

/** `step` is which of the nine poses of a stride, for the gaits on the ground. */
export function poseOf(gait: Gait, step: number): Pose {
  const turn = (2 * Math.PI * step) / RUNNER.poses;
  const bounce = Math.cos(2 * turn - 1.4);
  const feet = [farFoot(step), STRIDE[step]];
  const swing = 25 + 55 * Math.cos(turn + 0.5);
  const lowFeet = feet.map(([ahead, up, tilt]): Foot => [ahead - 3, up / 3, tilt / 3]);
  // prettier-ignore
  const poses: Record<Gait, Pose> = {
    running: { sink: 1.5 * bounce - 1.5, lean: 8, feet, swing, leaves: 9 * bounce - 42, mood: 'keen' },
    ducking: { sink: 15.5 + bounce / 2, lean: 16, feet: lowFeet, swing: 80, leaves: 3 * bounce - 112, mood: 'wary' },
    rising: { sink: 0, lean: -4, feet: [[9, 6, 10], [-9, 1, 55]], swing: 85, leaves: -72, mood: 'gleeful' },
    falling: { sink: 0, lean: 4, feet: [[-11, 5, 50], [7, 1, -10]], swing: 140, leaves: -12, mood: 'gleeful' },
  };
  return poses[gait];
}
