// The games among other people's scripts, each the real library. One page serves every game in turn.
/* global DarkReader, FastClick, Reveal, Swiper, closes, game, heard, pilot, swiper, trap -- in the page */
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { it } from 'node:test';
import { build } from 'esbuild';
import { ROOT } from '../../../scripts/games.js';
import { verifyReplay } from '../../../src/rules.ts';
import { DRIVERS } from '../../support/drivers.js';
import { documentOf, markupOf, screenOf, scriptTag, TESTED_TAGS, TOUCH, until, useHosts } from '../../support/hosts.js';
import { getsEveryTest } from '../../support/matrix.js';
import { fingersOn, pointIn } from '../../support/touch.js';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148';
const SPOT = '<div id="spot"></div>';
const hosts = useHosts();

const library = (path) => `<script src="/node_modules/${path}"></script>`;
const sheet = (path) => `<link rel="stylesheet" href="/node_modules/${path}">`;
const part = (page, name) => page.locator(`#game [part~=${name}]`);
const begin = (page) => page.evaluate(() => (pilot.begin(game), pilot.settle(game)));

async function bundled(contents) {
  const define = { 'process.env.NODE_ENV': '"production"' };
  const { outputFiles } = await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false, define });
  return `<script src="${hosts.site.add(outputFiles[0].text, {}, 'bundle.js')}"></script>`;
}

async function open(body, head = '', options = {}) {
  const page = await hosts.newPage(options);
  const scripts = TESTED_TAGS.map((tag) => scriptTag(tag)).join('');
  await page.goto(hosts.site.add(documentOf(body, head + scripts)));
  return page;
}

/** Puts a fresh game in `#spot`. */
function put(page, tag, children) {
  return page.evaluate(
    (markup) => {
      document.getElementById('spot').innerHTML = markup;
      heard.length = 0;
      return pilot.settle(game);
    },
    markupOf(tag, { seed: 'a', storage: 'none' }, children),
  );
}

