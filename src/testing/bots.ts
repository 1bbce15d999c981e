import type { Bot } from '../engine/bot.js';
import type { Rules } from '../engine/rules.js';
import { bbTanBot } from '../games/bb-tan/bot.js';
import { blappyFirdBot } from '../games/blappy-fird/bot.js';
import { earthChaseBot } from '../games/earth-chase/bot.js';
import { pythonBirdsBot } from '../games/python-birds/bot.js';
import { theRunnerBot } from '../games/the-runner/bot.js';
import { createGeneralBot } from './general-bot.js';

/** The games that bring a bot of their own. No game has to. */
const BOTS: Partial<Record<string, Bot>> = {
  'bb-tan': bbTanBot,
  'blappy-fird': blappyFirdBot,
  'earth-chase': earthChaseBot,
  'python-birds': pythonBirdsBot,
  'the-runner': theRunnerBot,
};

export function botFor(rules: Rules): Bot {
  return BOTS[rules.game] ?? createGeneralBot(rules);
}
