import { css } from 'lit';

/** Where the canvas, the bars and the panels lie in the element. */
export const layoutStyles = css`
  /* Unlike a hidden box, this one can take the focus. */
  .starting {
    opacity: 0;
  }
  .fit:is(:fullscreen, [popover]) {
    position: fixed;
    z-index: 99999;
    width: auto;
    height: auto;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    border: 0;
    color: inherit;
    background: var(--_backdrop);
    touch-action: none;
  }
  /* Of all that the page would hand down, only its colour scheme and our own properties get in. */
  .frame,
  .probes {
    all: initial;
    box-sizing: border-box;
    font: 700 1rem/1.25 var(--arcade-font, ui-rounded, system-ui, sans-serif);
    color: inherit;
    color-scheme: inherit;
    image-rendering: inherit;
    visibility: inherit;
  }
  .frame {
    --_radius: var(--arcade-radius, 16px);
    position: relative;
    text-align: center;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    margin: auto;
    container-type: size;
    overflow: hidden;
    z-index: 0;
    border-radius: var(--_radius);
    color: var(--_text);
    /* Text grows with the element, and with the visitor's own size as far as there is room. */
    font-size: max(15px, min(1rem, 6.4cqmin), min(3.3cqmin, 26px));
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }
  /* Chromium prints the whole page blank when a size container has another height on paper than on screen. */
  @media print {
    .fit,
    .frame {
      container-type: inline-size;
    }
  }
  .fit:is(:fullscreen, [popover]) .frame {
    border-radius: 0;
  }
  [popover] .card {
    overscroll-behavior: contain;
  }
  .area[inert] {
    opacity: 0.55;
  }
  .live:focus-within {
    touch-action: none;
  }

  .area,
  .area::after,
  canvas,
  .layer {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    /* The browser's own focus ring would be clipped from sight, yet Chromium would paint it again on every frame. */
    outline: 0;
  }
  .area::after {
    content: '';
  }
  .covered:not(.mono) .area::after {
    background: color-mix(in srgb, var(--_ink) 38%, transparent);
  }
  .covered.contrast .area::after {
    background: color-mix(in srgb, var(--_panel) 38%, transparent);
  }
  .mono.covered canvas {
    opacity: 0.3;
  }
  .area:focus-visible::after {
    outline: 2px solid var(--_ink);
    outline-offset: -2px;
    box-shadow: inset 0 0 0 4px var(--_light);
  }
  canvas {
    width: 100%;
    height: 100%;
    border-radius: 0;
    direction: ltr;
    image-rendering: auto;
  }

  /* All that lies over the canvas lets the pointer through, but for what can be pressed or read. */
  canvas,
  .layer,
  .top,
  .field,
  .bottom {
    pointer-events: none;
  }
  .field,
  .bottom {
    position: relative;
  }
  .field {
    flex: 1;
  }
  .top {
    position: absolute;
    z-index: 2;
    inset: 0 0 auto;
    display: flex;
    align-items: start;
    padding: 1cqmin;
    direction: ltr;
  }
  .lead {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
    min-width: 0;
    min-height: 44px;
    padding-left: 6px;
  }
  .corner,
  .tools,
  .replay {
    display: flex;
    align-items: center;
  }
  .card .tools {
    justify-content: center;
    gap: 0.3em;
  }
  .small:is(.playing, .watching, .over):not(.covered) .tools {
    display: none;
  }
  .replay .chip {
    margin-right: 4px;
  }
  /* In a narrow box two rows of targets keep within the bar, clear of the title. Before a run, its score can go. */
  @container (width < 440px) {
    .lead {
      row-gap: 2px;
    }
    .lead > .chip {
      padding: 0 0.5em;
    }
    .ready .lead .score {
      display: none;
    }
  }
  @container (width < 340px) {
    .replay .chip {
      display: none;
    }
  }
  .layer {
    z-index: 1;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    padding: max(48px, 2.6em, var(--_above, 0px)) 8px calc(10px + var(--_below, 0px));
  }
  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    gap: 3cqh;
    width: 100%;
    min-height: 0;
    padding: 2cqh 0;
  }

  .spoken,
  .probes {
    position: absolute;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .spoken {
    width: 1px;
    height: 1px;
  }
  .probes {
    top: 0;
    forced-color-adjust: none;
  }
  .probes i {
    transition: color 1ms;
  }
`;
