import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import games from 'virtual:games';
import { gamesOf, type Design } from './design.js';

interface GameChoiceForm {
  design: Design;
  set(name: string, value: string): void;
}

/** A box to tick for each game of an arcade. With all of them ticked the attribute is left out, and one must stay. */
export function gameChoice(form: GameChoiceForm, all: string[]): TemplateResult {
  const chosen = gamesOf(form.design);
  const toggle = (tag: string): void => {
    const next = all.filter((each) => chosen.includes(each) !== (each === tag));
    form.set('games', next.length < all.length ? next.join(' ') : '');
  };
  const box = (tag: string): TemplateResult =>
    html`<label class="tick"><input type="checkbox" .checked=${live(chosen.includes(tag))}
      ?disabled=${chosen.join() === tag} @change=${() => toggle(tag)} />${games.find((game) => game.tag === tag)!.title}</label>`;
  return html`<div class="ticks" id="games" role="group" aria-label="Games" aria-describedby="games-about">${all.map(box)}</div>`;
}
