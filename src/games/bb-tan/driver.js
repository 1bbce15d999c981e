// How the tests play this game. It is not shipped.

/** @type {import('../../../tests/support/drivers.js').Driver} */
export const driver = {
  action: 'launch',
  attributes: { 'block-chance': '1', 'power-up-chance': '0' },
  score: ({ state }) => (state.aiming ? ['ArrowLeft', 'Space'] : []),
  lose: ({ state }) => (state.aiming ? ['Space'] : ['ArrowDown']),
};
