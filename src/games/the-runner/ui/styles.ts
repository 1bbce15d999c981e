import { css } from 'lit';

export const styles = css`
  /* The menu's buttons keep to the sky, clear of the runner and the pests. */
  .menu .title {
    margin-bottom: 0;
  }
  .menu .hints {
    margin-top: auto;
  }
  /* A low box has too little sky for them, so they change places with the hints. */
  @container (height < 400px) {
    .menu .sheet {
      padding-bottom: 0;
    }
    .menu .hints {
      margin-top: 0;
    }
    .menu .title + .row {
      order: 1;
      margin-top: auto;
    }
  }
  /* The game-over panel stands aside, or in a tall box above, and dims nothing, so that the hit stays in view. */
  .over:not(.dialog) .layer {
    padding-left: clamp(8px, 100cqw - 14.5em, max(23cqw, 125px));
  }
  /* A phone has no room for both, and the scores and buttons come first. */
  @container (width < 480px) or ((width < 640px) and (height < 400px)) {
    .over.crowded:not(.dialog) .layer {
      padding-left: 8px;
    }
  }
  @container (width < 360px) {
    .over.slotted:not(.dialog) .layer {
      padding-left: 8px;
    }
  }
  .over.covered canvas,
  .over.covered .area::after {
    background: none;
    opacity: 1;
  }
  /* Two buttons, one for each thumb. They keep to the soil below the runner's feet. */
  .pads > div {
    padding-block: 0 max(4px, 1.2cqh);
  }
  .pad {
    width: min(44cqw, 220px);
    min-height: 0;
    height: clamp(44px, 11cqh, 84px);
  }
  @container (min-aspect-ratio: 1.45) {
    .pad {
      width: min(24cqw, 220px);
    }
  }
  @container (max-aspect-ratio: 0.8) {
    .over:not(.dialog) .layer {
      padding-left: 8px;
      padding-bottom: max(30cqh, 10px + var(--_below, 0px));
    }
    .menu .title {
      margin-top: 12cqh;
    }
  }
`;
