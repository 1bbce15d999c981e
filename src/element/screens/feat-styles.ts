import { css } from 'lit';

/** For feats, looks, and the line that shows how near the goal is. */
export const featStyles = css`
  .feat {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45em;
    padding: 0.2em 0.5em;
    border-radius: calc(var(--_radius) * 0.6);
    font-size: 0.85em;
    line-height: 1.15;
    text-align: start;
  }
  .what {
    flex: 1;
  }
  .feat > .icon {
    stroke-width: 2.2;
  }
  .meter {
    flex: none;
    min-width: 3em;
    font-size: 0.9em;
    text-align: center;
  }
  .meter i {
    display: block;
    height: 0.55em;
    border: 1px solid;
    border-radius: 1em;
    background: linear-gradient(90deg, currentcolor var(--_share), transparent 0);
    forced-color-adjust: preserve-parent-color;
  }
  .card .feats {
    display: grid;
    flex: none;
    justify-content: stretch;
    gap: 2px;
    padding: 2px;
    border: 0;
    border-radius: calc(var(--_radius) * 0.7);
    background: #8882;
    box-shadow: none;
  }
  .feats .achieved,
  .looks [aria-pressed='true'] {
    color: var(--_accentText);
    background: var(--_accent);
  }
  .looks [aria-pressed='true'] {
    box-shadow: 0 0 0 0.2em var(--_text);
  }
  .more {
    display: none;
  }
  .goal-ahead {
    flex: none;
    border: 2px dashed;
    font-size: 0.95em;
  }
  .goal-ahead .meter {
    flex: 2;
  }
  .feat-list {
    margin: 0;
    padding: 0;
  }
  .feat-list .feat {
    min-height: 2.7em;
    border-top: 1px solid #8885;
    border-radius: 0;
    font-size: 0.9em;
    font-weight: 500;
    outline-offset: -2px;
  }
  .gamepad .stop:focus {
    outline: 3px solid;
  }
  .feat-list .achieved {
    font-weight: inherit;
  }
  .feat-list .achieved > .icon {
    padding: 0.15em;
    border-radius: 50%;
    color: var(--_accentText);
    background: var(--_accent);
    stroke-width: 3.5;
  }
  .looks {
    gap: 0.45em;
  }
  .look {
    flex: none;
    width: 2em;
    height: 2em;
    stroke: var(--_ink);
    stroke-width: 2.4;
  }
  .feats .look {
    margin-block: -0.3em;
  }
  .in-accent {
    fill: var(--_accent);
  }
  .in-light {
    fill: var(--_light);
  }
  /* The panel's buttons come first, so a low box has its feats below them, and only one that was earned. */
  @container (height < 480px) {
    .card .feats {
      order: 1;
      margin-block: 0.15em -0.4em;
    }
    .feats .further {
      position: absolute;
      clip-path: inset(50%);
    }
    .more {
      display: block;
    }
  }
`;