async function dragMouse(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

/** What the rules were given for one long drag across a new run. */
async function inputsOfDrag(page, tag, drag) {
  await put(page, tag);
  await begin(page);
  await drag(await pointIn(page, 0.9, 0.35), await pointIn(page, 0.15, 0.5));
  return page.evaluate(() => (pilot.frames(2), pilot.inputsOf(game)));
}

it('in a Swiper slide, a drag in play is the game’s alone, and one on the menu turns the slide', async () => {
  const slides = `<div class="swiper"><div class="swiper-wrapper">
    <div class="swiper-slide">${SPOT}</div><div class="swiper-slide">Next</div></div></div>`;
  const head = library('swiper/swiper-bundle.min.js') + sheet('swiper/swiper-bundle.min.css');
  const page = await open(slides, head, { device: TOUCH });
  const fingers = await fingersOn(page);
  const drags = [(...path) => fingers.swipe(path), (...path) => dragMouse(page, ...path)];
  const dragAll = async () => {
    const inputs = [];
    for (const tag of TESTED_TAGS) for (const drag of drags) inputs.push(await inputsOfDrag(page, tag, drag));
    return inputs;
  };
  const alone = await dragAll();
  await page.evaluate(() => void (window.swiper = new Swiper('.swiper', { speed: 0 })));
  assert.deepEqual(await dragAll(), alone);
  assert.equal(await page.evaluate(() => swiper.activeIndex), 0);

  await put(page, TESTED_TAGS[0]);
  await fingers.swipe([await pointIn(page, 0.95, 0.3), await pointIn(page, 0.05, 0.3)]);
  await until(page, () => swiper.activeIndex === 1);
});

it('in a reveal.js deck, Space presses Play and no key of play turns the slide', async () => {
  const deck = `<div class="reveal"><div class="slides"><section>${SPOT}</section><section>Next</section></div></div>`;
  const page = await open(deck, library('reveal.js/dist/reveal.js') + sheet('reveal.js/dist/reveal.css'));
  await page.evaluate(async () => void (await Reveal.initialize({ transition: 'none' })));
  for (const tag of TESTED_TAGS) {
    await put(page, tag);
    await part(page, 'play').focus();
    await page.keyboard.press('Space');
    assert.equal(await screenOf(page), DRIVERS[tag].ready ? 'ready' : 'playing', tag);
    for (const key of ['Space', 'ArrowRight', 'PageDown', 'End']) await page.keyboard.press(key);
    assert.equal(await page.evaluate(() => Reveal.getIndices().h), 0, tag);
  }
  await page.evaluate(() => game.blur());
  await page.keyboard.press('Space');
  assert.equal(await page.evaluate(() => Reveal.getIndices().h), 1);
});

const TRAPS = {
  'a Radix dialog': `import { createElement as h } from 'react';
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    import * as Dialog from '@radix-ui/react-dialog';
    window.trap = () => flushSync(() => createRoot(document.getElementById('box')).render(
      h(Dialog.Root, { open: true, onOpenChange: () => closes.push(1) },
        h(Dialog.Content, null, h(Dialog.Title, null, 'Play'), h('button', { id: 'first' }, 'Close'), h('div', { id: 'spot' })))));`,
  'focus-trap': `import { createFocusTrap } from 'focus-trap';
    window.trap = () => {
      const box = document.getElementById('box');
      box.innerHTML = '<div role="dialog"><button id="first">Close</button>${SPOT}</div>';
      const trap = createFocusTrap(box, { onPostDeactivate: () => (closes.push(1), trap.activate()) }).activate();
    };`,
};

for (const [name, source] of Object.entries(TRAPS)) {
  it(`in ${name}, Tab goes through the game and round, and the first Escape pauses`, async () => {
    const page = await open('<div id="box"></div><a href="#">Outside</a>', await bundled(source));
    await page.evaluate(() => ((window.closes = []), trap()));
    const focused = () =>
      page.evaluate(() => {
        const inner = game.shadowRoot.activeElement;
        return inner ? (inner.role ?? inner.part[1]) : document.activeElement.id;
      });
    for (const tag of TESTED_TAGS.filter(getsEveryTest)) {
      await put(page, tag);
      await page.focus('#first');
      const stops = [];
      while (stops.at(-1) !== 'first' && stops.length < 12) {
        await page.keyboard.press('Tab');
        stops.push(await focused());
      }
      assert.deepEqual([...stops.slice(0, 2), ...stops.slice(-2)], ['application', 'play', 'settings', 'first'], tag);

      await begin(page);
      await page.keyboard.press('Escape');
      assert.deepEqual(await page.evaluate(() => [game.screen, closes.length]), ['paused', 0], tag);
      await page.keyboard.press('Escape');
      await until(page, () => closes.pop());
      await until(page, () => game.screen === 'paused');
    }
  });
}

it('under FastClick on an iPhone, buttons work, and so does a tap to play again', async () => {
  const page = await open(SPOT, library('fastclick/lib/fastclick.js'), { device: { ...TOUCH, userAgent: IPHONE } });
  // With no delay it takes no tap for the second half of a double one.
  await page.evaluate(() => void (FastClick.attach(document.body).tapDelay = 0));
  for (const tag of TESTED_TAGS) {
    await put(page, tag);
    await part(page, 'play').tap();
    await until(page, () => game.screen !== 'menu');
    await begin(page);
    await part(page, 'pause').tap();
    await until(page, () => game.screen === 'paused');
    if (!DRIVERS[tag].tap) continue;
    await page.evaluate(() => (game.reset(), pilot.finish(game)));
    await page.touchscreen.tap(...(await pointIn(page, 0.03, 0.9)));
    await until(page, () => game.screen === 'playing');
  }
});

it('under Dark Reader, on before or after it loads, a game looks as it does on any dark page', async () => {
  const page = await open(SPOT, library('darkreader/darkreader.js'), { realFrames: true });
  const colors = () =>
    page.evaluate(async () => {
      await pilot.settle(game);
      await Promise.allSettled(game.shadowRoot.getAnimations().map(({ finished }) => finished));
      await pilot.settle(game);
      const names = ['color', 'backgroundColor', 'borderTopColor', 'stroke', 'fill', 'boxShadow', 'opacity'];
      return [...game.shadowRoot.querySelectorAll('.frame *')].map((node) => {
        const style = getComputedStyle(node);
        return `${node.localName} ${names.map((name) => style[name])}`;
      });
    });
  const darken = async () => {
    await page.evaluate(() => DarkReader.enable({}));
    await until(page, () => game.shadowRoot.querySelector('.darkreader') && true);
  };
  for (const tag of TESTED_TAGS) {
    await page.evaluate(() => (DarkReader.disable(), (document.documentElement.style.colorScheme = 'dark')));
    await put(page, tag);
    const night = await colors();
    await page.evaluate(() => (document.documentElement.style.colorScheme = ''));
    assert.notDeepEqual(await colors(), night);
    await darken();
    assert.deepEqual(await colors(), night, `${tag}, after`);
    await put(page, tag);
    await darken();
    assert.deepEqual(await colors(), night, `${tag}, before`);
  }
});

it('beside Prototype.js, each game has the same picture and the same valid replay', async () => {
  const results = [];
  for (const head of ['', library('prototype-js-core/prototype.js')]) {
    const page = await open(SPOT, head, { init: () => (Math.random = () => 0.5) });
    const games = [];
    for (const tag of TESTED_TAGS) {
      await put(page, tag);
      const play = async () => {
        const picture = game.shadowRoot.querySelector('canvas').toDataURL();
        await pilot.finish(game);
        const { replay } = heard.findLast(({ type }) => type === 'game-over');
        await game.importSave(await game.exportSave());
        game.watch(replay);
        await game.updateComplete;
        const errors = heard.filter(({ type }) => type === 'game-error');
        return JSON.stringify({ picture, replay, errors, best: game.best, screen: game.screen });
      };
      const { picture, ...result } = JSON.parse(await page.evaluate(play));
      assert.equal(verifyReplay(result.replay).score, result.best, tag);
      games.push({ ...result, picture: createHash('sha1').update(picture).digest('hex') });
    }
    results.push(games);
  }
  assert.deepEqual(results[1], results[0]);
});

it('no key scrolls the page during a run, and a wheel still does', async () => {
  const page = await open(`${SPOT}<div style="height:4000px"></div>`);
  await page.evaluate(() => {
    window.keys = [];
    addEventListener('keydown', (event) => window.keys.push(event), true);
  });
  for (const tag of TESTED_TAGS) {
    await put(page, tag);
    await begin(page);
    await page.evaluate(() => (window.keys.length = 0));
    for (const key of ['ArrowDown', 'ArrowRight', 'PageDown', 'End']) await page.keyboard.press(key);
    const prevented = await page.evaluate(() => window.keys.map((event) => event.defaultPrevented));
    assert.deepEqual(prevented, [true, true, true, true], tag);
  }
  await page.mouse.move(...(await pointIn(page, 0.5, 0.5)));
  await page.mouse.wheel(0, 50);
  await until(page, () => scrollY > 0);
});

it('the page hears no part of a key that the game took, even when it captures', async () => {
  const page = await open(SPOT);
  await put(page, TESTED_TAGS[0]);
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ['keydown', 'keypress', 'keyup']) {
      document.addEventListener(type, ({ code }) => window.keys.push(code), true);
    }
  });
  await part(page, 'play').focus();
  for (const key of ['Space', 'p', 'Enter', 'z']) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => window.keys), ['KeyZ', 'KeyZ', 'KeyZ']);
});

