import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createRandom, draw, drawBetween } from '../../../../src/engine/random.ts';
import { MAX_ROUND_TICKS } from '../../../../src/games/bb-tan/rules/index.ts';
import { block, runOn, setInFlight, shoot } from '../../../support/bb-tan.js';

const SHOTS = Number(process.env.BB_TAN_SHOTS ?? 3000);
const RADIUS = 1 / 8;
const SPEED = 0.3;
const ROUNDING = 1e-6;

// The judge shares no geometry with the rules: it measures plain distances to these outlines.
// prettier-ignore
const CORNERS = {
  square: [[0, 0], [1, 0], [1, 1], [0, 1]],
  'top-left': [[0, 0], [1, 0], [0, 1]],
  'top-right': [[0, 0], [1, 0], [1, 1]],
  'bottom-right': [[1, 0], [1, 1], [0, 1]],
  'bottom-left': [[0, 0], [1, 1], [0, 1]],
};
const SHAPES = Object.keys(CORNERS);

/** The nearest point of a block's outline, and the distance to it; 0 from inside. */
function nearestOn({ column, row, shape }, x, y) {
  const corners = CORNERS[shape];
  let nearest = { distance: Infinity };
  let inside = true;
  for (let i = 0; i < corners.length; i++) {
    const [from, to] = [corners[i], corners[(i + 1) % corners.length]];
    const [ex, ey, px, py] = [to[0] - from[0], to[1] - from[1], x - column - from[0], y - row - from[1]];
    const share = Math.max(0, Math.min(1, (px * ex + py * ey) / (ex * ex + ey * ey)));
    const [dx, dy] = [ex * share - px, ey * share - py];
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance < nearest.distance) nearest = { x: x + dx, y: y + dy, distance };
    inside &&= ex * py - ey * px > 0;
  }
  return inside ? { x, y, distance: 0 } : nearest;
}

function clearance(blocks, x, y) {
  let least = Infinity;
  for (const each of blocks) {
    if (Math.abs(each.column + 0.5 - x) > 0.7 || Math.abs(each.row + 0.5 - y) > 0.7) continue;
    least = Math.min(least, nearestOn(each, x, y).distance - RADIUS);
  }
  return least;
}

function drawShot(seed) {
  const random = createRandom(seed);
  const pick = (list) => list[drawBetween(random, 0, list.length - 1)];
  const [density, triangles, strength] = [pick([0.1, 0.33, 0.6, 0.9]), pick([0, 0.2, 1]), pick([2, 30, 1e6])];
  const blocks = [];
  for (let cell = 0; cell < 120; cell++) {
    if (draw(random) >= density) continue;
    const shape = draw(random) < triangles ? pick(SHAPES) : 'square';
    blocks.push(block(cell % 10, Math.floor(cell / 10), drawBetween(random, 1, strength), shape));
  }
  const onGrid = drawBetween(random, 1, 9) + pick([0, 0, 0.5, RADIUS, -RADIUS]);
  const launchpadX = pick([RADIUS, 10 - RADIUS, onGrid, onGrid, RADIUS + draw(random) * (10 - 2 * RADIUS)]);
  // Dead on a corner of the grid, which is also a seam, or just grazing it. No rounded angle is this exact.
  const [dx, dy] = [drawBetween(random, 0, 10) - launchpadX, 13 - RADIUS - drawBetween(random, 1, 12)];
  const atCorner = Math.atan2(dy, dx) + pick([0, 0, 1, -1]) * Math.asin(RADIUS / Math.hypot(dx, dy));
  const atSeam = Math.atan2(dy - RADIUS, dx);
  const radians = pick([atCorner, atSeam, undefined, undefined]);
  const degrees = pick([0, 180, 90, 45, 135, 270, -10, draw(random) * 180, draw(random) * 180, draw(random) * 180]);
  const speed = pick([SPEED, SPEED, SPEED, 0.1, 1, 4, 25]);
  return { blocks, launchpadX, radians, degrees, speed, balls: pick([1, 1, 1, 3]) };
}

function checkBall({ x, y, vx, vy, straight }, blocks, speed) {
  const margin = RADIUS - ROUNDING;
  assert.ok(x > margin && x < 10 - margin && y > margin && y < 13 - margin, 'the ball stays in the field');
  assert.ok(Math.abs(Math.sqrt(vx * vx + vy * vy) / speed - 1) < 1e-9, 'the ball keeps its speed');
  // Back along the way that it came, a radius at a time, so that a jump over a block is caught too.
  for (let back = 0; back <= straight; back += RADIUS / speed) {
    assert.ok(clearance(blocks, x - vx * back, y - vy * back) > -ROUNDING, 'the ball stays out of every block');
  }
}

