// `npx wtr --files <file>` runs one file in Chromium, with no build. TEST_BROWSER picks another browser, TEST_GREP some
// tests, and tests/support/matrix.js reads which games the contract runs on.
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { browserReporter } from './scripts/test/browser-reporter.js';
import { createLauncher } from './scripts/test/launchers.js';

const { TEST_BROWSER = 'chromium', TEST_GREP, TEST_TAGS, TEST_FULL, TEST_FILES } = process.env;

export default {
  files: 'tests/contract/**/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Only one page at a time can have the focus.
  concurrency: 1,
  browserStartTimeout: 180_000,
  testsStartTimeout: 180_000,
  testsFinishTimeout: 1_800_000,
  testFramework: { config: { timeout: 90_000, ...(TEST_GREP && { grep: TEST_GREP }) } },
  testRunnerHtml: (framework) => `<!doctype html><html><body>
    <script>window.TEST_ENV = ${JSON.stringify({ TEST_TAGS, TEST_FULL, TEST_FILES })};</script>
    <script type="module" src="${framework}"></script>`,
  filterBrowserLogs: ({ type }) => type !== 'warn',
  browsers: [createLauncher(TEST_BROWSER)],
  reporters: [browserReporter()],
  // With any other target, the built scripts would be compiled again on their way to the page.
  plugins: [esbuildPlugin({ ts: true, target: 'esnext', tsconfig: 'tsconfig.json' })],
};
