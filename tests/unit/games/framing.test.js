import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as blappy from '../../../src/games/blappy-fird/rules/index.ts';
import { framing as blappyFraming } from '../../../src/games/blappy-fird/view/framing.ts';
import * as runner from '../../../src/games/the-runner/rules/index.ts';
import { Camera, framing as runnerFraming } from '../../../src/games/the-runner/view/camera.ts';

const WIDTHS = [280, 320, 374, 390, 552, 768, 844, 1280, 3440];
const HEIGHTS = [320, 390, 568, 664, 844, 1024, 1440];
const BOXES = WIDTHS.flatMap((width) => HEIGHTS.map((height) => ({ width, height })));

/** The zoom, and the box of the field that is on screen. */
function shoot(framing, { width, height }) {
  const { zoom, left, top } = framing({ width, height, room: { left: 0, top: 0, width, height } });
  return { zoom, left, top, right: left + width / zoom, bottom: top + height / zoom };
}

function runnerWidth(size, difficulty) {
  const box = shoot(runnerFraming, size);
  const { speed } = runner.theRunnerRules.create({ difficulty }, 'any');
  return runner.RUNNER.size * box.zoom * new Camera({ box }, speed).size;
}

test('on an upright phone both heroes start 50 px wide, and the runner 42 in the default box', () => {
  const phone = { width: 390, height: 664 };
  assert.ok(blappy.BIRD.width * shoot(blappyFraming, phone).zoom >= 50);
  for (const difficulty of ['easy', 'normal', 'hard']) {
    assert.ok(runnerWidth(phone, difficulty) >= 50, difficulty);
    for (const width of [358, 390]) assert.ok(runnerWidth({ width, height: 320 }, difficulty) >= 42, difficulty);
  }
});

test("every box shows the bird, the field's height and its far edge", () => {
  for (const size of BOXES) {
    const { left, top, right, bottom } = shoot(blappyFraming, size);
    const margins = [blappy.BIRD.left - 30 - left, -top, right - blappy.FIELD.width, bottom - blappy.FIELD.height];
    assert.ok(Math.min(...margins) > -1e-6, JSON.stringify(size));
  }
});

test("every box shows a whole jump, and a pest for 0.9 s or from the field's edge, at every speed", () => {
  for (const size of BOXES) {
    const box = shoot(runnerFraming, size);
    assert.ok(box.left < 40 && box.top < 200 && box.bottom > runner.GROUND_Y, JSON.stringify(size));
    for (let speed = 2.5; speed <= 40; speed += 0.5) {
      const due = runner.RUNNER.left + runner.RUNNER.size + (speed * 900) / runner.TICK_MS;
      const [x] = new Camera({ box }, speed).locate(Math.min(due, runner.FIELD.width), 0);
      assert.ok(x <= box.right + 1e-6, `${JSON.stringify(size)} at ${speed}`);
    }
  }
});

test('a box of the default shape on a desktop shows just the field', () => {
  for (const [framing, { FIELD }] of [
    [blappyFraming, blappy],
    [runnerFraming, runner],
  ]) {
    const { left, top, right, bottom } = shoot(framing, { width: FIELD.width * 1.25, height: FIELD.height * 1.25 });
    assert.deepEqual([left, top, right, bottom].map(Math.abs), [0, 0, FIELD.width, FIELD.height]);
  }
});
