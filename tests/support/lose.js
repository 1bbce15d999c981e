import { lose } from 'arcade-elements/testing';

/**
 * Plays The Runner in a Playwright page or frame: it clicks Play, lets the page's own frames score a point, and then
 * loses at once. Gives the detail of `game-over`.
 */
export async function loseOneRun(page) {
  const game = page.locator('the-runner');
  const run = await game.evaluateHandle((element) => {
    const next = (type) => new Promise((resolve) => element.addEventListener(type, ({ detail }) => resolve(detail)));
    return { scored: next('game-score'), over: next('game-over') };
  });
  await game.locator('[part~=play]').click();
  await run.evaluate(({ scored }) => scored);
  await lose(game);
  return run.evaluate(({ over }) => over);
}
