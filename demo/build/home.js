import { LANGUAGES } from '../../scripts/build/languages.ts';
import { placeholderCss } from '../../scripts/build/placeholder.ts';
import { highlight } from '../shared/highlight.ts';
import { escapeHtml, kilobytes } from '../shared/text.ts';
import { describeScript } from './catalog.js';

const FEATURED = 'blappy-fird';
const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');

const inWords = (number) => NUMBERS[number] ?? String(number);
const bytesOf = (game) => game.scripts.en.gzippedBytes;

function exhibit(game) {
  const { tag, aspect, title, summary } = game;
  return `<figure class="exhibit" style="--aspect: ${aspect}">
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
export function homeFragments(games) {
  const featured = games.find(({ tag }) => tag === FEATURED);
  // Widest first, so that the tall games share the last row with a wide one.
  const others = games.filter((game) => game !== featured).sort((a, b) => b.aspect - a.aspect);
  const sizes = games.map(bytesOf);
  return {
    placeholders: () => `<style>${games.map((game) => placeholderCss(game.tag, game)).join('')}</style>`,
    featuredGame: () => exhibit(featured),
    otherGames: () => others.map(exhibit).join(''),
    twoLines: () => highlight(`<script src="${FEATURED}.js" defer></script>\n<${FEATURED}></${FEATURED}>`),
    gameCount: () => inWords(games.length),
    otherCount: () => inWords(others.length),
    languageCount: () => inWords(LANGUAGES.length + 1),
    smallestSize: () => kilobytes(Math.min(...sizes)),
    // The page says "or less", so this one is rounded up.
    largestSize: () => kilobytes(Math.ceil(Math.max(...sizes) / 100) * 100),
    arcadeSize: () => kilobytes(describeScript('arcade.js').gzippedBytes),
  };
}
