import { html, nothing, type TemplateResult } from 'lit';
import { COVERS } from '../games/covers.js';
import { ICONS } from '../ui/icons.js';
import { lettering } from '../ui/lettering.js';
import type { Text } from '../ui/text.js';
import { icon } from '../ui/widgets.js';
import { attributeOf, type Game } from './lineup.js';
import type { Standing } from './standing.js';

export interface Tile {
  game: Game;
  text: Text;
  standing: Standing;
  logo?: HTMLImageElement;
  pick(): void;
}

export function titleOf(game: Game): string {
  return attributeOf(game, 'heading') || COVERS[game.localName].title;
}

function renderTitle({ game, logo }: Tile): unknown {
  if (logo) return html`<img src=${logo.src} alt="" />`;
  const title = titleOf(game);
  return (
    (title === COVERS[game.localName].title && lettering(title)) ||
    html`<span class="outlined" dir="auto">${title}</span>`
  );
}

function renderStanding({ game, text, standing: { best, streak } }: Tile): unknown {
  if (!best && !streak) return html`<span class="chip primary">${icon(ICONS.play)}${text.get('play')}</span>`;
  const score = COVERS[game.localName].poster?.formatScore?.(best, text) ?? text.number(best);
  return html`${best ? html`<span class="chip best" part="best">${icon(ICONS.cup)}<small>${text.get('best')}</small> ${score}</span>` : nothing}
    ${
      streak
        ? html`<span class="chip streak" part="streak">${icon(ICONS.flame)}<span class="spoken">${text.get('streak')}</span> ${text.number(streak)}</span>`
        : nothing
    }`;
}

export function renderTile(tile: Tile): TemplateResult {
  return html`<button class="tile" part="tile" data-game=${tile.game.localName} @click=${tile.pick}>
    <canvas aria-hidden="true"></canvas>
    <span class="name" aria-hidden="true">${renderTitle(tile)}</span>
    <span class="spoken">${titleOf(tile.game)}</span>
    <span class="standing">${renderStanding(tile)}</span>
  </button>`;
}
