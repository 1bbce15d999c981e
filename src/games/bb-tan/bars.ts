import { css, html, type TemplateResult } from 'lit';
import { renderTargets } from '../../shell/screens/panels.js';
import { button, icon } from '../../shell/screens/widgets.js';
import type { Shell } from '../../shell/shell.js';
import { POWER_UPS } from './art/pieces.js';
import { MULTIPLIERS, type BbTanState, type PowerUpKind } from './rules/state.js';

const ICONS = {
  newGame: 'M12 5.5v13M5.5 12h13',
  fastForward: 'M5 6.5l6 5.5-6 5.5m8-11 6 5.5-6 5.5',
  recall: 'M12 4v10m-5-5 5 5 5-5M4 19q2-2 4 0t4 0 4 0 4 0',
};

export const barStyles = css`
  .top {
    position: relative;
  }
  .lead {
    flex-wrap: nowrap;
    gap: 0;
    padding: 0;
  }
  .lead .chip {
    margin-left: 4px;
  }
  .lead [aria-pressed='true'] {
    color: var(--_accentText);
    background-color: var(--_accent);
  }
  .status {
    display: flex;
    align-items: center;
    gap: 6px;
    height: max(56px, 8cqh);
    padding: 0 8px 8px 12px;
    font-size: max(13px, 2cqh);
  }
  .status button {
    flex: none;
    font-size: 1.25em;
  }
  .status .score {
    font-size: 2.2em;
  }
  .chips {
    display: grid;
    flex: 1;
    gap: 2px;
    justify-items: end;
    min-width: 0;
  }
  .chips > div {
    display: flex;
    gap: 2px;
  }
  .status .chip {
    gap: 0.1em;
    padding: 0.1em 0.4em;
    font-size: 1em;
    white-space: nowrap;
  }
  .status .icon {
    width: 1.2em;
    height: 1.2em;
  }
  .chip.active {
    color: var(--_accentText);
    background: var(--_accent);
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
function actionButton(shell: Shell, action: keyof typeof ICONS, part: string, more?: object): TemplateResult {
  const act = (): void => shell.ui.onAction!(action);
  return button(shell, { text: action, icon: ICONS[action], part, look: 'round', act, ...more });
}

export function renderTopBar(shell: Shell, fastForward: boolean): unknown {
  const { screen } = shell.session;
  if (screen === 'menu') return renderTargets(shell);
  if (screen === 'over' || screen === 'watching') return '';
  return [
    actionButton(shell, 'newGame', 'new-game'),
    actionButton(shell, 'fastForward', 'fast-forward', { pressed: fastForward }),
  ];
}

/** The bar keeps its height when it is empty, so that the field never changes size. */
export function renderStatusBar(shell: Shell, state: BbTanState): TemplateResult {
  const { text, session } = shell;
  if (session.screen === 'menu') return html`<div class="status"></div>`;
  return html`<div class="status">
    <p class="score outlined" part="score"><span class="spoken">${text.get('score')} </span>${text.score(state.score)}</p>
    <div class="chips">
      <div>${renderChips(shell, 'waiting', waitingPowerUps(shell, state))}</div>
      <div>${renderChips(shell, 'active', activeMultipliers(shell, state))}${renderTargets(shell)}</div>
    </div>
    ${actionButton(shell, 'recall', 'recall', { disabled: state.aiming || !session.live })}
  </div>`;
}
