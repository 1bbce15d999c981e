/**
 * Plays The Runner in a Playwright page or frame: it clicks Play and runs into the first enemy, which always scores.
 * Gives the detail of `game-over`.
 */
export async function loseOneRun(page) {
  const game = page.locator('the-runner');
  const run = await game.evaluateHandle((element) => ({
    over: new Promise((resolve) => element.addEventListener('game-over', ({ detail }) => resolve(detail))),
  }));
  await game.locator('[part~=play]').click();
  return run.evaluate(({ over }) => over);
}
