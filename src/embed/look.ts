// What a campaign's `look` may hold, beside the `--arcade-*` properties.

const NOT_PICTURES = [
  'theme',
  'heading',
  'strings',
  'sounds',
  'muted',
  'keys',
  'exit',
  'expand',
  'share',
  'feats',
  'renderer',
];

/** Whether a game's attribute bears neither on its rules nor on what it stores. */
export function isLookAttribute(name: string): boolean {
  return NOT_PICTURES.includes(name) || (/-(src|frames)$/.test(name) && name !== 'level-src');
}

/** A look names an uploaded picture or sound by its address from the server's root. This puts `root` before each. */
export function withRoot(look: Record<string, string>, root: string): Record<string, string> {
  const rooted = (name: string, value: string): string =>
    /^sounds$|-src$/.test(name)
      ? value.replace(/(^|: )files\//g, (_, before: string) => `${before}${root}files/`)
      : value;
  return Object.fromEntries(Object.entries(look).map(([name, value]) => [name, rooted(name, value)]));
}
