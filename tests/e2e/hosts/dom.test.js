/* global contexts, game, heard, host, inner, made, other, pilot, stamp -- in the page */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import {
  documentOf,
  errorsOf,
  markupOf,
  playThrough,
  screenOf,
  scriptTag,
  settle,
  until,
  useHosts,
} from '../../support/hosts.js';
import { getsEveryTest } from '../../support/matrix.js';
import { until as eventually } from '../../support/until.js';

const FRAME = '<iframe id="inner" width="600" height="480" srcdoc="<!doctype html><body>"></iframe>';
const hosts = useHosts();

const isStyled = (locator) =>
  locator.evaluate((play) => play.offsetHeight >= 44 && play.getRootNode().host.offsetHeight >= 320);

hosts.forEachGame(({ tag, open, itShared }) => {
  itShared('keeps its run when it is moved', async () => {
    const page = await open({ body: `<div id="other"></div>${markupOf(tag)}` });
    for (const move of ['appendChild', 'moveBefore']) {
      const kept = await page.evaluate(async (move) => {
        pilot.score(game);
        const before = pilot.runOf(game).replay();
        (move === 'appendChild' ? other : document.body)[move](game, null);
        await pilot.settle(game);
        game.pause();
        const same = pilot.runOf(game).replay() === before;
        game.focus();
        return same;
      }, move);
      assert.ok(kept, move);
      await page.keyboard.press('p');
      assert.equal(await screenOf(page), 'playing');
      await page.evaluate(() => pilot.lose(game));
    }
    assert.equal(await page.evaluate(() => heard.filter(({ type }) => type === 'game-start').length), 2);
  });

  itShared('can be cloned, and restored from a copy of the page as Turbo does', async () => {
    const page = await open({ body: markupOf(tag, { difficulty: 'easy' }) });
    const score = await page.evaluate(async () => {
      pilot.score(game);
      const [old, copy] = [game, document.body.cloneNode(true)];
      document.body.remove();
      await old.exportSave();
      document.documentElement.append(copy);
      await pilot.settle(game);
      return old.score;
    });
    assert.deepEqual(await page.evaluate(() => [game.screen, game.score, game.difficulty]), ['paused', score, 'easy']);
    await page.evaluate(async () => {
      game.reset();
      await game.exportSave();
      document.body.innerHTML = String(document.body.innerHTML);
    });
    await settle(page);
    await playThrough(page);
  });

  itShared('works when stamped from a template into a shadow tree', async () => {
    const page = await open({ body: `<template id="stamp">${markupOf(tag, { id: 'inner' })}</template><p id="host">` });
    await page.evaluate(async () => {
      host.attachShadow({ mode: 'closed' }).append((window.game = stamp.content.cloneNode(true).firstChild));
      await pilot.settle(game);
      game.start();
    });
    await page.keyboard.press('Space');
    await page.evaluate(() => pilot.finish(game));
    assert.ok(await page.evaluate(() => heard.some(({ type }) => type === 'game-over')));
  });

  for (const [name, connectedBefore] of [
    ['is moved into', true],
    ['is first connected in', false],
  ]) {
    itShared(`keeps its styles and input when it ${name} an iframe's document, and back`, async () => {
      const page = await open({ body: FRAME });
      await page.evaluate(
        async ([tag, connectedBefore]) => {
          window.game = document.createElement(tag);
          for (const pair of Object.entries(pilot.drivers[tag].attributes ?? {})) game.setAttribute(...pair);
          if (connectedBefore) await pilot.settle(document.body.appendChild(game));
          inner.contentDocument.body.append(game);
          await pilot.settle(game);
        },
        [tag, connectedBefore],
      );
      const play = page.frameLocator('#inner').locator('[part~=play]');
      assert.ok(await isStyled(play));
      await play.click();
      await page.keyboard.press('Space');
      assert.notEqual(await page.evaluate(() => (inner.contentWindow.pilot.frames(3), pilot.inputsOf(game))), '');

      await page.evaluate(() => {
        document.body.append(game);
        inner.remove();
        game.id = 'game';
        game.reset();
        return pilot.settle(game);
      });
      assert.ok(await isStyled(page.locator('[part~=play]')));
      await playThrough(page);
    });
  }

  itShared("raises no error when its script loads twice, and then all five's", async () => {
    const head = [scriptTag(tag), scriptTag(tag, 'type="module"'), scriptTag('arcade'), scriptTag(`${tag}.de`)];
    const page = await open({ head: head.join('') });
    await playThrough(page);
    assert.deepEqual(await errorsOf(page), []);
    assert.ok(await page.evaluate(() => Object.keys(pilot.drivers).every((tag) => customElements.get(tag))));
  });

  itShared('applies properties that were set before it was defined, over its attributes', async () => {
    const early = `<script>
      Object.assign(game, { difficulty: 'easy', storage: 'none', strings: { settings: 'Options' }, goal: 1 });
    </script>`;
    const page = await open({ body: markupOf(tag, { difficulty: 'hard' }) + early });
    assert.equal(await page.locator('[part~=settings]').getAttribute('aria-label'), 'Options');
    await playThrough(page);
    const facts = await page.evaluate(async () => [
      pilot.runOf(game).settings.difficulty,
      heard.some(({ type }) => type === 'game-goal'),
      await indexedDB.databases(),
      Object.hasOwn(game, 'difficulty'),
    ]);
    assert.deepEqual(facts, ['easy', true, [], false]);
  });

  itShared(
    'works when defined before the parser reaches it, and a later script still hears its first error',
    async () => {
      const listener = `<script>addEventListener('game-error', ({ detail }) => (window.late = detail.code))</script>`;
      const body = markupOf(tag, { theme: 'sepia', storage: 'none' }, '<b slot="logo">Ours</b>') + listener;
      const page = await open({ head: scriptTag(tag, ''), body });
      assert.ok(await page.getByText('Ours').isVisible());
      await playThrough(page);
      assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
      assert.equal((await errorsOf(page)).length, 1);
    },
  );

  itShared('outlives the removal of the iframe that it was playing in', async () => {
    const inner = hosts.site.add(documentOf(markupOf(tag), scriptTag(tag)));
    const page = await open({ head: '', body: `<iframe id="inner" width="600" height="480" src="${inner}"></iframe>` });
    await settle(page.frames()[1]);
    await page.frames()[1].evaluate(() => pilot.score(game));
    await page.evaluate(() => (inner.remove(), pilot.layout()));
    await until(page, () => !frames.length);
  });

  // One leaked element fails this test. The large number is for what shared code may keep only once a limit is passed.
  const visits = getsEveryTest(tag) ? 1000 : 50;

  it(`keeps no element, listener, timer or audio context alive after ${visits} come and go`, async () => {
    const page = await open({ body: '<button>Sound may start</button>', realFrames: true });
    const session = await page.context().newCDPSession(page);
    /** Counts nodes and listeners once every element is gone. One can outlast the first collections. */
    const census = async () => {
      await eventually(async () => {
        await session.send('HeapProfiler.collectGarbage');
        return page.evaluate(() => made.every((reference) => !reference.deref()));
      });
      await session.send('HeapProfiler.collectGarbage');
      return session.send('Memory.getDOMCounters');
    };
    await page.evaluate(() => {
      const { AudioContext } = window;
      Object.assign(window, { made: [], contexts: [] });
      window.AudioContext = function () {
        contexts.push(new AudioContext());
        return contexts.at(-1);
      };
    });
    const churn = async (count) => {
      await page.evaluate(
        async ([tag, count]) => {
          for (let i = 0; i < count; i++) {
            const element = document.body.appendChild(document.createElement(tag));
            made.push(new WeakRef(element));
            // Most never reach storage, so that a thousand are quick.
            if (i % 50) element.storage = 'none';
            else await pilot.settle(element);
            if (i % 10 === 0) element.start();
            if (i < count - 1) element.remove();
            else await element.updateComplete.then(() => element.focus());
          }
        },
        [tag, count],
      );
      await page.keyboard.press('Space');
      await page.evaluate(async (tag) => {
        const element = document.querySelector(tag);
        element.remove();
        await element.exportSave();
        document.querySelector('button').focus();
        await pilot.layout();
      }, tag);
    };
    await churn(2);
    const before = await census();
    await churn(visits);
    const after = await census();
    assert.ok(after.nodes <= before.nodes, `${after.nodes} nodes`);
    assert.ok(after.jsEventListeners <= before.jsEventListeners, `${after.jsEventListeners} listeners`);
    await until(page, () => contexts.length === 2 && contexts.every(({ state }) => state === 'closed'));
  });
});
