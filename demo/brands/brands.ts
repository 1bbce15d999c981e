import { enableCopyButtons } from '../shared/page.js';

/** A game's script and pictures are fetched once its place is this near the screen. */
const NEAR = '400px';

function setUp(stand: HTMLElement): void {
  stand.replaceChildren(stand.querySelector('template')!.content);
  document.head.append(Object.assign(document.createElement('script'), { src: stand.dataset.script }));
}

const observer = new IntersectionObserver(
  (entries) => {
    const near = new Set(entries.filter(({ isIntersecting }) => isIntersecting).map(({ target }) => target));
    for (const stand of near) {
      observer.unobserve(stand);
      setUp(stand as HTMLElement);
    }
  },
  { rootMargin: NEAR },
);
for (const stand of document.querySelectorAll('.stand')) observer.observe(stand);

enableCopyButtons();
