import { toNumber, wholeNumberIn } from '../../../engine/settings.js';
import { cleanSaveText, saveWithBest } from '../../../kit.js';
import { blappyFirdRules } from '../rules/index.js';

const COUNT = wholeNumberIn(0, Number.MAX_SAFE_INTEGER, null);

/** The original game's `highscore.txt` holds one number. Gives that as a save, or `undefined` for any other text. */
export function fromHighscoreFile(text: unknown): string | undefined {
  const written = cleanSaveText(text);
  const score = COUNT.read(written) ?? toNumber(written);
  return score >= 0 ? saveWithBest(blappyFirdRules.game, Math.floor(score)) : undefined;
}
