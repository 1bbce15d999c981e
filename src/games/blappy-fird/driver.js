// How the tests play this game. It is not shipped.

/** @type {import('../../../tests/support/drivers.js').Driver} */
export const driver = {
  action: 'hop',
  ready: true,
  reflex: true,
  ghosts: true,
  tap: true,
  score: ({ state: { bird, pillars, difficulty } }) => {
    const { gapTop } = pillars.find(({ x }) => x > 107);
    const gap = { easy: 200, normal: 170, hard: 160 }[difficulty];
    // The bird is 42 high, and may fall for two ticks before the next frame.
    return bird.y > gapTop + gap - 64 ? ['Space'] : [];
  },
  lose: () => [],
};
