import { html, type TemplateResult } from 'lit';
import type { Text } from '../../ui/text.js';
import { isPastGoal, type Listing, type ListName, type Standing } from '../boards/board.js';
import { describeDeadlines, describePeriod } from './dates.js';

type Choose = (choice?: string) => void;

function renderSelect(label: string, choices: ListName[], shown: string | undefined, choose: Choose): TemplateResult {
  const change = ({ target }: Event): void => choose((target as HTMLSelectElement).value);
  return html`<select part="period" aria-label=${label} @change=${change}>
    ${choices.map(({ key, label }) => html`<option value=${key} .selected=${key === shown}>${label}</option>`)}
  </select>`;
}

/** The period on show, and the way to earlier ones. Choosing the present gives `undefined`. */
export function renderPeriod(text: Text, { campaign }: Listing, choose: Choose): unknown {
  if (!campaign || campaign.periodKind === 'all') return '';
  const { period: shown, periods } = campaign;
  if (periods.length < 2) return html`<p class="period" part="period">${describePeriod(text, campaign, campaign)}</p>`;
  const choices = periods.map((one) => ({ key: one.period, label: describePeriod(text, campaign, one) }));
  return renderSelect(text.get('period'), choices, shown, (key) => choose(key === choices[0].key ? undefined : key));
}

/** The way to each of a device's rankings. */
export function renderLists(text: Text, { lists = [], list }: Listing, choose: Choose): unknown {
  return lists.length > 1 ? renderSelect(text.get('ranking'), lists, list, choose) : '';
}

/** The line under the heading: when it ends, what to reach, and the tries left. */
export function renderFacts(text: Text, { campaign, level }: Listing, standing: Standing): TemplateResult {
  const { triesLeft } = standing;
  const isOpen = campaign?.state === 'open';
  const facts = [
    ...(campaign ? describeDeadlines(text, campaign) : [text.get('device')]),
    level && text.get('level', { level }),
    isOpen && campaign.goal && !isPastGoal(standing) && text.get('target', { score: text.score(campaign.goal) }),
  ];
  const tries = isOpen && typeof triesLeft === 'number' && text.get('tries', { tries: triesLeft });
  return html`<p class="facts" part="facts">
    ${facts.map((fact) => (fact ? html`<span>${fact}</span> ` : ''))}${tries ? html`<b part="tries">${tries}</b>` : ''}
  </p>`;
}
