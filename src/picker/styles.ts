import { css } from 'lit';
import { boxStyles } from '../ui/box-styles.js';
import { SHAPE } from './shape.js';

const shapeStyles = css`:host { --_aspect: ${SHAPE.aspect}; --_least: ${SHAPE.minHeight}px; }`;

/** The tiles and every game share one box, so that the page never shifts. */
const layoutStyles = css`
  .frame,
  .probes {
    all: initial;
    font: 700 clamp(15px, 1rem, 22px) / 1.25 var(--arcade-font, ui-rounded, system-ui, sans-serif);
    color: inherit;
    color-scheme: inherit;
    image-rendering: inherit;
    visibility: inherit;
  }
  .frame {
    --_radius: var(--arcade-radius, 16px);
    display: flex;
    flex-direction: column;
    height: 100%;
    direction: ltr;
    -webkit-tap-highlight-color: transparent;
  }
  .frame[dir='rtl'] {
    direction: rtl;
  }
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.6em;
    height: max(60px, 3.75em);
    padding: 0 6px 8px;
  }
  .bar img {
    max-width: 45%;
    height: 85%;
    object-fit: contain;
  }
  #heading {
    display: -webkit-box;
    overflow: hidden;
    font-size: clamp(1.1em, 4cqw, 1.5em);
    line-height: 1.1;
    text-align: start;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .back {
    flex: none;
    outline-offset: -3px !important;
  }
  [dir='rtl'] .back .icon {
    scale: -1 1;
  }
  .body {
    position: relative;
    flex: 1;
  }
  .tiles,
  .notice {
    position: absolute;
    inset: 0;
  }
  ::slotted(*) {
    position: absolute !important;
    inset: 0 !important;
    width: 100% !important;
    height: 100% !important;
    margin: 0 !important;
  }
  /* A low box has no height to spare for a bar over its game. */
  @container (height < 420px) and (width > 420px) {
    .frame:not(.shows-tiles) {
      flex-direction: row;
    }
    .frame:not(.shows-tiles) .bar {
      align-items: start;
      height: auto;
      padding: 4px 6px;
    }
    .back {
      padding: 0;
    }
    .back .label,
    .back + #heading {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  /* Chromium prints the whole page blank when a size container has another height on paper than on screen. */
  @media print {
    .fit,
    .tile {
      container-type: inline-size !important;
    }
  }

  .notice {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 1em;
    padding: 1em;
    border-radius: var(--_radius);
    text-align: center;
    pointer-events: none;
  }
  :is(.shows-loading, .shows-failed) .notice {
    background: #8882;
  }
  .wait i {
    display: block;
    width: 2.6em;
    height: 2.6em;
    margin: 0 auto 0.8em;
    border: 3px solid var(--_ink);
    border-radius: 50%;
    background: var(--_accent);
    animation: bounce 0.4s 12 alternate ease-out;
  }
  @keyframes bounce {
    from {
      scale: 1.2 0.8;
    }
    to {
      translate: 0 -1.6em;
    }
  }

  .spoken,
  .probes {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .probes {
    forced-color-adjust: none;
  }
  .probes i {
    transition: color 1ms;
  }
`;

const tileStyles = css`
  .tiles {
    --_gap: clamp(8px, 2cqmin, 18px);
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--_gap) + 0.2em) var(--_gap);
    padding: 6px 6px calc(6px + 0.2em);
    overflow: hidden auto;
  }
  .frame:not(.shows-tiles) .tiles {
    display: none;
  }
  /* The tiles of a row that is not full grow to fill it. */
  .tile {
    position: relative;
    flex: 1 0 calc(100% / var(--_columns, 3) - var(--_gap));
    min-width: 0;
    min-height: 96px;
    padding: 0;
    overflow: hidden;
    container-type: size;
    background: var(--_sky);
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
  }
  .mono .tile {
    -webkit-backdrop-filter: none;
    backdrop-filter: none;
  }
  .frame .tile:focus-visible,
  .gamepad .tile:focus {
    outline: 3px solid var(--_text);
    outline-offset: 3px;
    box-shadow: 0 0 0 3px var(--_panel);
  }
  canvas,
  .name,
  .standing {
    position: absolute;
    inset: 0;
    /* One unit of the poster. */
    --_unit: min(100cqw / 260, 100cqh / 200);
  }
  canvas {
    width: 100%;
    height: 100%;
    image-rendering: auto;
    transform-origin: bottom;
  }
  @media (hover: hover) and (prefers-reduced-motion: no-preference) {
    canvas {
      transition: scale 0.2s;
    }
    .tile:is(:hover, :focus-visible) canvas {
      scale: 1.05;
    }
  }
  .name {
    display: flex;
    align-items: center;
    justify-content: center;
    height: max(58 * var(--_unit), 100cqh - 165 * var(--_unit));
    padding: 2px 4cqw 0;
    font-size: max(15px, 24 * var(--_unit));
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  .name :is(.lettering, img) {
    width: auto;
    max-width: 100%;
    height: calc(36 * var(--_unit));
    max-height: none;
  }
  .name img {
    height: 85%;
    object-fit: contain;
    filter: drop-shadow(0 0 1px #fff) drop-shadow(0 0 1px #0008);
  }
  .standing {
    display: flex;
    flex-wrap: wrap-reverse;
    align-content: flex-start;
    gap: 2px;
    padding: max(4px, 6 * var(--_unit));
    font-size: clamp(14px, 15 * var(--_unit), 20px);
  }
  .standing .chip {
    gap: 0.25em;
    padding: 0.1em 0.5em;
    font-size: 0.9em;
    white-space: nowrap;
  }
  .standing small {
    font-size: 1em;
    font-weight: 500;
  }
  .standing .icon {
    width: 1.1em;
    height: 1.1em;
  }
  .mono .standing .chip {
    background: var(--_backdrop);
  }
  /* A narrow tile has a cup in place of the word. */
  @container (width >= 180px) {
    .best .icon {
      display: none;
    }
  }
  @container (width < 180px) {
    .best small {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  .standing .chip.primary {
    min-height: 0;
    margin-inline-start: auto;
    font-size: 0.9em;
  }
  .streak {
    margin-inline-start: auto;
  }
  .streak .icon {
    fill: var(--_accent);
    stroke-width: 2;
  }
`;

export const pickerStyles = [shapeStyles, boxStyles, layoutStyles, tileStyles];
