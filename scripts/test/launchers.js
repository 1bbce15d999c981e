import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { CHROMIUM_ARGS, requireBrowser } from '../browsers.js';
import firefoxPrefs from './firefox-prefs.js';
import { webkitLauncher } from './webkit-launcher.js';

/** A busy machine may take this long to start a browser. */
const START_MS = 180_000;

const LAUNCHERS = {
  chromium(executablePath) {
    const shell = process.env.TEST_HEADLESS_SHELL;
    const program = shell ? { executablePath: shell, headless: 'shell' } : { executablePath };
    return chromeLauncher({ launchOptions: { ...program, args: CHROMIUM_ARGS, timeout: START_MS } });
  },
  firefox: (executablePath) =>
    chromeLauncher({
      puppeteer: puppeteerCore,
      launchOptions: {
        browser: 'firefox',
        executablePath,
        extraPrefsFirefox: firefoxPrefs,
        env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
        timeout: START_MS,
      },
    }),
  webkit: webkitLauncher,
};

export function createLauncher(name) {
  if (!Object.hasOwn(LAUNCHERS, name)) {
    throw new Error(`There is no browser "${name}". The browsers are ${Object.keys(LAUNCHERS).join(', ')}.`);
  }
  return LAUNCHERS[name](requireBrowser(name));
}
