import { spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { freePort } from '../free-port.js';

/** WebDriver's codes for the keys that type no character. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};
/** With no graphics card, WebKit would emulate one, which is several times slower than drawing without. */
const NO_GPU = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
const BUTTONS = { left: 0, middle: 1, right: 2 };

/**
 * Runs the tests in WebKitGTK, through plain WebDriver. The stock WebDriver launcher cannot hold a key down, so this
 * one offers a page with Puppeteer's keyboard and mouse, which is all that `sendKeys` and `sendMouse` use.
 */
export function webkitLauncher(program) {
  let driver, origin, session, activeId;

  async function call(method, path, body) {
    const response = await fetch(origin + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  const post = (command, body) => call('POST', `/session/${session}/${command}`, body);
  const perform = (type, actions) => post('actions', { actions: [{ type, id: type, actions }] });
  const keys = (key, ...types) =>
    perform(
      'key',
      types.map((type) => ({ type, value: KEYS[key] ?? key })),
    );
  const move = (x, y) => ({ type: 'pointerMove', x, y });
  const button = (type, options) => ({ type, button: BUTTONS[options?.button ?? 'left'] });

  const page = {
    keyboard: {
      down: (key) => keys(key, 'keyDown'),
      up: (key) => keys(key, 'keyUp'),
      press: (key) => keys(key, 'keyDown', 'keyUp'),
    },
    mouse: {
      reset: () => call('DELETE', `/session/${session}/actions`),
      move: (x, y) => perform('pointer', [move(x, y)]),
      down: (options) => perform('pointer', [button('pointerDown', options)]),
      up: (options) => perform('pointer', [button('pointerUp', options)]),
      click: (x, y, options) =>
        perform('pointer', [move(x, y), button('pointerDown', options), button('pointerUp', options)]),
    },
  };

  return {
    name: 'WebKit',
    type: 'puppeteer',
    concurrency: 1,
    getPage: () => page,
    isActive: (id) => id === activeId,
    getBrowserUrl: () => call('GET', `/session/${session}/url`),

    async startSession(id, url) {
      activeId = id;
      if (!driver) {
        const port = await freePort();
        origin = `http://127.0.0.1:${port}`;
        driver = spawn(program, [`--port=${port}`, '--host=127.0.0.1'], {
          stdio: 'ignore',
          env: { ...NO_GPU, ...process.env },
        });
        while (driver.exitCode === null && !(await call('GET', '/status').catch(() => false))) await delay(100);
        session = (await call('POST', '/session', { capabilities: {} })).sessionId;
        await post('window/rect', { x: 0, y: 0, width: 800, height: 640 });
      }
      await post('url', { url });
    },

    async stopSession() {
      activeId = undefined;
      await post('url', { url: 'about:blank' });
      return {};
    },

    async stop() {
      if (session) await call('DELETE', `/session/${session}`).catch(() => undefined);
      driver?.kill();
    },
  };
}
