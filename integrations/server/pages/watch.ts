import { html, render } from 'lit';
import type { EntryReplay } from '../src/admin/views.js';
import type { Api } from './api.js';
import { createDialog } from './dialog.js';
import { formatScore } from './wording.js';

interface Game extends HTMLElement {
  loaded: Promise<void>;
  watch(replay: string): void;
}

/** Plays an entry's run in a dialog, in the game itself. */
export async function watch(api: Api, entry: string, name: string, score: number): Promise<void> {
  const { game: tag, replay } = await api.get<EntryReplay>(`/entries/${entry}/replay`);
  await import(new URL(`cdn/${tag}.js`, location.href).href);
  const game = document.createElement(tag) as Game;
  game.setAttribute('storage', 'none');
  game.setAttribute('muted', '');
  const dialog = createDialog('watched');
  const content = html`<form method="dialog" class="line">
      <h2 id="dialog-title"><bdi>${name}</bdi> · ${formatScore(tag, score)}</h2>
      <button class="button">Close</button>
    </form>
    ${game}`;
  render(content, dialog);
  dialog.showModal();
  await game.loaded;
  game.watch(replay);
  game.focus();
}
