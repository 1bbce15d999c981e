import { html, type TemplateResult } from 'lit';
import type { Losses } from '../../run/progress-reset.js';
import type { Text } from '../../ui/text.js';
import type { ResultWording } from '../result-wording.js';

/** Lists what Reset progress would erase, under the question that it asks. */
export function renderLosses(text: Text, wording: ResultWording, losses: Losses): TemplateResult | undefined {
  const { label, bests, run, prize, streak, feats } = losses;
  // The best scores share a line, so that those of every speed leave room for the buttons on a phone.
  const scores = bests.map(({ score, speed }) => `${wording.bestLabel(speed)}: ${wording.best(score)}`).join(' · ');
  const habits = [feats && text.get('feats'), streak && `${text.get('streak')}: ${text.number(streak)}`]
    .filter(Boolean)
    .join(' · ');
  const lines = [label ?? scores, habits, run && text.get('unfinished'), prize && text.get('prize')].filter(Boolean);
  return lines.length ? html`<ul class="losses">${lines.map((line) => html`<li>${line}</li>`)}</ul>` : undefined;
}
