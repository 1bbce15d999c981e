const BIRD_LEFT = 207;
const BIRD_HEIGHT = 42;
const PILLAR_WIDTH = 100;
const GAPS = { easy: 200, normal: 170, hard: 160 };
const CLEARANCE = 12;

/** Hops whenever the next tick would take the bird too near the floor of the gap ahead. */
export function createBot() {
  return ({ state: { bird, pillars }, settings }) => {
    const next = pillars.find(({ x }) => x + PILLAR_WIDTH > BIRD_LEFT);
    const floor = next.gapTop + GAPS[settings.difficulty];
    return { hop: bird.y + BIRD_HEIGHT + bird.velocity > floor - CLEARANCE };
  };
}
