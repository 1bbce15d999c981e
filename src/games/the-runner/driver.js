// How the tests play this game. It is not shipped.

/** @type {import('../../../tests/support/drivers.js').Driver} */
export const driver = {
  action: 'jump',
  reflex: true,
  ghosts: true,
  tap: true,
  score: () => [],
  lose: () => [],
};
