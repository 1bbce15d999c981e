import { css } from 'lit';

/** What a game's panels add to the family's look. */
export const panelStyles = css`
  .ready .title .lettering {
    max-width: 56cqw;
    max-height: 13cqh;
  }

  @container (height < 400px) {
    .card {
      gap: 0.5em;
    }
    .figure {
      padding-inline: 0.4em;
    }
    .figure b {
      font-size: 1.5em;
    }
  }

  /* A dialog may be longer than its box, so its Close button stays in reach. */
  .dialog .head {
    position: sticky;
    z-index: 1;
    top: -0.6em;
    margin-block: -0.3em;
    padding-block: 0.3em 0.4em;
    background: var(--_panel);
  }
  .mono.dialog .head {
    -webkit-backdrop-filter: blur(20px);
    backdrop-filter: blur(20px);
  }
  .dialog .card {
    scroll-padding-block: 4em 1em;
  }

  .losses {
    align-self: center;
    margin: 0;
    padding-inline-start: 1.2em;
    text-align: start;
  }

  /* However much the page slots into a panel, its main button stays in sight. */
  .card {
    scroll-padding-bottom: 4.5em;
  }
  .actions {
    position: sticky;
    bottom: -0.9em;
    margin-block: -0.3em -0.5em;
    padding-block: 0.3em 0.5em;
    background: var(--_panel);
  }
  /* These buttons do not answer until the presses that were meant for play have stopped. */
  .late .actions button {
    filter: grayscale(1) contrast(0.75);
  }
  /* In a phone's default box, rows of buttons that stayed would cover the scores, so at most the main one does.
     A kiosk's Done must stay too. */
  @container (width < 480px) and (height < 480px) {
    .over:not(.kiosk) .actions {
      position: static;
    }
    .over .actions .primary:not(.round) {
      padding-inline: 0.5em;
      font-size: 1.05em;
    }
    .slotted:not(.kiosk) .actions {
      display: contents;
    }
    .slotted:not(.kiosk) .actions > button {
      position: sticky;
      bottom: -0.3em;
      flex: none;
      align-self: center;
    }
  }
  @container (width < 420px) or (height < 400px) {
    .menu .sheet .primary {
      font-size: 1.2em;
    }
  }
  @container (width < 340px) {
    .over .actions .primary .icon {
      display: none;
    }
  }
  .card ::slotted(*) {
    max-width: 100%;
  }
`;
