/**
 * Seeds a window's `Math.random` afresh before each run, so that a test's first run always gets the same seed and the
 * same particles, and so does its second. Until then chance is real, because each page draws an id that must differ
 * from other tabs'. Returns a function that starts the count of runs again.
 *
 * It uses nothing outside itself, so that a test in Node can send its source to a page.
 */
export function seedRuns(window) {
  const { random } = window.Math;
  let runs = 0;
  let state;
  window.Math.random = () => {
    if (state === undefined) return random();
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  window.addEventListener('game-before-start', () => (state = Math.imul(++runs, 2654435761)), true);
  return () => (runs = 0);
}

export const SEED_RUNS = `(${seedRuns})(window)`;
