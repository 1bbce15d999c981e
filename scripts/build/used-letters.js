/** A Vite plugin that keeps, of the family's alphabet, only the letters of the titles in `sources`. */
export function usedLetters(sources) {
  const titles = sources.flatMap((source) => /\btitle: '([^']+)'/.exec(source)?.[1].toUpperCase() ?? []).join('');
  return {
    name: 'used-letters',
    enforce: 'pre',
    transform: (code, id) =>
      id.endsWith('/screens/lettering.ts')
        ? code.replace(/^ {2}([A-Z]): '.*\n/gm, (line, letter) => (titles.includes(letter) ? line : ''))
        : null,
  };
}
