/**
 * How to play each game, for the suites that run against all of them. Space must be a key of `action`, and so must
 * button A of a gamepad. The functions use nothing outside themselves, since they are sent to pages as source.
 *
 * @typedef {object} Driver
 * @property {string} action The action that Space stands for during play.
 * @property {(run: object) => string[]} score The key codes to press for the next frame, to earn a point soon.
 * @property {(run: object) => string[]} lose The same, to lose soon.
 * @property {Record<string, string>} [attributes] What the element needs for those two to work on any seed.
 * @property {boolean} [ready] A run waits on the ready screen.
 * @property {boolean} [reflex] Time passes by itself, so the game resumes after a countdown.
 * @property {boolean} [ghosts] The element has the `ghost` attribute.
 * @property {boolean} [tap] A click or a tap on the field is `action`.
 */

/** @type {Record<string, Driver>} */
export const DRIVERS = {
  'blappy-fird': {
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
  },
  'the-runner': {
    action: 'jump',
    reflex: true,
    ghosts: true,
    tap: true,
    score: () => [],
    lose: () => [],
  },
  'earth-chase': {
    action: 'jump',
    ready: true,
    reflex: true,
    score: () => [],
    lose: () => [],
  },
  'bb-tan': {
    action: 'launch',
    attributes: { 'block-chance': '1', 'power-up-chance': '0' },
    score: ({ state }) => (state.aiming ? ['ArrowLeft', 'Space'] : []),
    lose: ({ state }) => (state.aiming ? ['Space'] : ['ArrowDown']),
  },
  'python-birds': {
    action: 'launch',
    // The first shot, at the angle that the aim starts with, takes the near pig. Nothing reaches the other.
    attributes: { level: '{"interval":2,"birds":[["red",3,3],["red",3,3],["red",3,3]],"pigs":[[12,7],[60,20]]}' },
    score: ({ atRest }) => (atRest ? ['Space'] : []),
    lose: () => ['Space'],
  },
};
