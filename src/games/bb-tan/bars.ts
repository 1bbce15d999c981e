import { css, html, type TemplateResult } from 'lit';
import { renderPoints, renderScore } from '../../shell/screens/frame.js';
import { renderTargets } from '../../shell/screens/panels.js';
import { icon, roundButton } from '../../shell/screens/widgets.js';
import type { Shell } from '../../shell/shell.js';
import { POWER_UPS } from './art/pieces.js';
import { MULTIPLIERS, type BbTanState, type PowerUpKind } from './rules/state.js';

const ICONS = {
  newGame: 'M12 5v14M5 12h14',
  fastForward: 'm5 6 6 6-6 6m8-12 6 6-6 6',
  recall: 'M12 4v10m-5-5 5 5 5-5M4 19q2-2 4 0t4 0 4 0 4 0',
};

export const barStyles = css`
  .top {
    position: relative;
  }
  .title {
    margin-top: 3cqh;
  }
  .lead {
    gap: 0;
    padding: 0;
  }
  .lead [aria-pressed='true'],
  .chip.active {
    color: var(--_accentText);
    background-color: var(--_accent);
  }
  .status {
    display: grid;
    grid-template: 100% / auto 1fr max(44px, 2.6em);
    align-items: end;
    gap: 6px;
    height: max(56px, 8cqh);
    padding: 0 8px 10px 12px;
    font-size: max(13px, 2cqh);
  }
  .status .score {
    font-size: 1.8em;
  }
  .status .row {
    justify-content: end;
    gap: 2px;
  }
  .status .chip {
    gap: 0.15em;
    padding: 0 0.3em;
    font-size: 1em;
  }
  .chip.waiting {
    border-style: dashed;
  }
`;

/** The multipliers of this round, each as its name and its amount. */
export function activeMultipliers({ text }: Shell, { active }: BbTanState): [PowerUpKind, string][] {
  return MULTIPLIERS.filter((kind) => active[kind] > 1).map((kind) => [kind, `×${text.number(active[kind])}`]);
}

function waitingPowerUps({ text }: Shell, { waiting }: BbTanState): [PowerUpKind, string][] {
  return (Object.keys(waiting) as PowerUpKind[])
    .filter((kind) => waiting[kind])
    .map((kind) => [kind, kind === 'finki' ? '' : `×${text.number(waiting[kind] + (kind === 'extra' ? 0 : 1))}`]);
}

function renderChips({ text }: Shell, when: string, powerUps: [PowerUpKind, string][]): TemplateResult[] {
  return powerUps.map(([kind, amount]) => {
    const name = `${text.get(when)}: ${text.get(kind)} `;
    return html`<p class="chip ${when}"><i class="spoken">${name}</i>${icon(POWER_UPS[kind].icon)}${amount}</p>`;
  });
}

/** A round button that does what the action of the same name does. */
function actionButton(shell: Shell, action: keyof typeof ICONS, pressed?: boolean): TemplateResult {
  return roundButton(shell, action, ICONS[action], () => shell.ui.onAction!(action), pressed);
}

export function renderTopBar(shell: Shell, fastForward: boolean): unknown {
  const { screen } = shell.session;
  if (screen === 'menu' || screen === 'watching') return renderScore(shell);
  if (screen === 'over') return '';
  return [actionButton(shell, 'newGame'), actionButton(shell, 'fastForward', fastForward)];
}

/** The bar keeps its height when it is empty, so that the field never changes size. */
export function renderStatusBar(shell: Shell, state: BbTanState): TemplateResult {
  const { session } = shell;
  if (session.screen === 'menu' || session.screen === 'watching') return html`<div class="status"></div>`;
  return html`<div class="status">
    ${renderPoints(shell)}
    <div class="row">
      ${renderChips(shell, 'waiting', waitingPowerUps(shell, state))}
      ${renderChips(shell, 'active', activeMultipliers(shell, state))}${renderTargets(shell)}
    </div>
    ${session.live && !state.aiming ? actionButton(shell, 'recall') : ''}
  </div>`;
}
