import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import { icon } from '../../ui/widgets.js';
import type { Listing, Row } from '../boards/board.js';
import { isTimed } from '../game.js';

const MEDALS = 3;

export interface TableContent {
  text: Text;
  listing: Listing;
  /** A row has a button for each of these that is given. */
  watch?(id: string): void;
  remove?(id: string, click: MouseEvent): void;
}

function renderRow(content: TableContent, { id, rank, name, score }: Row, before?: Row): TemplateResult {
  const { text, listing, watch, remove } = content;
  const isOwn = id === listing.own;
  const shown = name ?? text.get('unnamed');
  const button = (part: string, path: string, act: (id: string, click: MouseEvent) => void): TemplateResult => {
    const label = text.get(`${part}Run`, { name: shown });
    const onClick = (click: MouseEvent): void => act(id, click);
    return html`<button part="button ${part}" title=${label} aria-label=${label} @click=${onClick}>${icon(path)}</button>`;
  };
  const buttons = [watch && button('watch', ICONS.watch, watch), remove && button('remove', ICONS.close, remove)];
  return html`<tr
    part="row ${isOwn ? 'own-row' : ''}"
    class=${before && rank > before.rank + 1 ? 'apart' : ''}
    aria-current=${isOwn ? 'true' : nothing}
  >
    <td class="rank" part="rank"><span class=${rank <= MEDALS ? `medal place-${rank}` : ''}>${text.number(rank)}</span></td>
    <th scope="row" part="name">
      <bdi class=${name === null ? 'quiet' : ''}>${shown}</bdi>
      ${isOwn ? html`<small class="you">${text.get('you')}</small>` : ''}
    </th>
    <td class="points" part="score">${text.score(score)}</td>
    ${watch || remove ? html`<td class="actions">${buttons}</td>` : ''}
  </tr>`;
}

export function renderTable(content: TableContent): TemplateResult {
  const { text, listing, watch, remove } = content;
  const { rows, game } = listing;
  if (!rows.length) return html`<p class="empty quiet">${text.get('empty')}</p>`;
  return html`<div class="rows">
    <table part="table" aria-labelledby="heading">
      <thead>
        <tr>
          <th scope="col" class="rank">${text.get('rank')}</th>
          <th scope="col">${text.get('name')}</th>
          <th scope="col" class="points">${text.get(isTimed(game) ? 'time' : 'score')}</th>
          ${watch || remove ? html`<td></td>` : ''}
        </tr>
      </thead>
      <tbody>
        ${repeat(
          rows,
          ({ id }) => id,
          (row, index) => renderRow(content, row, rows[index - 1]),
        )}
      </tbody>
    </table>
  </div>`;
}
