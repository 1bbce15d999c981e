import { css } from 'lit';

export const shareStyles = css`
  .link {
    max-height: 5em;
    overflow: auto;
    font-size: 0.85em;
    font-weight: 500;
    text-align: left;
    word-break: break-all;
    user-select: all;
    -webkit-user-select: all;
  }
  .standing {
    margin-top: -0.4em;
  }
`;
