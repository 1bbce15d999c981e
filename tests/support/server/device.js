// A player's device in Node: Blappy Fird's runs and input and a leaderboard's entry flow, wired as the elements wire
// them, on a poor network in front of the real server. Time passes only in `wait`.
import { setImmediate } from 'node:timers/promises';
import { createInputGroup } from '../../../src/element/input/index.ts';
import { DomEvents } from '../../../src/element/page/dom-events.ts';
import { createRandom, draw } from '../../../src/engine/random.ts';
import { baseSettings } from '../../../src/engine/settings.ts';
import { controls } from '../../../src/games/blappy-fird/controls.ts';
import { driver } from '../../../src/games/blappy-fird/driver.js';
import { blappyFirdRules as rules } from '../../../src/games/blappy-fird/rules/index.ts';
import { EntryFlow } from '../../../src/leaderboard/entry-flow.ts';
import { RunLifecycle } from '../../../src/run/lifecycle.ts';
import { indexedRecords } from '../../../src/saves/database.ts';

const FRAME_MS = 1000 / 60;
const WAIT_STEP_MS = 250;
const ignore = () => undefined;
const never = new Promise(ignore);

/** What the network can do to a request. `send()` takes it to the server, and gives the answer. */
export const FATES = {
  arrives: (send) => send(),
  lost: () => Promise.reject(new TypeError('Failed to fetch')),
  answerLost: (send) => send().then(FATES.lost),
  resent: (send) => Promise.all([send(), send()]).then(([, second]) => second),
  slow: (send) => send().then((answer) => new Promise((resolve) => setTimeout(resolve, 9000, answer))),
  tooSlow: (send) => send().then((answer) => new Promise((resolve) => setTimeout(resolve, 20_000, answer))),
  overtaken: (send) => new Promise((resolve) => setTimeout(resolve, 7000)).then(send),
};

/** Takes over the clock, `fetch` and IndexedDB for one test, and gives `deviceOn(server)`. */
export function useDevices(t) {
  /** By host name. Each load has a host of its own, since a page's records are kept in their module by address. */
  const pages = new Map();
  const pageAt = (url) => pages.get(/page-\d+/.exec(url)[0]);
  let clock = { now: 0 };
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const replace = (object, name, value) => {
    const before = object[name];
    object[name] = value;
    t.after(() => (object[name] = before));
  };
  const random = createRandom('devices');
  replace(Math, 'random', () => draw(random));
  replace(Date, 'now', () => clock.now);
  replace(globalThis, 'addEventListener', ignore);
  replace(globalThis, 'fetch', (url, init) => pageAt(url).fetch(url, init));
  replace(indexedRecords, 'read', (key) => pageAt(key).records.read(key));
  replace(indexedRecords, 'update', (key, change) => pageAt(key).records.update(key, change));

  return function deviceOn(server) {
    const stored = new Map();
    const atServer = new Set();
    clock = server.clock;
    const device = {
      /** The fate of each coming request that is not a read. Once they run out, requests arrive. */
      fates: [],
      isOffline: false,
      /** The answers that the server gave with success, each with its `route` and the `body` that was sent. */
      answers: [],
      /** Lets all that needs no time come to an end. */
      async settle() {
        do await Promise.all([...atServer, setImmediate()]).then(() => setImmediate());
        while (atServer.size);
      },
      async wait(ms, eachStep = ignore) {
        for (let left = ms; left > 0; left -= WAIT_STEP_MS) {
          await device.settle();
          const step = Math.min(left, WAIT_STEP_MS);
          clock.now += step;
          t.mock.timers.tick(step);
          eachStep(step);
        }
        await device.settle();
      },
      /** Loads the page in a tab. Tabs with different save keys have saves of their own, and share the board's record. */
      async open(saveKey = 'default') {
        const host = `page-${pages.size}`;
        const page = { stored, isOpen: true };
        const whileOpen = (promise) => promise.finally(() => page.isOpen || never);
        const keyOf = (key) => key.replace(host, '');
        page.records = {
          read: async (key) => structuredClone(page.stored.get(keyOf(key))),
          async update(key, change) {
            await undefined;
            const changed = change(structuredClone(page.stored.get(keyOf(key))));
            for (const [name, record] of Object.entries(changed)) page.stored.set(keyOf(name), structuredClone(record));
          },
        };
        page.fetch = (url, { method, body }) => {
          const isRead = method === 'GET' || url.endsWith('/standing');
          const fate = device.isOffline ? 'lost' : (!isRead && device.fates.shift()) || 'arrives';
          return page.isOpen ? whileOpen(FATES[fate](() => send(url, method, body))) : never;
        };
        pages.set(host, page);
        const tab = openTab(device, page, `http://${host}/boards/${server.id}`, saveKey, clock);
        await tab.refresh();
        return tab;
      },
    };

    function send(url, method, body) {
      const work = (async () => {
        const response = await server.handler.fetch(new Request(url, { method, body }));
        const answer = await response.json();
        if (response.ok && body)
          device.answers.push({ ...answer, route: url.split('/').at(-1), body: JSON.parse(body) });
        return { ok: response.ok, status: response.status, headers: response.headers, json: async () => answer };
      })().finally(() => atServer.delete(work));
      atServer.add(work);
      return work;
    }
    return device;
  };
}

