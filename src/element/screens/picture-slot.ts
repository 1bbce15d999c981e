import { css, html } from 'lit';

/** What a page has given in place of the title or of the picture of the controls. */
export interface OwnPicture {
  picture?: HTMLImageElement;
  isSlotted: boolean;
}

/** The class of a slot that shows the page's own picture or markup in place of ours. */
export function slotClass({ picture, isSlotted }: OwnPicture): string {
  return picture || isSlotted ? 'own' : '';
}

/**
 * A filter that gives a picture's dark parts a white edge and its light parts a dark one, so that it shows on any
 * scene. Unlike a script, a filter may look at a picture from another origin, and at whatever is slotted.
 *
 * The last row of each of the first two matrices keeps the opaque pixels on one side of a brightness, and the other
 * rows recolour them. Blurring those and making the blur opaque again spreads them evenly.
 */
export const edgeFilter = html`<svg class="spoken" aria-hidden="true">
  <filter id="edge" x="-25%" y="-25%" width="150%" height="150%" color-interpolation-filters="sRGB">
    <feColorMatrix in="SourceGraphic" values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 -2.4 -4.7 -.9 4 -1" result="white" />
    <feColorMatrix in="SourceGraphic" values="0 0 0 0 .1 0 0 0 0 .1 0 0 0 0 .15 2.4 4.7 .9 4 -9" result="dark" />
    <feComposite in="white" in2="dark" />
    <feGaussianBlur stdDeviation="1.8" />
    <feComponentTransfer><feFuncA type="linear" slope="10" intercept="-.3" /></feComponentTransfer>
    <feComposite in="SourceGraphic" />
  </filter>
</svg>`;

/** For the pictures that a page may give in place of the title, the controls and two buttons. */
export const pictureStyles = css`
  .own,
  .pictured img {
    filter: url(#edge);
  }
  /* An SVG that has only a viewBox takes the width of the box round it, and has no size in one that shrinks to fit. */
  .own {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 84cqw;
    max-width: 100%;
  }
  .own::slotted(:not(img, svg)) {
    min-width: min(100%, 36cqh);
  }
  .own img,
  .own::slotted(:is(img, svg)) {
    max-width: 100%;
    max-height: 24cqh;
    object-fit: contain;
  }
  button.pictured {
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
  }
  .pictured img {
    max-width: 50cqw;
    height: 2.6em;
    object-fit: contain;
  }
`;