/** Judges one tick of a lone ball, where it flew straight or bounced at one place. */
function checkHits(before, { x, y, vx, vy, straight }, blocks, hits) {
  if (vx === before.vx && vy === before.vy) {
    if (straight === 1) assert.equal(hits, 0, 'no hit without a bounce');
    return;
  }
  const [atX, atY] = [x - vx * straight, y - vy * straight];
  const gap = Math.hypot(before.x + before.vx * (1 - straight) - atX, before.y + before.vy * (1 - straight) - atY);
  if (gap > 1e-12 || Math.min(atX, 10 - atX, atY) < RADIUS + ROUNDING) return;
  const touched = blocks
    .map((each) => nearestOn(each, atX, atY))
    .filter(({ distance }) => distance < RADIUS + ROUNDING);
  assert.ok(touched.length, 'no bounce off thin air');
  const oneContact = touched.every((point) => Math.hypot(point.x - touched[0].x, point.y - touched[0].y) < 0.01);
  if (oneContact) assert.equal(hits, 1, 'one contact does one hit');
}

function checkShot({ blocks, launchpadX, radians, degrees, speed, balls }) {
  const run = runOn({ blocks, launchpadX }, { balls });
  const { state } = run;
  const pieces = [...state.blocks];
  if (radians === undefined) {
    run.step({ launch: degrees });
    for (const moving of [state.volley, ...state.balls]) {
      Object.assign(moving, { vx: (moving.vx * speed) / SPEED, vy: (moving.vy * speed) / SPEED });
    }
  } else {
    setInFlight(run, [
      { x: launchpadX, y: 13 - RADIUS, vx: Math.cos(radians) * speed, vy: -Math.sin(radians) * speed },
    ]);
  }
  while (!state.aiming) {
    const { score } = state;
    const alone = state.volley.size === 1 && { ...state.balls[0] };
    const standing = [...state.blocks];
    run.step();
    assert.ok(state.volley.ticks <= MAX_ROUND_TICKS, 'the round ends');
    for (const ball of state.balls) checkBall(ball, state.blocks, speed);
    if (!alone || state.aiming) continue;
    checkHits(alone, state.balls[0], standing, state.score - score);
  }
  const damage = blocks.reduce((sum, { hp }, i) => sum + hp - pieces[i].hp, 0);
  assert.equal(state.score, damage, 'each point is one hit on one block');
  assert.ok(
    pieces.every(({ hp }) => hp >= 0),
    'a broken block is hit no more',
  );
}

describe('bb-tan: collisions', () => {
  it(`hold for ${SHOTS} seeded shots over boards, angles and speeds`, () => {
    for (let shot = 0; shot < SHOTS; shot++) {
      try {
        checkShot(drawShot(`shot ${shot}`));
      } catch (error) {
        throw new Error(`Shot ${shot}: ${error.message}`, { cause: error });
      }
    }
  });

  it('treat the seam between two blocks as one flat face, with one hit', () => {
    for (const offset of [0, 1e-15, -1e-12, 1e-7, -0.05]) {
      for (const vx of [0, 0.1, -0.25]) {
        const run = runOn({ blocks: [block(4, 5), block(5, 5)] });
        setInFlight(run, [{ x: 5 + offset - vx / 2, y: 6 + RADIUS + 0.1, vx, vy: -0.2 }]);
        run.step();
        const [ball] = run.state.balls;
        assert.equal(run.score, 1);
        assert.ok(Math.abs(ball.vx - vx) < ROUNDING && Math.abs(ball.vy - 0.2) < ROUNDING);
      }
    }
  });

  it('let no ball through two blocks that touch only at a corner, at any speed', () => {
    for (const speed of [0.2, 1, 3]) {
      const run = runOn({ blocks: [block(4, 5), block(5, 6)] });
      setInFlight(run, [{ x: 4.5, y: 6.5, vx: speed, vy: -speed }]);
      while (!run.score) run.step();
      const [{ vx, vy }] = run.state.balls;
      assert.deepEqual([run.score, vx, vy], [2, -speed, speed]);
    }
  });

  it('send a ball that meets a corner head on straight back', () => {
    const run = runOn({ blocks: [block(4, 5)] });
    setInFlight(run, [{ x: 5.2, y: 6.2, vx: -0.2, vy: -0.2 }]);
    run.step();
    const [{ vx, vy }] = run.state.balls;
    assert.ok(run.score === 1 && Math.abs(vx - 0.2) < 1e-9 && Math.abs(vy - 0.2) < 1e-9);
  });

  it('turn a ball a quarter on the slope of each triangle', () => {
    for (const [shape, vy, side] of [
      ['top-left', -0.3, 1],
      ['top-right', -0.3, -1],
      ['bottom-left', 0.3, 1],
      ['bottom-right', 0.3, -1],
    ]) {
      const run = runOn({ blocks: [block(5, 5, 9, shape)] });
      setInFlight(run, [{ x: 5.5, y: 5.5 - vy * 4, vx: 0, vy }]);
      while (!run.score) run.step();
      assert.ok(Math.abs(run.state.balls[0].vx - side * 0.3) < 1e-9, shape);
    }
  });

  it('bring a level ball down by themselves, long before the round is recalled', () => {
    const run = runOn({ blocks: [block(5, 1, 1, 'top-left')] });
    const types = shoot(run, 90).map(({ type }) => type);
    assert.ok(types.includes('land') && !types.includes('recall'));
    assert.ok(run.tick < 600);
  });
});
