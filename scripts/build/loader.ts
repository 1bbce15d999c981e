import { transform } from 'esbuild';
import { CAMPAIGN, LEADERBOARD } from '../games.js';
import { readCatalog } from './catalog.js';
import { suffixesBy, type SuffixOf } from './languages.js';
import { BOARD_PLACEHOLDER_CSS, placeholderCss } from './placeholder.js';
import { scriptCalling } from './small-script.js';
import { BROWSERS } from './target.js';

/** The loader has no room for eight languages, so outside English a failed script leaves only signs. */
const failedCss = (tags: string[]): string => `
  :where(${tags})[data-failed]:not(:defined) { cursor: pointer; border-radius: 16px; background: #8882; }
  :where(${tags})[data-failed]:not(:defined)::after {
    content: '\\26a0  \\21bb';
    position: absolute;
    inset: 0;
    place-content: center;
    text-align: center;
    font-size: 1.5em;
  }
  :where(${tags})[data-failed]:not(:defined):lang(en)::after { content: 'Failed to load. Try again \\21bb'; }`;

export async function loaderScript(suffixOf: SuffixOf): Promise<string> {
  const shapes = Object.entries(readCatalog({ withPicker: true }));
  const tags = [...shapes.map(([tag]) => tag), LEADERBOARD, CAMPAIGN];
  const styles = [
    ...shapes.map(([tag, shape]) => placeholderCss(tag, shape)),
    BOARD_PLACEHOLDER_CSS,
    failedCss(tags.slice(0, -1)),
  ];
  const { code } = await transform(styles.join(''), { loader: 'css', minify: true, target: BROWSERS });
  return scriptCalling('startLoader', 'loader/loader.ts', { tags, css: code.trim(), languages: suffixesBy(suffixOf) });
}
