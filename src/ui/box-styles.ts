import { css } from 'lit';

/** The size of a game or a picker, from its `--_aspect` and `--_least`. What it shows goes in `.box > .fit`. */
export const boxStyles = css`
  :host {
    display: block;
    width: min(100%, max(85vh * var(--_aspect), 320px));
    margin-inline: auto;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  p {
    margin: 0;
  }

  /* The size comes from inside, so that any width or height that the page sets simply wins. */
  .box {
    position: relative;
    height: 100%;
    min-height: inherit;
    max-height: inherit;
    overflow: hidden;
    writing-mode: horizontal-tb;
  }
  .box::before {
    content: '';
    display: grid;
    /* In a parent that shrinks to fit, this asks for a good width and insists on none. */
    grid-template-columns: minmax(0, calc(500px * var(--_aspect)));
    padding-top: clamp(320px, max(100% / var(--_aspect), var(--_least)), 85vh);
  }
  .fit {
    position: absolute;
    inset: 0;
    /* The frame is a container too, but its own font size can only be measured against one outside it. */
    container-type: size;
  }
`;
