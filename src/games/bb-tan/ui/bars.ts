import { css, html, type TemplateResult } from 'lit';
import { figure, icon, type Follower, type Hud, type Play, type Screens, type Text } from '../../../kit.js';
import { POWER_UPS } from '../art/pieces.js';
import type { BbTanState, PowerUpKind } from '../rules/state.js';
import { activeMultipliers, waitingPowerUps } from './power-ups.js';
import type { BbTanSteering } from './steering.js';

export const ICONS = {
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
  /* Blocks come from the top, so a lesson keeps to the foot of the field. */
  .frame .lesson {
    margin: auto 0 24cqh;
    font-size: 0.9em;
  }
  .chip.waiting {
    border-style: dashed;
  }

  /* Sideways, the bars stand beside the field, which is 68% as wide as it is high, and leave it the whole height. */
  @container (min-aspect-ratio: 0.9) {
    .frame > * {
      --_side: max(56px, 50cqw - 34cqh);
    }
    .field {
      margin-inline: var(--_side);
    }
    .top,
    .bottom {
      position: absolute;
      inset: 0 max(0px, var(--_side) - 40cqh);
    }
    .frame:not(.menu, .covered) :is(.lead, .corner, .top .tools, .replay) {
      flex-direction: column;
      align-items: start;
    }
    .frame:not(.menu, .covered) .corner {
      flex-direction: column-reverse;
    }
    .menu .sheet {
      gap: 2cqh;
      padding: 0;
    }
    .menu .title {
      margin-top: 0;
    }
    .menu .lettering {
      max-height: 15cqh;
    }
    .menu .primary {
      font-size: 1.15em;
    }
    .replay .chip {
      display: none;
    }
    .status {
      grid-template: 1fr auto / repeat(2, calc(min(var(--_side), 40cqh) - 8px));
      justify-content: space-between;
      justify-items: center;
      height: 100%;
      padding: 0 4px 12px;
      font-size: clamp(11px, var(--_side) / 5, max(15px, 3cqh));
      direction: ltr;
    }
    .status .score {
      grid-area: 2 / 1;
      font-size: min(3em, var(--_side) / 3.2);
    }
    .status .row {
      grid-area: 1 / 1;
      justify-content: center;
    }
    .status .chip {
      flex-wrap: wrap;
      justify-content: center;
    }
    .status button {
      grid-area: 2 / 2;
    }
  }
`;

interface Options {
  text: Text;
  play: Play<BbTanState>;
  hud: Hud;
}

function renderChips(text: Text, when: string, powerUps: [PowerUpKind, string][]): TemplateResult[] {
  return powerUps.map(([kind, amount]) => {
    const name = `${text.get(when)}: ${text.get(kind)} `;
    return html`<p class="chip ${when}"><i class="spoken">${name}</i>${icon(POWER_UPS[kind].icon)}${amount}</p>`;
  });
}

/** Has the status bar show a power-up as soon as it is collected. */
export function followPowerUps(hud: Hud): Follower<BbTanState> {
  return { react: ({ type }, { waiting }) => type in waiting && hud.update() };
}

export function createScreens({ text, play, hud }: Options, steering: BbTanSteering): Screens {
  /** A round button that does what the action of the same name does. */
  const actionButton = (action: keyof typeof ICONS, pressed?: boolean): TemplateResult =>
    hud.buttons.round(action, ICONS[action], () => steering.act(action), pressed);
  const showsOwnRun = (): boolean => play.screen !== 'menu' && play.screen !== 'watching';

  return {
    topBar() {
      if (!showsOwnRun()) return hud.score();
      return play.screen === 'over' ? '' : [actionButton('newGame'), actionButton('fastForward', steering.fastForward)];
    },

    // The bar keeps its height when it is empty, so that the field never changes size.
    statusBar() {
      const { state } = play.shown;
      if (!showsOwnRun()) return html`<div class="status"></div>`;
      return html`<div class="status">
        ${hud.points()}
        <div class="row">
          ${renderChips(text, 'waiting', waitingPowerUps(text, state))}
          ${renderChips(text, 'active', activeMultipliers(text, state))}${hud.targets()}
        </div>
        ${play.live && !state.aiming ? actionButton('recall') : ''}
      </div>`;
    },

    panel: () => ({ figures: figure(text.get('round'), text.number(play.shown.state.round)) }),
  };
}
