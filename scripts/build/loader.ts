import { transform } from 'esbuild';
import { CAMPAIGN, LEADERBOARD, PICKER } from '../games.js';
import { readCatalog } from './catalog.js';
import { suffixesBy, type SuffixOf } from './languages.js';
import { BOARD_PLACEHOLDER_CSS, PICKER_CHILDREN, placeholderCss } from './placeholder.js';
import { scriptCalling } from './small-script.js';
import { BROWSERS } from './target.js';

/** The loader has no room for eight languages, so outside English a failed script leaves only signs. */
const FAILED_CSS = `
  [data-failed]:is(TAGS):not(:defined)::after {
    content: '\\26a0  \\21bb';
    position: absolute;
    inset: 0;
    place-content: center;
    text-align: center;
    font-size: 1.5em;
    cursor: pointer;
  }
  [data-failed]:is(TAGS):not(:defined):lang(en)::after { content: 'Failed to load. Try again \\21bb'; }`;

export async function loaderScript(suffixOf: SuffixOf): Promise<string> {
  const shapes = Object.entries(readCatalog({ withPicker: true }));
  const sized = shapes.map(([tag]) => tag);
  const styles = [
    ...shapes.map(([tag, { aspect, minHeight }]) => `${tag} { --_a: ${+aspect.toFixed(5)}; --_h: ${minHeight}px; }`),
    placeholderCss(`:is(${sized})`, { aspect: 'var(--_a)', minHeight: 'var(--_h)' }),
    `:where(:is(${sized}):not(:defined, [hidden])) { border-radius: 16px; background: #8882; }`,
    `:where(${PICKER}:not(:defined)) > ${PICKER_CHILDREN} { display: none; }`,
    BOARD_PLACEHOLDER_CSS,
    FAILED_CSS.replaceAll('TAGS', `${sized},${LEADERBOARD}`),
  ];
  const { code } = await transform(styles.join(''), { loader: 'css', minify: true, target: BROWSERS });
  const catalog = { tags: [...sized, LEADERBOARD, CAMPAIGN], css: code.trim(), languages: suffixesBy(suffixOf) };
  return scriptCalling('startLoader', 'loader/loader.ts', catalog);
}
