import { css, html, type TemplateResult } from 'lit';
import type { Text } from '../../../kit.js';

/** The score that earns each medal, best first. Each name is also the key of its text. */
const MEDALS = { platinum: 100, gold: 50, silver: 25, bronze: 10 };

export function medalFor(score: number): string | undefined {
  return Object.entries(MEDALS).find(([, least]) => score >= least)?.[0];
}

export function renderMedal(text: Text, score: number): TemplateResult | undefined {
  const medal = medalFor(score);
  if (!medal) return undefined;
  return html`<p class="medal ${medal}">
    <svg viewBox="0 0 40 48" aria-hidden="true">
      <path class="ribbon" d="M7 2h10l3 7 3-7h10L22 22h-4z" /><circle cx="20" cy="31" r="15" />
      <path class="star" d="m20 22 2.7 5.6 6.2.9-4.5 4.3 1.1 6.2-5.5-3-5.5 3 1.1-6.2-4.5-4.3 6.2-.9z" />
    </svg>
    <small>${text.get(medal)}</small>
  </p>`;
}

export const medalStyles = css`
  .medal {
    display: grid;
    justify-items: center;
    fill: var(--_bronze);
    stroke: var(--_ink);
    stroke-width: 2;
  }
  .medal svg {
    height: 2.8em;
  }
  .silver {
    fill: var(--_silver);
  }
  .gold {
    fill: var(--_gold);
  }
  .platinum {
    fill: var(--_platinum);
  }
  .ribbon {
    fill: var(--_scarf);
  }
  .star {
    fill: var(--_light);
    stroke-width: 1.4;
  }
`;
