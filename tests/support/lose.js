/**
 * Plays The Runner in a Playwright page or frame: it clicks Play and runs into the first enemy, which always scores.
 * Gives the detail of `game-over`.
 */
export async function loseOneRun(page) {
  const game = page.locator('the-runner');
  await game.locator('[part~=play]').click();
  return game.evaluate(
    (element) => new Promise((resolve) => element.addEventListener('game-over', ({ detail }) => resolve(detail))),
  );
}
