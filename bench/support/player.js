// Runs in the page: a bot plays through key events, in real time.
import { BOTS } from '../../tests/support/bots/index.js';

const KEYS = { hop: 'Space', jump: 'Space', duck: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/** The bot's own time, in ms, which is not the game's. */
window.botMs = 0;

window.play = (game) => {
  const area = game.shadowRoot.querySelector('[role=application]');
  const held = new Set();
  const setKey = (code, down) => {
    if (held.has(code) === down) return;
    held[down ? 'add' : 'delete'](code);
    area.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code, bubbles: true, composed: true }));
  };
  const tap = (code) => [true, false].forEach((down) => setKey(code, down));
  const runOf = () => game[Symbol.for('arcade-elements.run')];
  let bot;

  // An aiming game shoots again as soon as it rests, and any game starts again when it ends.
  const timer = setInterval(() => {
    if (game.screen !== 'playing') {
      game.start();
      bot = runOf().rules.atRest ? undefined : BOTS[game.localName]('bench');
    }
    if (game.screen === 'ready' || runOf().atRest) tap('Space');
  }, 250);

  // The bot moves within the game's own frame, so that it adds no callback.
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (bot && game.screen === 'playing') {
        const start = performance.now();
        const input = bot(runOf()) ?? {};
        window.botMs += performance.now() - start;
        for (const action in KEYS) if (action in runOf().rules.actions) setKey(KEYS[action], !!input[action]);
      }
      callback(now);
    });

  window.stopPlaying = () => {
    clearInterval(timer);
    window.requestAnimationFrame = request;
  };
};
