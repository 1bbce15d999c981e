import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { TAGS } from './scripts/games.js';

const RULES_FILES = ['**/rules.ts', '**/rules/**/*.ts'];
const INEXACT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log1p log2 log10 hypot cbrt';
const PAGE_ONLY = Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser']));

const forbidImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const NO_GAMES = {
  regex: '(^|/)games/|^(\\.\\./)+rules\\.js$',
  message: 'Imports point one way: games, then the shell, then the engine.',
};
const NO_DOM = { regex: '(^|/)shell/|^lit|^idb-keyval|^node:', message: 'The engine and the rules run anywhere.' };
const otherGames = (tag) => ({
  regex: `(^|/)(${TAGS.filter((other) => other !== tag).join('|')})/|^(\\.\\./){2,}rules\\.js$`,
  message: 'No game imports another. What two need belongs in the shell or the engine.',
});

const deterministic = {
  'no-restricted-properties': [
    'error',
    ...INEXACT.split(' ').map((property) => ({ object: 'Math', property, message: 'Engines round this differently.' })),
    { object: 'Math', property: 'random', message: 'Draw from the seeded generator.' },
  ],
  'no-restricted-syntax': [
    'error',
    { selector: '[operator="**"], [operator="**="]', message: 'Engines round powers differently.' },
  ],
  'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'setTimeout', 'setInterval', ...PAGE_ONLY],
};

export default typescript.config(
  { ignores: ['dist', '.cache', '**/node_modules'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  { files: ['tests/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [typescript.configs.recommended, lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'UnaryExpression[operator="void"] > MemberExpression',
          message: 'The build drops a read whose value is not used. Call a method.',
        },
      ],
    },
  },
  { files: ['src/shell/**'], rules: forbidImports(NO_GAMES) },
  { files: ['src/engine/**'], rules: { ...forbidImports(NO_GAMES, NO_DOM), ...deterministic } },
  // Choosing a seed comes before a run, and is the one place for the date and for chance.
  {
    files: ['src/engine/seed.ts'],
    rules: { 'no-restricted-globals': ['error', ...PAGE_ONLY], 'no-restricted-properties': 'off' },
  },
  { files: RULES_FILES.map((glob) => `{src/games,tests}/${glob}`), rules: deterministic },
  ...TAGS.flatMap((tag) => [
    { files: [`src/games/${tag}/**`], rules: forbidImports(otherGames(tag)) },
    { files: RULES_FILES.map((glob) => `src/games/${tag}/${glob}`), rules: forbidImports(otherGames(tag), NO_DOM) },
  ]),
);
