import { importSource } from './source.js';

const { english } = await importSource('shell/strings.ts');

/** A Vite plugin that keeps, of the family's alphabet, only the letters of the titles and ready screens in `sources`. */
export function usedLetters(sources) {
  const titles = sources.flatMap((source) => /\btitle: '([^']+)'/.exec(source)?.[1] ?? []);
  const ready = sources.some((source) => source.includes('ready: true')) ? english.ready : '';
  const words = [...titles, ready].join('').toUpperCase();
  return {
    name: 'used-letters',
    enforce: 'pre',
    transform: (code, id) =>
      id.endsWith('/screens/lettering.ts')
        ? code.replace(/^ {2}([A-Z]): '.*\n/gm, (line, letter) => (words.includes(letter) ? line : ''))
        : null,
  };
}
