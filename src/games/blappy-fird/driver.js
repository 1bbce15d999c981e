// How the tests play this game. It is not shipped.

/** @type {import('../../../tests/support/drivers.js').Driver} */
export const driver = {
  action: 'hop',
  ready: true,
  reflex: true,
  ghosts: true,
  tap: true,
  score: ({ state: { bird, pillars } }) => {
    const { gapTop } = pillars.find(({ x }) => x > 107);
    return bird.y + 2 * bird.velocity > gapTop + 108 ? ['Space'] : [];
  },
  lose: () => [],
};
