import { expect } from '@open-wc/testing';
import {
  areaOf,
  click,
  frames,
  framesWanted,
  heard,
  part,
  press,
  shareOfPixels,
  until,
} from '../../support/element.js';
import { firstOf, isMagenta, MAGENTA_PICTURE, nameOf, pictureOf, shown, spokenBy, spy, textOf } from '../tools.js';

export function describeLook({ tag, driver, mount, begin, score, finish, itShared }) {
  const addLanguage = (code, language) => customElements.get(tag).addLanguage(code, language);

  /** A game whose picture stands still, so that only a change of look can alter it. */
  async function mountStill(attributes) {
    const element = await mount({ seed: 'a', ...attributes });
    begin(element);
    element.pause();
    await shown(element);
    frames(2);
    expect(framesWanted()).to.equal(0);
    return element;
  }

  /** Waits until the element repaints by itself, and the condition holds. */
  function repainted(condition) {
    return until(() => {
      // Reading pixels on every poll would leave a slow browser no time to render.
      if (!framesWanted()) return false;
      frames();
      return condition();
    }, `no repaint gave ${condition}`);
  }

  it('neither sounds nor speaks when it only paints again', async () => {
    const element = await mount({ muted: null });
    begin(element);
    await press(' ');
    score(element);
    await element.updateComplete;
    const [notes, spoken, canvas] = [
      spy(AudioContext.prototype, 'createGain'),
      spokenBy(element),
      element.shadowRoot.querySelector('canvas'),
    ];
    const { width } = canvas;
    element.style.width = '300px';
    await until(() => canvas.width !== width, 'it keeps its size');
    await element.updateComplete;
    expect(shareOfPixels(element, (red, green, blue, alpha) => alpha > 0)).to.be.above(0);
    expect([notes, spokenBy(element)]).to.eql([[], spoken]);
  });

  it('paints each theme differently', async () => {
    const element = await mountStill();
    const pictures = new Set();
    for (const theme of ['day', 'night', 'mono', 'contrast']) {
      element.theme = theme;
      await shown(element);
      pictures.add(pictureOf(element));
    }
    expect(pictures.size).to.equal(4);
  });

  itShared('theme="auto" follows the computed color-scheme, even while idle', async () => {
    const element = await mountStill({ theme: 'night' });
    const panel = () => getComputedStyle(part(element, 'panel')).backgroundColor;
    const [night, nightPicture] = [panel(), pictureOf(element)];
    element.parentElement.style.colorScheme = 'light';
    element.theme = 'auto';
    await repainted(() => panel() !== night && pictureOf(element) !== nightPicture);
    element.parentElement.style.colorScheme = 'dark';
    await repainted(() => panel() === night);
  });

  it(`theme="mono" is the page's text colour on a clear ground`, async () => {
    const element = await mountStill({ theme: 'mono' });
    element.parentElement.style.color = '#f0f';
    await repainted(() => shareOfPixels(element, isMagenta) > 0);
    expect(shareOfPixels(element, (red, green, blue, alpha) => alpha > 60 && green > 20)).to.equal(0);
    expect(shareOfPixels(element, (red, green, blue, alpha) => alpha < 60)).to.be.above(0.4);
    expect(getComputedStyle(part(element, 'panel')).color).to.equal('rgb(255, 0, 255)');
  });

  for (const property of ['--arcade-sky', '--arcade-player']) {
    it(`${property} reaches the canvas of an idle game`, async () => {
      const element = await mountStill();
      const before = pictureOf(element);
      element.parentElement.style.setProperty(property, 'oklch(70% 0.3 328)');
      await repainted(() => pictureOf(element) !== before);
    });
  }

  itShared('--arcade-accent, --arcade-radius and --arcade-font reach the HTML', async () => {
    const element = await mount();
    element.style.cssText = '--arcade-accent: navy; --arcade-radius: 3px; --arcade-font: monospace';
    const style = getComputedStyle(part(element, 'play'));
    await repainted(() => style.backgroundColor === 'rgb(0, 0, 128)');
    expect(style.color).to.equal('rgb(255, 255, 255)');
    expect(style.fontFamily).to.equal('monospace');
    expect(getComputedStyle(part(element, 'frame')).borderTopLeftRadius).to.equal('3px');
  });

  it("player-src draws the page's picture", async () => {
    const element = await mountStill();
    expect(shareOfPixels(element, isMagenta)).to.equal(0);
    element.playerSrc = MAGENTA_PICTURE;
    await repainted(() => shareOfPixels(element, isMagenta) > 0);
    element.playerSrc = '';
    await repainted(() => shareOfPixels(element, isMagenta) === 0);
  });

  itShared('player-src that fails to load is reported, and ours is used', async () => {
    const element = await mountStill();
    const before = pictureOf(element);
    element.playerSrc = 'data:image/png;base64,AAAA';
    const error = await firstOf(element, 'game-error');
    expect(error.code).to.equal('picture');
    expect(error.message).to.include('player-src');
    await shown(element);
    expect(pictureOf(element) === before).to.be.true;
    score(element);
  });

  itShared('heading is the title and the name of the play area, and stays text', async () => {
    const heading = '<img src=x> & Co';
    const element = await mount({ heading });
    expect(textOf(part(element, 'title'))).to.equal(heading);
    expect(areaOf(element).getAttribute('aria-label')).to.equal(heading);
    expect(element.shadowRoot.querySelector('img')).to.be.null;
  });

  itShared('strings replaces texts by key, from text or an object', async () => {
    const element = await mount({ strings: 'settings: Options; again: <b>Once; more</b>' });
    expect(nameOf(part(element, 'settings'))).to.equal('Options');
    await finish(element);
    expect(nameOf(part(element, 'play'))).to.equal('<b>Once; more</b>');
    element.strings = { again: 'Encore' };
    await shown(element);
    expect([nameOf(part(element, 'play')), nameOf(part(element, 'settings'))]).to.eql(['Encore', 'Settings']);
    expect(heard(element, 'game-error')).to.be.empty;
    element.strings = 'agian: Encore';
    expect((await firstOf(element, 'game-error')).message).to.match(/strings.*agian/);
  });

  itShared('writes numbers as the language does, small ones too', async () => {
    addLanguage('fa', {});
    const element = await mount();
    const shows = async (lang, name, value, around) => {
      element.lang = lang;
      element[name] = value;
      await shown(element);
      expect(textOf(part(element, 'frame'))).to.include(around(value.toLocaleString(lang)));
    };
    const languages = ['en', 'en-IN', 'fa'];
    for (const lang of driver.formatsScore ? [] : languages) {
      for (const goal of [7, 999, 1000, 1_234_567]) await shows(lang, 'goal', goal, (number) => `Goal ${number}`);
    }
    await click(part(element, 'settings'));
    for (const lang of languages) {
      for (const speed of [0.5, 1.25, 2]) await shows(lang, 'speed', speed, (number) => `${number}×`);
    }
  });

  itShared('lang is its own or the nearest above, and English where that is not loaded', async () => {
    addLanguage('eo', { shell: { settings: 'Agordoj' }, [tag]: { title: 'Ludo' } });
    const element = await mount();
    const says = (text, lang) =>
      until(() => nameOf(part(element, 'settings')) === text && part(element, 'frame').lang === lang, `not ${lang}`);
    element.parentElement.lang = 'eo-XX';
    await says('Agordoj', 'eo-xx');
    expect(textOf(part(element, 'title'))).to.equal('Ludo');
    element.lang = 'tlh';
    await says('Settings', 'en');
    element.lang = 'EO';
    await says('Agordoj', 'eo');
  });
}
