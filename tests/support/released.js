/**
 * The games whose replays and saves people already hold. Each must have a bot, stored replays, a stored save, a scene
 * in the contrast test and every language. A new game needs none of these until it is added here.
 */
export const RELEASED = ['bb-tan', 'blappy-fird', 'earth-chase', 'python-birds', 'the-runner'];
