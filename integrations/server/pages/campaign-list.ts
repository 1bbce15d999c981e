import { html, nothing, type TemplateResult } from 'lit';
import type { Summary } from '../src/admin/views.js';
import { gameOf } from './editor/values.js';

const STATES = { upcoming: 'Not open yet', open: 'Open', closed: 'Closed' };

export const nameOf = ({ title, id, source, game }: Summary): string =>
  title ?? (source === 'example' ? gameOf(game).title : id);

export const stateBadge = ({ state }: Summary): TemplateResult =>
  html`<span class="badge ${state}">${STATES[state]}</span>`;

function tile(board: Summary): TemplateResult {
  return html`<li><a class="card tile" href="#${board.id}">
    <b><bdi>${nameOf(board)}</bdi></b>
    <span class="note">${gameOf(board.game).title} · /play/${board.id}</span>
    <span>${stateBadge(board)}</span>
  </a></li>`;
}

export function campaignList(boards: Summary[]): TemplateResult {
  const from = (source: Summary['source']): Summary[] => boards.filter((board) => board.source === source);
  const tiles = (list: Summary[]) => html`<ul class="tiles">${list.map(tile)}</ul>`;
  const others = (title: string, note: string, list: Summary[]) =>
    list.length
      ? html`<section class="stack"><div><h2>${title}</h2><p class="note">${note}</p></div>${tiles(list)}</section>`
      : nothing;
  const none = html`<p class="card">You have made no campaign yet. A new one starts from an example that you can play at once, and nobody sees it until you save it.</p>`;
  return html`<div class="heading"><h1 tabindex="-1">Campaigns</h1><a class="button primary" href="#/new">New campaign</a></div>
    ${from('editor').length ? tiles(from('editor')) : none}
    ${others('From the boards file', 'These are changed in the file on the server.', from('file'))}
    ${others('Example boards', 'A plain leaderboard for each game, with no prize.', from('example'))}`;
}
