import { css } from 'lit';
import { PLANET_RADIUS } from '../rules/world.js';
import { HALF, STACKED_ASPECT } from '../view/panes.js';

/** A field unit of a pane that is `--_wide` by `--_high`. */
const UNIT = css`min(var(--_wide) / ${HALF.width}, var(--_high) / ${HALF.height})`;
/** From the foot of a pane up to the foot of its planet. */
const BELOW_PLANET = css`calc(var(--_high) / 2 - ${HALF.centreY - HALF.height / 2 + PLANET_RADIUS} * ${UNIT})`;

/**
 * Before a match, each player's hints lie low on that player's planet: below its name, and above the rival at its foot.
 * Two narrow panes side by side have small planets, and room beneath them.
 */
export const seatStyles = css`
  .ready .seats {
    --_pads: 0px;
    --_wide: 50cqw;
    --_high: calc(100cqh - var(--_pads));
    position: absolute;
    inset: 0 0 var(--_pads);
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
    grid-auto-rows: 1fr;
    align-items: end;
    gap: 0;
  }
  .ready.with-pads .seats {
    --_pads: calc(clamp(56px, 16cqmin, 84px) + 20px);
  }
  .ready .seat {
    padding: 0 4px ${BELOW_PLANET};
  }
  @container (${STACKED_ASPECT} <= aspect-ratio < 1) {
    .ready .seat {
      padding-bottom: 6px;
    }
  }
  @container (aspect-ratio < ${STACKED_ASPECT}) {
    .ready .seats {
      --_wide: 100cqw;
      --_high: calc((100cqh - var(--_pads)) / 2);
      grid-auto-flow: row;
    }
    .ready.match .title {
      opacity: 0;
    }
  }
`;
