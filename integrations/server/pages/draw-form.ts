// Choosing what to draw, and being asked before it is recorded.
import { html, nothing, type TemplateResult } from 'lit';
import type { Overview } from '../src/admin/views.js';
import { MAX_DRAWN } from '../src/results/limits.js';
import { ask } from './dialog.js';
import { counted, formatScore, people } from './wording.js';

export interface DrawChoice {
  count: number;
  /** Empty for the whole campaign. */
  period: string;
}

function whoTakesPart({ game, goal, confirmEmail }: Overview): string {
  const who = goal ? `reached the goal of ${formatScore(game, goal)}` : 'is on the list';
  return `Everybody who ${who}${confirmEmail ? ' and confirmed their address' : ''} has one chance. Barred players and the winners of earlier draws have none.`;
}

function periodChoice({ editions }: Overview): unknown {
  const listed = editions[0].periods.filter(({ period, players }) => players && period !== 'all');
  if (!listed.length) return nothing;
  return html`<label>Among the players of<select name="period">
    <option value="">The whole campaign</option>${listed.map(({ period }) => html`<option>${period}</option>`)}
  </select></label>`;
}

export function drawForm(
  overview: Overview,
  { isBusy, draw }: { isBusy: boolean; draw(choice: DrawChoice): void },
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    draw({ count: Number(data.get('count')), period: String(data.get('period') ?? '') });
  };
  return html`<form class="card" @submit=${submit}>
    <h2>Draw winners</h2>
    <p class="note">${whoTakesPart(overview)}</p>
    <div class="filters labelled">
      <label>Winners<input name="count" type="number" value="1" min="1" max=${MAX_DRAWN} required></label>
      ${periodChoice(overview)}
    </div>
    <div class="buttons"><button class="button primary" aria-disabled=${isBusy}>Draw</button></div>
  </form>`;
}

export function askAboutDraw({ count, period }: DrawChoice, total: number, overview: Overview): Promise<boolean> {
  const isRunning = overview.state === 'open' && (!period || period === overview.editions[0].periods[0].period);
  const content = html`<p>The draw is among <b>${people(total)}</b>. It is recorded for good, and cannot be made again.</p>
    ${count >= total ? html`<p>There are no more people than prizes, so everybody wins.</p>` : nothing}
    ${isRunning ? html`<p><b>Play is still going on.</b> Whoever enters later is not in this draw.</p>` : nothing}`;
  return ask({ title: `Draw ${counted(Math.min(count, total), 'winner')}?`, content, yes: 'Draw now' });
}
