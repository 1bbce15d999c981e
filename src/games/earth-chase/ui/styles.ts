import { css } from 'lit';

export const styles = css`
  /* A lesson lies over the planet, where nobody runs or jumps. */
  .frame .lesson {
    max-width: 44cqmin;
    margin-bottom: 0;
    font-size: 0.9em;
  }
  .lettering {
    max-height: 16cqh;
  }
  /* The chaser starts at the bottom of the picture, so the controls are shown higher up. */
  .ready .sheet {
    padding-bottom: 21cqh;
  }
  .ready.with-pads .sheet {
    padding-bottom: 34cqh;
  }
  .half ~ .figure:not(.half) {
    display: none;
  }
  .top .chip {
    white-space: nowrap;
  }
  /* One planet leaves the corners free sooner than a field does. */
  @container (min-aspect-ratio: 1.25) {
    .pads {
      position: absolute;
      inset: auto 0 0;
    }
    .pad {
      width: clamp(44px, 13cqw, 84px);
    }
    .ready.with-pads .sheet {
      margin-top: -5cqh;
      padding-bottom: 19cqh;
    }
    .ready.with-pads .lettering {
      width: 38cqw;
    }
  }
  /* Two planets leave no free corner for the touch controls to lie over. */
  .match .pads {
    position: relative;
  }
  /* Each player's hints lie at the foot of that player's pane. view/panes.ts stacks the panes at the same shape. */
  .ready .seats {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
    grid-auto-rows: 1fr;
    align-items: end;
    gap: 0;
  }
  .ready.with-pads .seats {
    bottom: calc(clamp(56px, 16cqmin, 84px) + 20px);
  }
  .ready .seat {
    padding: 0 4px 6px;
  }
  @container (aspect-ratio < 0.72) {
    .ready .seats {
      grid-auto-flow: row;
    }
    .ready.match .title {
      opacity: 0;
    }
  }
  .pad {
    border-bottom: 6px solid var(--_player);
  }
  .pad[data-action^='chaser'] {
    border-bottom-color: var(--_chaser);
  }
  .mono .pad {
    border-bottom-color: var(--_ink);
  }
  .mono .pad[data-action^='chaser'] {
    border-bottom-style: double;
  }
`;
