// How the tests play this game. It is not shipped.

/** @type {import('../../../tests/support/drivers.js').Driver} */
export const driver = {
  action: 'launch',
  // The first shot, at the angle that the aim starts with, takes the near pig. Nothing reaches the other.
  attributes: { level: '{"interval":2,"birds":[["red",3,3],["red",3,3],["red",3,3]],"pigs":[[12,7],[60,20]]}' },
  score: ({ atRest }) => (atRest ? ['Space'] : []),
  lose: () => ['Space'],
};
