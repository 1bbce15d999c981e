import { css } from 'lit';

export const styles = css`
  /* The game-over panel stands aside and dims nothing, so that the hit stays in view. */
  .over .layer:has([part~='watch']) {
    padding-left: clamp(8px, 100cqw - 14em, 23cqw);
  }
  .over.covered canvas,
  .over.covered .area::after {
    background: none;
    opacity: 1;
  }
  /* Two buttons, one for each thumb. Where they lie over the field, they keep to the soil below the runner's feet. */
  .pad {
    width: min(44cqw, 220px);
  }
  @container (min-aspect-ratio: 1.45) {
    .pads > div {
      padding-block: 0 4px;
    }
    .pad {
      width: 24cqw;
      height: max(44px, 10cqh);
    }
  }
`;
