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
