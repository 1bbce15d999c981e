import { css } from 'lit';

export const shareStyles = css`
  .link {
    max-height: 5em;
    overflow: auto;
    font-size: 0.85em;
    font-weight: 500;
    text-align: start;
    white-space: pre-line;
    word-break: break-all;
    user-select: all;
    -webkit-user-select: all;
  }
  .standing {
    margin-top: -0.4em;
  }
  /* On a phone the word would push a button out of sight. A screen reader still finds it. */
  @container (width < 340px) or ((width < 640px) and (height < 400px)) {
    .share-label {
      position: absolute;
      clip-path: inset(50%);
    }
    [part~='share'] {
      position: relative;
      overflow: hidden;
    }
  }
`;
