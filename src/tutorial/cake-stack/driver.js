// How the tests play this game. It is not shipped.

/** @type {import('../../../tests/support/drivers.js').Driver} */
export const driver = {
  action: 'drop',
  reflex: true,
  tap: true,
  score: ({ state: { sliding, cake } }) => (Math.abs(sliding.x - cake[0].x) < 6 ? ['Space'] : []),
  lose: () => ['Space'],
};
