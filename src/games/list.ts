import { bbTanRules } from './bb-tan/rules/index.js';
import { blappyFirdRules } from './blappy-fird/rules/index.js';
import { earthChaseRules } from './earth-chase/rules/index.js';
import { pythonBirdsRules } from './python-birds/rules/index.js';
import { theRunnerRules } from './the-runner/rules/index.js';

/** The one list of games: the rules of each, by its tag, which is also its folder. It uses no DOM. */
export const GAMES = {
  'blappy-fird': blappyFirdRules,
  'the-runner': theRunnerRules,
  'python-birds': pythonBirdsRules,
  'bb-tan': bbTanRules,
  'earth-chase': earthChaseRules,
};
