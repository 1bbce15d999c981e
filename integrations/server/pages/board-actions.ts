// Closing and deleting a campaign. Each asks first, and gives whether it was done.
import { html } from 'lit';
import type { Summary } from '../src/admin/views.js';
import type { BoardSettings } from '../src/http/editor-routes.js';
import type { Api } from './api.js';
import { nameOf } from './campaign-list.js';
import { delimiter } from './cards.js';
import { ask } from './dialog.js';
import { forgetDrafts } from './editor/draft.js';
import { downloadEntrants } from './leads.js';
import { counted } from './wording.js';

export async function closeCampaign(api: Api, board: Summary): Promise<boolean> {
  const content = html`<p>Nobody can begin another game, and the page says that the campaign has ended. Entries and coupons stay. To open it again, change its last day.</p>`;
  if (!(await ask({ title: `Close “${nameOf(board)}” now?`, content, yes: 'Close the campaign' }))) return false;
  await api.send('POST', '/close');
  return true;
}

export async function deleteCampaign(api: Api, board: Summary): Promise<boolean> {
  const { entrants } = await api.get<BoardSettings>('/settings');
  const exportAll = (): Promise<void> => api.download('/export.csv', { delimiter }, `${board.id}-all.csv`);
  const download =
    (start: () => Promise<void>) =>
    async ({ target }: Event): Promise<void> => {
      const result = (target as Element).parentElement!.lastElementChild!;
      result.textContent = await start().then(
        () => 'Downloaded.',
        (error: Error) => `Nothing was downloaded. ${error.message}`,
      );
    };
  const content = html`<p>This deletes <b>${counted(entrants, 'entrant')}</b> with their details, consents and scores, and the campaign’s coupons, draws and page. It cannot be undone.</p>
    <p class="row">
      <button class="button" @click=${download(exportAll)}>Download the export first</button>
      <button class="button" @click=${download(() => downloadEntrants(api, board.id))}>Download the entrants</button>
      <span role="status"></span>
    </p>`;
  if (!(await ask({ title: `Delete “${nameOf(board)}”?`, content, yes: 'Delete the campaign', isDangerous: true })))
    return false;
  await api.send('DELETE', '');
  forgetDrafts(board.id);
  return true;
}
