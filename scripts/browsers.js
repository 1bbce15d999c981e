import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const WINDOWS_FOLDERS = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].filter(
  Boolean,
);
const onWindows = (...paths) => WINDOWS_FOLDERS.flatMap((folder) => paths.map((path) => join(folder, path)));
const onMac = (...names) => names.map(([app, program = app]) => `/Applications/${app}.app/Contents/MacOS/${program}`);

const BROWSERS = {
  chromium: {
    setting: 'CHROME_PATH',
    programs: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'],
    places: [
      ...onMac(['Google Chrome'], ['Chromium'], ['Microsoft Edge']),
      ...onWindows('Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'),
    ],
  },
  firefox: {
    setting: 'FIREFOX_PATH',
    programs: ['firefox', 'firefox-esr'],
    places: [...onMac(['Firefox', 'firefox']), ...onWindows('Mozilla Firefox/firefox.exe')],
  },
  webkit: { setting: 'WEBKIT_DRIVER_PATH', programs: ['WebKitWebDriver'], places: [] },
};

export const BROWSER_NAMES = Object.keys(BROWSERS);

const UNWANTED_FEATURES = [
  // Each new window would load two pages for its address bar, which costs more than most tests do.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's own, so it repeats what tests need of that: no calls home, and no held-back input.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
];

export const CHROMIUM_ARGS = [
  `--disable-features=${UNWANTED_FEATURES}`,
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export function findOnPath(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/** The browser's program, from its setting, the PATH or its usual place; `undefined` if there is none. */
export function findBrowser(name) {
  const { setting, programs, places } = BROWSERS[name];
  if (process.env[setting]) return existsSync(process.env[setting]) ? process.env[setting] : undefined;
  return programs.map(findOnPath).find(Boolean) ?? places.find(existsSync);
}

/** Chromium without its user interface, which opens a page in about two thirds of the time. It is optional. */
export function findHeadlessShell() {
  return process.env.CHROME_PATH ? undefined : findOnPath('chromium-headless-shell');
}

export function missingBrowser(name) {
  const { setting, programs } = BROWSERS[name];
  if (process.env[setting]) return `${setting} is set to ${process.env[setting]}, which does not exist.`;
  return `No ${name} browser was found. Install ${programs[0]}, or set ${setting} to its program.`;
}

export function requireBrowser(name) {
  const program = findBrowser(name);
  if (!program) throw new Error(missingBrowser(name));
  return program;
}
