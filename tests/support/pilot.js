/**
 * Takes over a window's animation frames, and plays games through made-up key events, far faster than real time.
 * It uses nothing outside itself, so that a test in Node can send its source to a page.
 */
export function installPilot(window) {
  const FRAME_MS = 1000 / 60;
  /** The longest frame that a game catches up with. */
  const LONG_FRAME_MS = 100;
  const requests = new Map();
  let lastRequest = 0;
  let now = 0;

  window.requestAnimationFrame = (callback) => {
    requests.set(++lastRequest, callback);
    return lastRequest;
  };
  window.cancelAnimationFrame = (request) => requests.delete(request);

  const runOf = (element) => element[Symbol.for('arcade-elements.run')];

  /** Fast forward drops ticks on a slow device, so a busy machine must not look like one. A test's own clock stays. */
  function inNoTime(act) {
    const { performance } = window;
    if (Object.hasOwn(performance, 'now')) return act();
    const time = performance.now();
    performance.now = () => time;
    try {
      act();
    } finally {
      delete performance.now;
    }
  }

  /** Runs `count` animation frames, each `ms` after the last. */
  function frames(count = 1, ms = FRAME_MS) {
    for (let i = 0; i < count; i++) {
      const callbacks = [...requests.values()];
      requests.clear();
      // Binary fractions add up exactly, so that the same play gives the same frames whenever it begins.
      now += Math.ceil(ms * 2 ** 20) / 2 ** 20;
      inNoTime(() => callbacks.forEach((callback) => callback(now)));
    }
  }

  function sendKey(element, type, code) {
    const event = new window.KeyboardEvent(type, { code, bubbles: true, composed: true, cancelable: true });
    element.shadowRoot.querySelector('[role=application]').dispatchEvent(event);
  }

  /** Holds the keys that `choose(run)` gives through each frame, until `done()`. */
  function playUntil(element, choose, done, ms = FRAME_MS) {
    for (let frame = 0; !done(); frame++) {
      if (frame === 20_000 || element.screen !== 'playing') {
        throw new Error(`After ${frame} frames the screen is ${element.screen}, and this does not hold: ${done}`);
      }
      const codes = choose(runOf(element));
      for (const code of codes) for (const type of ['keyup', 'keydown']) sendKey(element, type, code);
      frames(1, ms);
      for (const code of codes) sendKey(element, 'keyup', code);
    }
  }

  /** Runs `play` with nothing reaching the screen, since painting is most of a frame's cost, and then paints once. */
  function unseen(element, play) {
    const context = element.shadowRoot.querySelector('canvas').getContext('2d');
    const painters = ['clearRect', 'drawImage', 'fill', 'fillRect', 'fillText', 'stroke', 'strokeText'];
    for (const name of painters) context[name] = () => undefined;
    try {
      play();
    } finally {
      for (const name of painters) delete context[name];
    }
    frames(1, 0);
  }

  /** The moves of one game, by its driver. Each takes an element, and does nothing that a player could not. */
  function drive(driver) {
    const moves = {
      /** From the menu, the game-over panel or a pause, to play. */
      begin(element) {
        element.start();
        if (element.screen === 'ready') for (const type of ['keydown', 'keyup']) sendKey(element, type, 'Space');
        frames();
      },
      /** Plays until the run has at least one point more. */
      score(element) {
        if (element.screen !== 'playing') moves.begin(element);
        const before = element.score;
        unseen(element, () => playUntil(element, driver.score, () => element.score > before));
      },
      /** Plays until the run is lost. Its panel is not yet on show. */
      lose(element) {
        if (element.screen !== 'playing') moves.begin(element);
        unseen(element, () => playUntil(element, driver.lose, () => element.screen === 'over', LONG_FRAME_MS));
      },
      /** Scores if the run has no point yet, loses, and waits for the game-over panel. */
      async finish(element) {
        if (element.screen !== 'playing') moves.begin(element);
        if (!element.score) moves.score(element);
        moves.lose(element);
        unseen(element, () => frames(10, LONG_FRAME_MS));
        await element.updateComplete;
      },
    };
    return moves;
  }

  /** The share of the canvas's pixels for which `test(red, green, blue, alpha)` holds. */
  function shareOfPixels(element, test) {
    const canvas = element.shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) if (test(data[i], data[i + 1], data[i + 2], data[i + 3])) count++;
    return count / (data.length / 4);
  }

  return {
    frames,
    sendKey,
    playUntil,
    unseen,
    drive,
    runOf,
    shareOfPixels,
    framesWanted: () => requests.size,
    /** What the player has pressed in the run in hand, as its replay records it. */
    inputsOf: (element) => runOf(element).replay().split('.')[7],
  };
}
