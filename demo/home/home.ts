import type {} from '../../src/index.js';
import { challengeUrl, keepOwnRun } from '../challenge/link.js';

// A game that can show a ghost offers each finished run as a challenge.
document.addEventListener('game-over', ({ target, detail }) => {
  const game = target as HTMLElement;
  if (!('ghost' in game) || !game.closest('.exhibit, arcade-picker')) return;
  const link = Object.assign(document.createElement('a'), { slot: 'over', textContent: 'Challenge a friend' });
  link.href = challengeUrl('challenge/', detail.replay);
  link.addEventListener('click', () => keepOwnRun(detail.replay, detail.replay));
  game.replaceChildren(link);
});
