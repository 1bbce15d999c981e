import { css, html, type TemplateResult } from 'lit';
import { ICONS } from '../../shell/screens/icons.js';
import { button, card, icon } from '../../shell/screens/widgets.js';
import { keyOf, type Course } from './course.js';
import type { BirdsShell } from './game.js';
import { MAX_STARS } from './rules.js';
import type { LevelChoice } from './rules/level-setting.js';

const STAR = 'M12 3l2.8 5.7 6.2.9-4.5 4.4 1 6.2-5.5-2.9-5.5 2.9 1-6.2L3 9.6l6.2-.9z';
const MAP = 'M3 7l6-2 6 2 6-2v12l-6 2-6-2-6 2zm6-2v12m6-10v12';

export const styles = css`
  .menu .title {
    margin-bottom: 0;
  }
  .menu .hints {
    margin-top: auto;
  }
  .tip {
    position: absolute;
    inset: 100% 0 auto;
    width: fit-content;
    margin: auto;
    font-weight: 500;
  }
  .tip,
  .problem {
    display: block;
    overflow-wrap: anywhere;
  }
  .problem {
    width: 100%;
  }
  .stars {
    display: flex;
    justify-content: center;
    width: 100%;
    font-size: 8cqh;
  }
  .stars .icon {
    display: block;
    stroke-width: 1.8;
  }
  .earned .icon {
    fill: var(--_accent);
    animation: rise 0.5s cubic-bezier(0.2, 4, 0.5, 1);
  }
  .mono .earned .icon {
    fill: currentcolor;
  }
  .map {
    width: min(20em, 100cqw - 3.4em);
    gap: 0.4em 0.2em;
  }
  .map button {
    flex-direction: column;
    gap: 0;
    width: 2.9em;
    padding: 0;
  }
  .map .stars {
    font-size: 0.6em;
  }
  .map .first {
    outline: 3px solid var(--_accent);
  }
  /* In a low element the stars stand in for the heading. */
  @container (height < 400px) {
    .head:has(+ .figures .stars) {
      display: none;
    }
  }
`;

function starsLabel({ text }: BirdsShell, stars: number, total = MAX_STARS): string {
  return text.get('stars', { stars, total });
}

export function renderStars(shell: BirdsShell, stars: number): TemplateResult {
  const star = (place: number): TemplateResult => html`<i class=${place <= stars ? 'earned' : ''}>${icon(STAR)}</i>`;
  return html`<span class="stars" role="img" aria-label=${starsLabel(shell, stars)}>${[1, 2, 3].map(star)}</span>`;
}

/** A level's own name, or else its number. */
export function nameOf({ text }: BirdsShell, { keys }: Course, level: LevelChoice): string {
  if (typeof level === 'number') return text.get('level', { level });
  return level.name || text.get('level', { level: keys.indexOf(keyOf(level)) + 1 || 1 });
}

function renderMap(shell: BirdsShell, course: Course): TemplateResult {
  const { text, dialog } = shell;
  const { levels } = course;
  const stops = levels.map((level, index) =>
    button(shell, {
      text: 'level',
      content: html`<span class="spoken">${nameOf(shell, course, level)}</span>
        <span aria-hidden="true">${text.number(index + 1)}</span>${renderStars(shell, course.stars(index))}`,
      part: 'level',
      look: index === course.index ? 'first' : '',
      disabled: !course.isOpen(index),
      act: () => course.play(index),
    }),
  );
  const stars = levels.reduce<number>((sum, _, index) => sum + course.stars(index), 0);
  const close = button(shell, {
    text: 'close',
    icon: ICONS.close,
    part: 'close',
    look: 'round',
    act: () => dialog.close(),
  });
  return card(starsLabel(shell, stars, MAX_STARS * levels.length), html`<div class="row map">${stops}</div>`, close);
}

export function mapButton(shell: BirdsShell, course: Course): unknown {
  const act = (): void => shell.dialog.open(() => renderMap(shell, course));
  return course.levels[1] && button(shell, { text: 'levels', icon: MAP, part: 'levels', look: 'round', act });
}
