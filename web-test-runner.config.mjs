import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROMIUM_ARGS, requireBrowser } from './scripts/browsers.js';

export default {
  files: 'tests/browser/**/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Only one page at a time can have the focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 60_000 } },
  filterBrowserLogs: ({ type }) => type !== 'warn',
  browsers: [chromeLauncher({ launchOptions: { executablePath: requireBrowser('chromium'), args: CHROMIUM_ARGS } })],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022' })],
};
