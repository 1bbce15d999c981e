import { GAMES } from '../../src/games/list.ts';

/**
 * How to play a game, for the suites that run against all of them: `driver` in the game's `driver.js`. Space must be a
 * key of `action`, and so must button A of a gamepad. The functions use nothing outside themselves, since they are sent
 * to pages as source.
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
 * @property {boolean} [formatsScore] A score is shown as something other than a plain number, such as a time.
 */

/** @type {Record<string, Driver>} By tag. Node and browsers both load this file. */
export const DRIVERS = {};
for (const tag of Object.keys(GAMES)) DRIVERS[tag] = (await import(`../../src/games/${tag}/driver.js`)).driver;
