import { css } from 'lit';

/** The family's look: panels, buttons, keys and titles. */
export const widgetStyles = css`
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.6em 0.3em;
  }
  .icon {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    fill: none;
    stroke: currentcolor;
    stroke-width: 2.6;
    pointer-events: none;
  }
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  button,
  .card,
  .chip {
    border: max(2px, 0.14em) solid var(--_ink);
    border-radius: var(--_radius);
    color: var(--_text);
    background: var(--_panel);
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    min-width: max(44px, 2.6em);
    min-height: max(44px, 2.6em);
    padding: 0 0.8em;
    box-shadow: 0 0.2em var(--_ink);
    font: inherit;
    cursor: pointer;
    pointer-events: auto;
  }
  button:enabled:hover {
    filter: brightness(1.06);
  }
  button:enabled:active {
    translate: 0 0.15em;
    box-shadow: 0 0.05em var(--_ink);
  }
  button:disabled {
    opacity: 0.5;
  }
  button:focus-visible,
  .gamepad button:focus {
    outline: 3px solid var(--_text);
    outline-offset: 2px;
    box-shadow: 0 0 0 7px var(--_panel);
  }
  .primary,
  .figure.new,
  .switch[aria-pressed='true']::after {
    color: var(--_accentText);
    background-color: var(--_accent);
  }
  .primary:not(.round) {
    min-height: max(44px, 2.3em);
    font-size: 1.15em;
  }
  .sheet .primary {
    padding: 0 1.1em 0 0.85em;
    font-size: 1.45em;
  }
  .round {
    padding: 0;
  }

  /* A button in a bar is 44 px to the finger and a little smaller to the eye. */
  .top button:is(.round, .square) {
    padding: 0;
    flex: none;
    width: clamp(44px, 8cqmin, 60px);
    min-width: 0;
    height: clamp(44px, 8cqmin, 60px);
    min-height: 0;
    border: 4px solid transparent;
    border-radius: calc(var(--_radius) + 1px);
    background-clip: padding-box;
    box-shadow: inset 0 0 0 2px var(--_ink);
    outline-offset: -3px;
    font-size: clamp(15px, 2.7cqmin, 20px);
  }

  .card {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    min-width: min(100%, 14em);
    max-width: min(100%, 26em);
    padding: 0.6em min(0.9em, 3cqw) 0.9em;
    overflow: auto;
    border-radius: calc(var(--_radius) * 1.4);
    box-shadow: 0 0.3em var(--_ink);
    pointer-events: auto;
    animation: rise 0.25s cubic-bezier(0.2, 1.5, 0.5, 1);
  }
  .mono :is(.card, button, .chip) {
    box-shadow: none;
    -webkit-backdrop-filter: blur(20px);
    backdrop-filter: blur(20px);
  }
  .card,
  .title {
    overflow-wrap: anywhere;
  }
  .head {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  #heading {
    flex: 1;
    font-size: 1.45em;
  }
  #heading:not(:last-child) {
    text-align: start;
  }
  .figure {
    display: grid;
    flex: 1;
    min-width: max-content;
    padding: 0.35em 0.7em 0.2em;
    border-radius: calc(var(--_radius) * 0.8);
    background: #8882;
  }
  .figure b {
    font-size: 1.9em;
    line-height: 1.15;
  }
  ::slotted(*) {
    font-weight: 500;
    user-select: text;
    -webkit-user-select: text;
  }

  .menu ::slotted(*) {
    pointer-events: auto;
  }

  .list {
    display: grid;
    min-width: min(17em, 100cqw - 3.5em);
    margin-top: -0.5em;
  }
  .line,
  button.line:enabled {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.2em;
    border: 0;
    border-bottom: 1px solid #8885;
    border-radius: 0;
    box-shadow: none;
    outline-offset: -3px;
    text-align: start;
  }
  .line > span {
    flex: 1;
  }
  .line button {
    padding: 0;
    box-shadow: none;
  }
  .line small {
    display: block;
  }
  output {
    min-width: 3em;
    text-align: center;
  }
  .switch::after {
    content: '';
    flex: none;
    width: 2.8em;
    height: 1.4em;
    margin-inline-start: auto;
    border: 2px solid;
    border-radius: 1em;
    background: radial-gradient(circle, currentcolor 0.45em, transparent 0.5em) left / 1.4em no-repeat;
    forced-color-adjust: none;
  }
  .switch[aria-pressed='true']::after {
    background-position: right;
  }

  .chip {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.25em 0.65em;
    font-size: 0.85em;
  }
  .chip > span {
    display: flex;
    gap: 0.2em;
  }
  .hints {
    gap: 0.3em;
  }
  .card .chip {
    padding-block: 0;
    border: 0;
  }
  kbd {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-width: 1.7em;
    min-height: 1.7em;
    padding: 0 0.35em;
    border: solid;
    border-width: 1px 1px 3px;
    border-radius: 0.4em;
    font: inherit;
    font-size: 0.9em;
  }
  .touch kbd {
    padding: 0;
    border: 0;
    font-size: 1.1em;
  }

  .title {
    min-height: 0;
    margin-bottom: auto;
    font-size: min(10cqw, 12cqh);
    line-height: 1.1;
  }
  .lettering {
    display: block;
    width: 84cqw;
    max-width: 84cqw;
    max-height: 20cqh;
    rotate: -2deg;
    fill: none;
    stroke: var(--_ink);
    stroke-width: 4.7;
  }
  .lettering .under {
    translate: 0 1px;
  }
  .lettering :is(.first, .rest) {
    stroke: var(--_accent);
    stroke-width: 2.7;
  }
  /* An accent that is dark would be lost in the ink, and so gets a light rim. */
  .lettering .rim {
    stroke: var(--_accentText);
    stroke-width: 3.5;
  }
  .lettering .first {
    stroke: var(--_light);
  }
  /* A ring of shadows: before version 123, Chrome paints a text's stroke over its letters, whatever the order asked. */
  .outlined {
    --_edge: var(--_ink);
    color: var(--_light);
    text-shadow: 0.1em 0 var(--_edge), 0.092em 0.038em var(--_edge), 0.071em 0.071em var(--_edge), 0.038em 0.092em var(--_edge), 0 0.1em var(--_edge), -0.038em 0.092em var(--_edge), -0.071em 0.071em var(--_edge), -0.092em 0.038em var(--_edge), -0.1em 0 var(--_edge), -0.092em -0.038em var(--_edge), -0.071em -0.071em var(--_edge), -0.038em -0.092em var(--_edge), 0 -0.1em var(--_edge), 0.038em -0.092em var(--_edge), 0.071em -0.071em var(--_edge), 0.092em -0.038em var(--_edge);
  }
  :is(.mono, .contrast) .outlined {
    --_edge: var(--_panel);
    color: var(--_ink);
  }
  .menu:not(.mono) .title .outlined {
    --_edge: var(--_accentText);
    color: var(--_accent);
  }
  :is(.mono, .contrast) .lettering path {
    stroke: var(--_panel);
  }
  :is(.mono, .contrast) .lettering :is(.first, .rest) {
    stroke: var(--_ink);
  }
  .score {
    font-size: clamp(26px, 8cqmin, 64px);
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }
  .count {
    font-size: 28cqmin;
  }

  @keyframes rise {
    from {
      scale: 0.85;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .frame * {
      animation: none !important;
    }
  }
`;
