// `npx wtr --files <file>` runs one file in Chromium. TEST_BROWSER picks another browser, and TEST_GREP some tests.
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { browserReporter } from './scripts/test/browser-reporter.js';
import { createLauncher } from './scripts/test/launchers.js';

const { TEST_BROWSER = 'chromium', TEST_GREP } = process.env;

export default {
  files: 'tests/browser/**/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Only one page at a time can have the focus.
  concurrency: 1,
  browserStartTimeout: 180_000,
  testsStartTimeout: 180_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 90_000, ...(TEST_GREP && { grep: TEST_GREP }) } },
  filterBrowserLogs: ({ type }) => type !== 'warn',
  browsers: [createLauncher(TEST_BROWSER)],
  reporters: [browserReporter()],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022' })],
};
