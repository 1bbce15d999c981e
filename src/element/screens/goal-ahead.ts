import { html } from 'lit';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import { icon } from '../../ui/widgets.js';
import { renderMeter } from './meter.js';

/** How near a run came to a goal that it missed. */
export function renderGoalAhead(text: Text, score: number, goal: number | null): unknown {
  if (!goal || score >= goal) return '';
  const meter = renderMeter(score / goal, `${text.score(score)}/${text.score(goal)}`);
  return html`<p class="feat goal-ahead">${icon(ICONS.prize)}<span>${text.get('goal')}</span> ${meter}</p>`;
}
