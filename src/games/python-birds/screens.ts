import { css, html, type TemplateResult } from 'lit';
import { button, card, closeButton, icon, roundButton } from '../../shell/screens/widgets.js';
import type { Course } from './course.js';
import type { BirdsShell } from './game.js';
import { MAX_STARS } from './rules.js';
import type { LevelChoice } from './rules/level-setting.js';

const STAR = 'M12 2l3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z';
const MAP_ICON = 'M3 7l6-2 6 2 6-2v12l-6 2-6-2-6 2zm6-2v12m6-10v12';

export const styles = css`
  canvas {
    background: var(--_panel);
  }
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
  }
  .tip,
  .problem {
    display: block;
    overflow-wrap: anywhere;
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
  }
  .mono .earned .icon,
  .primary .earned .icon {
    fill: currentcolor;
  }
  .map {
    gap: 0.4em 0.2em;
    max-width: 20em;
  }
  .row.map button {
    flex-direction: column;
    gap: 0;
    width: 2.9em;
    min-height: 44px;
    padding: 0;
    font-size: 1em;
  }
  .map .stars {
    font-size: 0.6em;
  }
  /* In a low element the stars stand in for the heading. */
  @container (height < 400px) {
    .head:has(+ * > .stars) {
      display: none;
    }
  }
`;

export function starsLabel({ text }: BirdsShell, stars: number, total = MAX_STARS): string {
  return text.get('stars', { stars, total });
}

export function renderStars(shell: BirdsShell, stars: number): TemplateResult {
  const star = (place: number): TemplateResult => html`<i class=${place < stars ? 'earned' : ''}>${icon(STAR)}</i>`;
  return html`<span class="stars" role="img" aria-label=${starsLabel(shell, stars)}>${[0, 1, 2].map(star)}</span>`;
}

/** A level's own name, or else its number. */
export function nameOf({ text }: BirdsShell, course: Course, level: LevelChoice): string {
  const number = typeof level === 'number' ? level : course.indexOf(level) + 1 || 1;
  return (level as { name?: string }).name || text.get('level', { level: number });
}

function renderMap(shell: BirdsShell, course: Course): TemplateResult {
  const { text } = shell;
  let total = 0;
  const stops = course.levels.map((_, index) => {
    const stars = course.stars(index);
    const isNext = index === course.index;
    total += stars;
    return button(shell, {
      text: 'level',
      content: [text.number(index + 1), renderStars(shell, stars)],
      part: 'level',
      look: isNext ? 'first primary' : '',
      disabled: !(isNext || !index || stars || course.stars(index - 1)),
      act: () => course.play(index),
    });
  });
  return card(
    starsLabel(shell, total, MAX_STARS * stops.length),
    html`<div class="row map">${stops}</div>`,
    closeButton(shell),
  );
}

export function mapButton(shell: BirdsShell, course: Course): unknown {
  const act = (): void => shell.dialog.open(() => renderMap(shell, course));
  return course.levels[1] && roundButton(shell, 'levels', MAP_ICON, act);
}
