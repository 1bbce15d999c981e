/* global pilot -- in the page */

/** Real touches, through Chromium's own input pipeline. Points are `[x, y]` in the window. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const STEPS = 6;

  return {
    /** Puts a finger on each locator, and says where, or with none lifts them all. */
    async touch(...locators) {
      const boxes = await Promise.all(locators.map((locator) => locator.boundingBox()));
      const points = boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
      await send(points.length ? 'touchStart' : 'touchEnd', points);
      return points;
    },

    /** Taps a point with a second finger, while the first stays where it is. */
    async tapBeside(held, [x, y]) {
      await send('touchStart', [held, [x, y]]);
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [{ x, y, id: 1 }] });
    },

    /** Taps a point for each of these times, in ms from the first, however long the page takes over `between`. */
    async tapAt([x, y], times, between) {
      const start = Date.now();
      for (const [index, ms] of times.entries()) {
        if (index) await between?.(index);
        const timestamp = (start + ms) / 1000;
        await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
        await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
        await page.evaluate(() => pilot.layout());
      }
    },

    /** Moves each finger by its own `[from, to]`, all at once. */
    async swipe(...paths) {
      const at = (share) => paths.map(([from, to]) => from.map((start, axis) => start + (to[axis] - start) * share));
      await send('touchStart', at(0));
      for (let step = 1; step <= STEPS; step++) await send('touchMove', at(step / STEPS));
      await send('touchEnd', []);
      await page.evaluate(() => pilot.layout());
    },
  };
}

/** The window position of a point in the game's frame, given as shares of its size. */
export async function pointIn(page, x, y) {
  const box = await page.locator('#game [part~=frame]').boundingBox();
  return [box.x + box.width * x, box.y + box.height * y];
}
