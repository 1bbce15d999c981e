import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import { tsImport } from 'tsx/esm/api';
import typescript from 'typescript-eslint';

const INEXACT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log1p log2 log10 hypot cbrt';
const PAGE_ONLY = Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser']));

const { importRules } = await tsImport('./scripts/lint/imports.ts', import.meta.url);

const replaced = { object: 'Array', property: 'from', message: 'Old libraries replace this. Spread, or use listOf.' };

const deterministic = {
  'no-restricted-properties': [
    'error',
    ...INEXACT.split(' ').map((property) => ({ object: 'Math', property, message: 'Engines round this differently.' })),
    { object: 'Math', property: 'random', message: 'Draw from the seeded generator.' },
    replaced,
  ],
  'no-restricted-syntax': [
    'error',
    { selector: '[operator="**"], [operator="**="]', message: 'Engines round powers differently.' },
  ],
  'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'setTimeout', 'setInterval', ...PAGE_ONLY],
};

export default typescript.config(
  { ignores: ['**/dist', '.cache', '**/node_modules'] },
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
    plugins: { imports: { rules: importRules } },
    rules: {
      'imports/room-order': 'error',
      'imports/no-circle': 'error',
      'no-restricted-properties': ['error', replaced],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['src/engine/**', 'src/*/*/rules/**/*.ts'], rules: deterministic },
  { files: ['src/session/**', 'src/run/**'], rules: { 'no-restricted-globals': ['error', ...PAGE_ONLY] } },
  // Choosing a seed comes before a run, and is the one place for the date and for chance.
  {
    files: ['src/engine/seed.ts', 'src/engine/daily.ts'],
    rules: { 'no-restricted-globals': ['error', ...PAGE_ONLY], 'no-restricted-properties': 'off' },
  },
);
