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
  let bot;
  const frame = () => {
    requestAnimationFrame(frame);
    if (game.screen !== 'playing') {
      game.start();
      if (game.screen === 'ready') tap('Space');
      bot = BOTS[game.localName]('bench');
    }
    const run = game[Symbol.for('arcade-elements.run')];
    // An aiming game shoots again at once, so that something is always in flight.
    if (run.rules.atRest) return run.atRest && tap('Space');
    const start = performance.now();
    const input = bot(run);
    window.botMs += performance.now() - start;
    for (const action in run.rules.actions) if (KEYS[action]) setKey(KEYS[action], !!input[action]);
  };
  frame();
};
