// No test runs in the oldest browsers, so the check that stands in for one is shown to fire.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { BROWSERS } from '../../../scripts/build/target.ts';
import { ROOT } from '../../../scripts/games.js';
import { browserProblems } from '../../../scripts/lint/browsers.ts';

/** Each line of source, with the feature for which it is refused, if it is. */
const LINES = [
  ['css`.a:has(b) { color: red; }`', 'css.selectors.has'],
  ['css`.a { paint-order: stroke fill; }`', 'css.properties.paint-order'],
  ['css`.a { backdrop-filter: none; }`', 'css.properties.backdrop-filter'],
  ['css`.a { -webkit-backdrop-filter: none; backdrop-filter: none; }`'],
  ['css`.a { color: light-dark(red, blue); }`', 'css.types.color.light-dark'],
  ['css`.a { --gap: ${1}px; height: 1lh; }`', 'css.types.length.lh'],
  ['css`.a { word-break: auto-phrase; }`', 'css.properties.word-break.auto-phrase'],
  ['css`.a { & .b { color: red; } }`', 'css.selectors.nesting'],
  ['css`@starting-style { .a { opacity: 0; } }`', 'css.at-rules.starting-style'],
  ['css`@media (scripting: none) { .a { opacity: 0; } }`', 'css.at-rules.media.scripting'],
  ['css`@supports selector(:has(b)) { .a:has(b) { color: red; } }`'],
  ['css`@container (width < 9px) { .a { width: 1cqw; color: color-mix(in srgb, red, blue); } }`'],
  ['document.body.checkVisibility()', 'api.Element.checkVisibility'],
  ['document.body.checkVisibility?.()'],
  ['document.body?.checkVisibility()', 'api.Element.checkVisibility'],
  ['document.body.currentCSSZoom ?? 1'],
  ['{ const { currentCSSZoom } = document.body; }', 'api.Element.currentCSSZoom'],
  ["URL.canParse('')", 'api.URL.canParse_static'],
  ['[1].toSorted()', 'javascript.builtins.Array.toSorted'],
  ['Object.groupBy([], String)', 'javascript.builtins.Object.groupBy'],
  ['requestIdleCallback(() => 1)', 'api.Window.requestIdleCallback'],
  ['({ toSorted: () => [1].at(0) }).toSorted()'],
];

test('what an oldest browser lacks is refused, in CSS and in script, unless it is guarded', () => {
  const path = join(ROOT, 'src/sample.ts');
  const host = ts.createCompilerHost({});
  host.readFile = (file) =>
    file.endsWith('sample.ts') ? LINES.map(([code]) => code).join(';\n') : ts.sys.readFile(file);
  const program = ts.createProgram([path], { lib: ['lib.es2024.d.ts', 'lib.dom.d.ts'], types: [] }, host);
  const found = browserProblems(program).map((problem) => /:(\d+: \S+)/.exec(problem)[1]);
  const expected = LINES.flatMap(([, feature], index) => (feature ? `${index + 1}: ${feature}` : []));
  assert.deepEqual([...new Set(found)], expected);
});

test('the docs claim the browsers that are checked', () => {
  const claim = new RegExp(
    BROWSERS.map((target) => target.replace(/\d/, '( and Edge)? $&')).join('(,| or| and) '),
    'i',
  );
  for (const page of ['README.md', 'docs/hosting.md', 'docs/build.md']) {
    assert.match(readFileSync(join(ROOT, page), 'utf8').replace(/\s+/g, ' '), claim, page);
  }
});