it('a link, a label or a draggable card round a game does nothing with its clicks and drags', async () => {
  const page = await open(`<label><input type="checkbox"><a href="#left" draggable="true">${SPOT}</a></label>`);
  await page.evaluate(() => {
    window.acts = [];
    for (const type of ['click', 'mousedown', 'drag']) document.addEventListener(type, () => window.acts.push(type));
  });
  for (const tag of TESTED_TAGS) {
    await put(page, tag);
    await part(page, 'play').click();
    await page.evaluate(() => (pilot.begin(game), pilot.frames(6, 100)));
    await dragMouse(page, await pointIn(page, 0.9, 0.35), await pointIn(page, 0.15, 0.5));
    if (!DRIVERS[tag].reflex) assert.notEqual(await page.evaluate(() => (pilot.frames(2), pilot.inputsOf(game))), '');
  }
  const acted = await page.evaluate(() => [window.acts, location.hash, document.querySelector('input').checked]);
  assert.deepEqual(acted, [[], '', false]);
});

it('a page that takes over the wheel leaves it to a panel that scrolls', async () => {
  const page = await open(SPOT);
  await put(page, TESTED_TAGS[0]);
  await page.evaluate(() => {
    game.style.height = '200px';
    document.addEventListener('wheel', (event) => event.preventDefault(), { passive: false });
  });
  await part(page, 'settings').click();
  await part(page, 'panel').hover();
  await page.mouse.wheel(0, 60);
  await until(page, () => [...game.shadowRoot.querySelectorAll('*')].some(({ scrollTop }) => scrollTop));
});

it('a `game-pause` listener may remove a game that is being moved, or move it again', async () => {
  const page = await open(`${SPOT}<div id="next"></div><div id="last"></div>`);
  for (const tag of TESTED_TAGS.filter(getsEveryTest)) {
    for (const removes of [false, true]) {
      await put(page, tag);
      await begin(page);
      const move = async (removes) => {
        const [element, next, last] = ['game', 'next', 'last'].map((id) => document.getElementById(id));
        const act = () => (removes ? element.remove() : last.append(element));
        element.addEventListener('game-pause', act, { once: true });
        next.append(element);
        const place = [element.parentElement?.id ?? 'nowhere', element.screen];
        if (removes) last.append(element);
        await pilot.settle(element);
        element.resume();
        pilot.score(element);
        element.remove();
        return place;
      };
      assert.deepEqual(await page.evaluate(move, removes), [removes ? 'nowhere' : 'last', 'paused'], tag);
    }
  }
});
