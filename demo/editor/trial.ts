// The real game, in a dialog over the editor.
import type { PythonBirds } from '../../src/games/python-birds/element.js';
import { shareCode, type Level } from '../../src/games/python-birds/rules/level.js';
import { find } from '../shared/page.js';

const dialog = find<HTMLDialogElement>('#trial');
const stage = find('#game');

dialog.addEventListener('close', () => dialog.open || stage.replaceChildren());
dialog.addEventListener('game-exit', () => dialog.close());

/** Shows the level's menu, and gives the game once it is ready. */
export async function showLevel(level: Level): Promise<PythonBirds> {
  await customElements.whenDefined('python-birds');
  const game = document.createElement('python-birds') as PythonBirds;
  game.setAttribute('level', shareCode(level));
  game.setAttribute('storage', 'none');
  game.toggleAttribute('autofocus');
  stage.replaceChildren(game);
  if (!dialog.open) dialog.showModal();
  await game.loaded;
  return game;
}
