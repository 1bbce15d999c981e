// 500 fast balls among 50 blocks: BB Tan's rules, matter-js and planck, on one scene and for the same simulated time.
import Matter from 'matter-js';
import planck from 'planck';
import { createScene, ours, RADIUS, tickMs, timeTick } from './support/balls.js';

const TICKS = 120;
const { Bodies, Body, Composite, Engine } = Matter;
/** The left, right and top walls, as centre, width and height in cells. */
const WALLS = [
  [-1, 6, 2, 16],
  [11, 6, 2, 16],
  [5, -1, 14, 2],
];

const boxesOf = (blocks) => [...WALLS, ...blocks.map(({ column, row }) => [column + 0.5, row + 0.5, 1, 1])];

/** At 40 px a cell, with balls that pass through each other. */
function inMatter({ blocks, balls }, substeps) {
  const engine = Engine.create({ gravity: { x: 0, y: 0 } });
  const bodies = balls.map(({ x, y, vx, vy }) => {
    const lossless = { restitution: 1, friction: 0, frictionAir: 0, frictionStatic: 0, inertia: Infinity };
    const body = Bodies.circle(x * 40, y * 40, RADIUS * 40, { ...lossless, collisionFilter: { group: -1 } });
    Body.setVelocity(body, { x: vx * 40, y: vy * 40 });
    return body;
  });
  const boxes = boxesOf(blocks).map((box) => Bodies.rectangle(...box.map((cells) => cells * 40), { isStatic: true }));
  Composite.add(engine.world, [...boxes, ...bodies]);
  return {
    step() {
      for (let i = 0; i < substeps; i++) Engine.update(engine, tickMs / substeps);
    },
    positions: () => bodies.map(({ position: { x, y } }) => ({ x: x / 40, y: y / 40 })),
  };
}

/** At a metre a cell. Planck sweeps against static bodies by itself. */
function inPlanck({ blocks, balls }) {
  const world = new planck.World();
  const perSecond = 1000 / tickMs;
  for (const [x, y, width, height] of boxesOf(blocks)) {
    world.createBody({ position: { x, y } }).createFixture(new planck.Box(width / 2, height / 2));
  }
  const bodies = balls.map(({ x, y, vx, vy }) => {
    const linearVelocity = { x: vx * perSecond, y: vy * perSecond };
    const body = world.createDynamicBody({ position: { x, y }, linearVelocity, fixedRotation: true });
    body.createFixture(new planck.Circle(RADIUS), { density: 1, restitution: 1, friction: 0, filterGroupIndex: -1 });
    return body;
  });
  return { step: () => world.step(1 / perSecond), positions: () => bodies.map((body) => body.getPosition()) };
}

const scene = createScene(500);
const taken = new Set(scene.blocks.map(({ column, row }) => row * 10 + column));
const isStray = ({ x, y }) => x < 0 || x > 10 || y < 0 || y > 11 || taken.has(Math.floor(y) * 10 + Math.floor(x));

function tunnels({ step, positions }) {
  return Array.from({ length: TICKS }).some(() => (step(), positions().some(isStray)));
}

const substeps = [1, 2, 3, 4, 6, 8].find((count) => !tunnels(inMatter(scene, count))) ?? 8;
const peers = {
  'matter-js, 1 step a tick': () => inMatter(scene, 1),
  [`matter-js, ${substeps} steps a tick`]: () => inMatter(scene, substeps),
  planck: () => inPlanck(scene),
};
const ownMs = timeTick(() => ours(scene), TICKS * 25);
console.log(`bb-tan: ${Math.round(1000 / ownMs)} ticks a second`);
const rowOf = ([name, create]) => {
  const ms = timeTick(() => create().step, TICKS);
  return [
    name,
    { 'ticks a second': Math.round(1000 / ms), 'ours is x': Math.round(ms / ownMs), tunnels: tunnels(create()) },
  ];
};
console.table(Object.fromEntries(Object.entries(peers).map(rowOf)));
