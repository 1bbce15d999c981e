// Which games the contract and the host pages run on. Node and browsers both load this file.
const { TEST_TAGS, TEST_FULL } = globalThis.TEST_ENV ?? process.env;

/** The game on which shared code is tested. It has a ready screen, a countdown and ghosts, so it reaches the most. */
export const SAMPLE_GAME = 'blappy-fird';

/** With TEST_TAGS set, as to `bb-tan,the-runner`, only those games are tested. */
export const testedAmong = (tags) => TEST_TAGS?.split(',') ?? tags;

/** Whether a game gets the tests of shared code too. One that was asked for by name does. */
export const getsEveryTest = (tag) => !!(TEST_FULL || TEST_TAGS) || tag === SAMPLE_GAME;

/** Returns the `itShared` for a game. Use that in place of `it` for a test whose outcome no game's own code can change. */
export const itSharedFor = (tag, it) => (getsEveryTest(tag) ? it : () => undefined);
