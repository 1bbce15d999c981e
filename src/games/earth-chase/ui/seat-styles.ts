import { css } from 'lit';
import { PLANET_RADIUS } from '../rules/world.js';
import { HALF, STACKED_ASPECT } from '../view/panes.js';

/** A field unit of a pane that is `--_wide` by `--_high`. */
const UNIT = css`min(var(--_wide) / ${HALF.width}, var(--_high) / ${HALF.height})`;
/** From the foot of a pane up to the foot of its planet. */
const BELOW_PLANET = css`calc(var(--_high) / 2 - ${HALF.centreY - HALF.height / 2 + PLANET_RADIUS} * ${UNIT})`;
/** In field units above the foot of the planet, where it is wide enough for a line of text. */
const LESSON_RISE = 40;

/**
 * Before a match, each player's hints lie low on that player's planet: below its name, and above the rival at its foot.
 * During it, a lesson lies likewise on the runner's. Two narrow panes side by side have small planets, and room beneath.
 */
export const seatStyles = css`
  .seats {
    column-gap: 1em;
  }
  .seat .row {
    gap: 0.2em;
    margin-top: 0.2em;
  }
  .card .who {
    color: inherit;
    text-shadow: none;
    font-size: 0.85em;
  }

  .match .layer {
    --_pads: 0px;
    --_wide: 50cqw;
    --_high: calc(100cqh - var(--_pads));
  }
  .match.with-pads .layer {
    --_pads: calc(clamp(56px, 16cqmin, 84px) + 20px);
  }
  .ready .seats {
    position: absolute;
    inset: 0 0 var(--_pads);
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
    grid-auto-rows: 1fr;
    align-items: end;
    gap: 0;
  }
  .ready .seat {
    padding: 0 4px ${BELOW_PLANET};
  }
  .frame.match .lesson {
    position: absolute;
    bottom: calc(var(--_pads) + ${BELOW_PLANET} + ${LESSON_RISE} * ${UNIT});
    left: 25%;
    width: max-content;
    max-width: calc(${2 * PLANET_RADIUS} * ${UNIT});
    font-size: 0.75em;
    translate: -50%;
  }
  .frame.match.half-2 .lesson {
    left: 75%;
  }
  @container (${STACKED_ASPECT} <= aspect-ratio < 1) {
    .ready .seat {
      padding-bottom: 6px;
    }
    .frame.match .lesson {
      bottom: calc(var(--_pads) + 6px);
      max-width: 48cqw;
    }
  }
  @container (aspect-ratio < ${STACKED_ASPECT}) {
    .match .layer {
      --_wide: 100cqw;
      --_high: calc((100cqh - var(--_pads)) / 2);
    }
    .ready .seats {
      grid-auto-flow: row;
    }
    .frame.match:is(.half-1, .half-2) .lesson {
      left: 50%;
    }
    .frame.half-1 .lesson {
      margin-bottom: var(--_high);
    }
    .ready.match .title {
      opacity: 0;
    }
  }
`;
