import { html, type TemplateResult } from 'lit';
import type { Text } from '../../ui/text.js';
import type { Campaign, Listing, Standing } from '../boards/board.js';
import { describeDeadline, describePeriod } from './wording.js';

/** The period on show, and the way to earlier ones. Choosing the present gives `undefined`. */
export function renderPeriod(text: Text, campaign: Campaign | undefined, choose: (period?: string) => void): unknown {
  if (!campaign || campaign.periodKind === 'all') return '';
  const { period: shown, periods } = campaign;
  if (periods.length < 2) return html`<p class="period" part="period">${describePeriod(text, campaign, campaign)}</p>`;
  const change = ({ target }: Event): void => {
    const { selectedIndex, value } = target as HTMLSelectElement;
    choose(selectedIndex ? value : undefined);
  };
  return html`<select part="period" aria-label=${text.get('period')} @change=${change}>
    ${periods.map(
      (one) =>
        html`<option value=${one.period} .selected=${one.period === shown}>${describePeriod(text, campaign, one)}</option>`,
    )}
  </select>`;
}

/** The line under the heading: when it ends, what to reach, and the tries left. */
export function renderFacts(text: Text, { campaign, level }: Listing, standing: Standing): TemplateResult {
  const { triesLeft, coupon, couponsGone, prizeState } = standing;
  const isPastGoal = coupon || couponsGone || prizeState;
  const isOpen = campaign?.state === 'open';
  const facts = [
    campaign ? describeDeadline(text, campaign) : text.get('device'),
    level && text.get('level', { level }),
    isOpen && campaign.goal && !isPastGoal && text.get('target', { score: text.score(campaign.goal) }),
  ];
  const tries = isOpen && typeof triesLeft === 'number' && text.get('tries', { tries: triesLeft });
  return html`<p class="facts" part="facts">
    ${facts.map((fact) => (fact ? html`<span>${fact}</span> ` : ''))}${tries ? html`<b part="tries">${tries}</b>` : ''}
  </p>`;
}
