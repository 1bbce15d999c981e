// What a downloaded page must note, beside its game's tag, for its design to be opened again as it was.
import { hasAutomaticStyle, themeOf, type Design } from './design.js';
import type { Tint } from './palette.js';
import { writeAttribute } from './snippets/markup.js';

const META_NAME = 'arcade-elements-design';

export interface Notes {
  name?: string;
  /** The theme that the tag names, where the owner had left the style automatic. */
  automatic?: string;
  tint?: Tint;
  folder?: string;
}

export function writeNotes(design: Design): string {
  const { name, tint, folder } = design;
  const automatic = hasAutomaticStyle(design) && themeOf(design);
  const notes = Object.entries({ name, automatic, tint: tint?.join(' '), folder });
  const attributes = notes.flatMap(([key, value]) => (value ? [writeAttribute([`data-${key}`, value])] : []));
  return `<meta name="${META_NAME}" content="1" ${attributes.join(' ')} />`;
}

/** A page from release 0.1.0 has no notes. */
export function readNotes(page: Document): Notes | undefined {
  const meta = page.querySelector<HTMLElement>(`meta[name="${META_NAME}"]`);
  if (!meta) return undefined;
  const { name, automatic, tint = '', folder } = meta.dataset;
  const isTint = /^#[\da-f]{6} #[\da-f]{6}$/.test(tint);
  return { name, automatic, folder, tint: isTint ? (tint.split(' ') as Tint) : undefined };
}
