import { html, nothing, type TemplateResult } from 'lit';
import { fieldKey } from '../../../src/leaderboard/declared-fields.js';
import type { Overview } from '../src/admin/views.js';
import type { Winner } from '../src/results/winners.js';
import { formatScore } from './wording.js';

/** An address or a phone number speaks for itself, and any other answer needs its question. */
function detailsOf({ fields, account }: Winner, { form }: Overview): TemplateResult[] {
  const answers = Object.entries({ ...fields, ...(account && { account }) }).filter(([, value]) => value);
  const placeOf = (name: string): number =>
    [...form, { name }].findIndex((field) => fieldKey(field.name) === fieldKey(name));
  return answers
    .sort(([a], [b]) => placeOf(a) - placeOf(b))
    .map(([name, value]) => {
      const field = form.at(placeOf(name));
      if (field?.type === 'email' || field?.type === 'tel') return html`<li><bdi>${value}</bdi></li>`;
      return html`<li><small><bdi title=${field?.label ?? nothing}>${field?.label ?? name}</bdi></small> <bdi>${value}</bdi></li>`;
    });
}

function badges({ barred, confirmed }: Winner, { confirmEmail }: Overview): TemplateResult[] {
  const warnings = [barred && 'Barred', confirmEmail && !confirmed && 'Not confirmed'].filter(Boolean);
  return warnings.map((text) => html`<span class="badge warning">${text}</span>`);
}

export function winnerList(winners: Winner[], overview: Overview, watch: (winner: Winner) => void): TemplateResult {
  const item = (winner: Winner): TemplateResult => {
    const { name, run } = winner;
    if (name === null) return html`<li><p class="note">This winner has been erased.</p></li>`;
    const button = html`<span class="score">${run && formatScore(run.game, run.score)}</span>
      <button class="button watch" aria-label="Watch ${name}" @click=${() => watch(winner)}><span>Watch</span></button>`;
    return html`<li>
      <div class="line"><span><b><bdi>${name}</bdi></b> ${badges(winner, overview)}</span>${run ? button : nothing}</div>
      <ul>${detailsOf(winner, overview)}</ul>
    </li>`;
  };
  return html`<ol class="winners">${winners.map(item)}</ol>`;
}
