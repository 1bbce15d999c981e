import { html, type TemplateResult } from 'lit';
import { icon, type Text } from '../../../kit.js';
import { MAX_STARS } from '../rules/index.js';
import type { BirdsContext } from './context.js';
import type { Course } from './course.js';
import { starsLabel } from './wording.js';

const STAR = 'M12 2l3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z';

type Options = Pick<BirdsContext, 'scene' | 'hud'>;

export function renderStars(text: Text, stars: number): TemplateResult {
  const star = (place: number): TemplateResult => html`<i class=${place < stars ? 'earned' : ''}>${icon(STAR)}</i>`;
  return html`<span class="stars" role="img" aria-label=${starsLabel(text, stars)}>${[0, 1, 2].map(star)}</span>`;
}

/** The stars of some levels, by index, out of all that they hold. */
export function tallyOf(text: Text, course: Course, indices: number[]): string {
  const stars = indices.reduce((sum, index) => sum + course.stars(index), 0);
  return starsLabel(text, stars, MAX_STARS * indices.length);
}

/** The focus comes to the next level without scrolling the page, so a map that is too long for its card scrolls here. */
function reveal({ target }: FocusEvent): void {
  const stop = (target as HTMLElement).getBoundingClientRect();
  const card = (target as HTMLElement).closest('.card')!;
  const { bottom, height } = card.getBoundingClientRect();
  if (stop.top + stop.height / 2 > bottom - 8) card.scrollTop += stop.bottom - bottom + height / 3;
}

/** Opens the map of levels, world by world. */
export function openMap({ scene: { text }, hud }: Options, course: Course): void {
  function renderStop(index: number): TemplateResult {
    const stars = course.stars(index);
    const isNext = index === course.index;
    return hud.buttons.button({
      text: 'level',
      content: [text.number(index + 1), renderStars(text, stars)],
      part: 'level',
      look: isNext ? 'first next' : '',
      disabled: !(isNext || !index || stars || course.stars(index - 1)),
      act: () => course.play(index),
    });
  }

  function renderWorld(indices: number[], world: number, worlds: number[][]): TemplateResult {
    const name = html`<p class="world">${text.get('world', { world: world + 1 })} · ${tallyOf(text, course, indices)}</p>`;
    return html`${worlds[1] ? name : ''}<div class="row map" @focusin=${reveal}>${indices.map(renderStop)}</div>`;
  }

  hud.open(
    () => tallyOf(text, course, course.worlds.flat()),
    () => course.worlds.map(renderWorld),
  );
}
