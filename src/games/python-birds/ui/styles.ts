import { css } from 'lit';

export const styles = css`
  canvas {
    background: var(--_panel);
  }
  .menu .title {
    margin-bottom: 0;
  }
  .menu .hints {
    margin-top: auto;
  }
  .tip {
    position: absolute;
    inset: 100% 0 auto;
    display: grid;
    justify-items: center;
    gap: 0.3em;
    padding: 0 4px;
  }
  /* Where a level reaches the top of the box, the sky over the python is still free. */
  @container (aspect-ratio > 1) {
    .tip {
      justify-items: start;
      padding-inline: calc(1cqmin + 6px);
    }
  }
  .tip > .chip,
  .problem {
    display: block;
    overflow-wrap: anywhere;
  }
  .stars {
    display: flex;
    justify-content: center;
    width: 100%;
    font-size: 8cqh;
  }
  .stars .icon {
    display: block;
    stroke-width: 1.8;
  }
  .earned .icon {
    fill: var(--_accent);
  }
  .stars i:not(.earned) {
    opacity: 0.35;
  }
  .mono .earned .icon {
    fill: currentcolor;
  }
  .map {
    gap: 0.4em 2px;
    max-width: 24.5em;
  }
  .row.map button {
    flex-direction: column;
    gap: 0;
    width: 2.9em;
    min-height: 44px;
    padding: 0;
    font-size: 1em;
  }
  /* A ring marks the next level. A fill in the stars' own colour would pass for stars. */
  .row.map .next {
    box-shadow:
      0 0 0 3px var(--_accent),
      0 0 0 5px var(--_ink);
    z-index: 1;
  }
  .tally {
    width: 100%;
  }
  .loading::before {
    content: '';
    width: 1em;
    height: 1em;
    border: 3px solid;
    border-top-color: transparent;
    border-radius: 50%;
  }
  @media (prefers-reduced-motion: no-preference) {
    .loading::before {
      animation: spin 0.9s linear infinite;
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  /* The level of the day has no stars, so only the heading says whether it was won. */
  .over:not(.dialog) .head {
    position: static;
    clip-path: none;
  }
  .map .stars {
    font-size: 0.6em;
  }
  /* In a low element the stars stand in for the heading, but at the end of a world the heading stands in for them. */
  @container (height < 400px) {
    @supports selector(:has(*)) {
      .head:has(+ * > .stars):not(:has(+ * > .tally)),
      .stars:has(+ .tally) {
        display: none;
      }
    }
  }
`;