function createGame(records, saveKey) {
  const host = Object.assign(new EventTarget(), { requestUpdate: ignore, closest: ignore });
  const game = { rules, controls, reflex: true, ready: true };
  const values = { difficulty: 'normal', speed: 1, seed: '', goal: null, ghost: '', saveKey };
  const attributes = { values, readers: baseSettings };
  const status = { isDisabled: () => false, isVisible: () => true, hasFocus: () => true, hasDialog: () => false };
  const lifecycle = new RunLifecycle({
    game,
    attributes,
    records,
    status,
    page: new DomEvents(host, rules.game, {}),
    plan: () => ({}),
    takeFocus: ignore,
    linkedChallenge: () => '',
    namesDifficulty: () => false,
    show: (event) => input.onEvent(event),
  });
  const input = createInputGroup(host, {
    game,
    attributes,
    lifecycle,
    status,
    gameParts: () => ({}),
    dialog: () => ({ isOpen: false }),
    canvas: { wake: ignore, update: ignore, sound: { play: ignore } },
    page: { fullScreen: {}, kiosk: { isOn: false, touch: ignore } },
  });
  const { session, commands } = lifecycle;
  Object.defineProperty(host, 'screen', { get: () => session.screen });
  Object.assign(host, {
    getRootNode: () => ({}),
    contains: () => true,
    start: () => commands.start(),
    reset: () => commands.discardRun(),
    keepResult: input.keepResult,
    kiosk: false,
    ownerDocument: { defaultView: { navigator: { getGamepads: () => [] } } },
    setContest: (contest) => lifecycle.setContest(contest),
  });
  lifecycle.followAttributes();
  return { host, lifecycle, input };
}

function openTab(device, page, src, saveKey, clock) {
  const { host, lifecycle, input } = createGame(page.records, saveKey);
  const { session, gate } = lifecycle;
  const flow = EntryFlow.for(host, src);
  const frame = (ms) => session.advance(ms, input.read(ms));
  const tab = {
    game: host,
    session,
    get standing() {
      return flow.board.standing;
    },
    async refresh() {
      await flow.board.read(10).catch(ignore);
      await device.settle();
    },
    wait: (ms) => device.wait(ms, frame),
    pressSpace() {
      if (input.router.mode === 'play') input.devices.input.press('space', 'hop');
      else input.devices.input.confirm('space', 'hop');
      input.devices.input.release('space');
    },
    pressEscape: () => input.router.back(),
    /** Presses Play, and waits for the answer. */
    async start() {
      host.start();
      await device.settle();
      while (gate.waiting) await device.wait(WAIT_STEP_MS);
    },
    /** Plays on until the run has this score, or with none until it is lost. */
    async fly(score = 0) {
      while (session.screen === 'playing' && (!score || session.run.score < score)) {
        if (score && !session.countdown && driver.score(session.run).length) tab.pressSpace();
        frame(FRAME_MS);
        clock.now += Math.ceil(FRAME_MS);
      }
      await device.settle();
    },
    /** A whole run from the menu or a result, unless Play is refused. */
    async play(score) {
      await tab.start();
      if (session.screen === 'ready') tab.pressSpace();
      await tab.fly(score);
      await tab.fly();
    },
    async sign(name) {
      void flow.board.answer({ name, fields: {} });
      await device.settle();
    },
    close() {
      // Whatever the page still does reaches neither the network nor the device's storage.
      Object.assign(page, { isOpen: false, stored: new Map(page.stored) });
      flow.leave(display);
    },
  };
  const display = {
    text: { get: (key) => key },
    attributes: { token: '', storage: 'indexeddb' },
    isInside: () => false,
    hasFields: () => false,
    isSeen: () => true,
    reload: () => void flow.board.read(10).catch(ignore),
    ...Object.fromEntries(['popDown', 'update', 'announce', 'warn'].map((name) => [name, ignore])),
  };
  flow.join(display);
  return tab;
}
