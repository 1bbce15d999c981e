import { LANGUAGES } from '../../scripts/build/languages.ts';
import { placeholderCss } from '../../scripts/build/placeholder.ts';
import { highlight } from '../shared/highlight.ts';
import { escapeHtml, kilobytes } from '../shared/text.ts';
import { describeScript } from './catalog.js';

const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

const inWords = (number) => NUMBERS[number] ?? String(number);
const bytesOf = (game) => game.scripts.en.gzippedBytes;

function exhibit(game) {
  const { tag, aspect, title, summary } = game;
  return `<figure class="exhibit ${aspect < 1 ? 'tall' : ''}">
    <${tag} class="outlined" expand="phone"></${tag}>
    <figcaption>
      <b>${escapeHtml(title)}</b>
      <span class="size">${kilobytes(bytesOf(game))}</span>
      <a href="configure/?game=${tag}">Configure<span class="spoken"> ${escapeHtml(title)}</span></a>
      <p>${escapeHtml(summary)}</p>
    </figcaption>
  </figure>`;
}

/** The parts of the front page that follow the games: no count or size on it is typed. */
export function homeFragments(games, picker) {
  // Widest first, so that a tall game comes last, which is where the grid shows it.
  const shelf = games.toSorted((a, b) => b.aspect - a.aspect);
  const sizes = games.map(bytesOf);
  return {
    placeholders: () => `<style>${[...games, picker].map((game) => placeholderCss(game.tag, game)).join('')}</style>`,
    games: () => shelf.map(exhibit).join(''),
    twoLines: () => highlight(`<script src="${picker.tag}.js" defer></script>\n<${picker.tag}></${picker.tag}>`),
    gameCount: () => inWords(games.length),
    languageCount: () => inWords(LANGUAGES.length + 1),
    smallestSize: () => kilobytes(Math.min(...sizes)),
    // The page says "or less", so this one is rounded up.
    largestSize: () => kilobytes(Math.ceil(Math.max(...sizes) / 100) * 100),
    loaderSize: () => kilobytes(describeScript('arcade-loader.js').gzippedBytes),
  };
}
