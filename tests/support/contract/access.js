import { expect } from '@open-wc/testing';
import { areaOf, heard, part } from '../element.js';
import { buttonNamed, buttonsOf, isVisible, nameOf, shown, spokenBy } from './tools.js';

const THEMES = ['day', 'night', 'mono', 'contrast'];

/** Brings an element to each of its screens and panels in turn, and names it. */
export async function* eachScreen(element, { driver, score, finish }) {
  const steps = {
    menu() {},
    settings: () => part(element, 'settings').click(),
    question: () => buttonNamed(element, 'Reset').click(),
    ...(driver.ready && { ready: () => element.start() }),
    playing: () => score(element),
    paused: () => element.pause(),
    over: () => finish(element),
    watching: () => element.watch(heard(element, 'game-over')[0].replay),
  };
  for (const [screen, step] of Object.entries(steps)) {
    await step();
    await shown(element);
    for (const animation of element.shadowRoot.getAnimations()) animation.cancel();
    yield screen;
  }
}

export function describeAccess(game) {
  const { mount, score, finish } = game;

  for (const theme of THEMES) {
    it(`passes axe on every screen, in ${theme}`, async () => {
      const element = await mount({ theme, exit: '', goal: '1' });
      for await (const screen of eachScreen(element, game)) {
        await Promise.resolve(expect(element).to.be.accessible()).catch((error) => {
          throw new Error(`On ${screen}: ${error.message}`);
        });
      }
    });
  }

  it('has named buttons of at least 44 px on every screen', async () => {
    const element = await mount({ exit: '' });
    for await (const screen of eachScreen(element, game)) {
      for (const button of buttonsOf(element).filter(isVisible)) {
        const { width, height } = button.getBoundingClientRect();
        expect(nameOf(button), screen).not.to.equal('');
        expect(Math.min(width, height), `${nameOf(button)} on ${screen}`).to.be.at.least(43.9);
      }
    }
  });

  it('names and describes its play area', async () => {
    const area = areaOf(await mount());
    expect(area.getAttribute('aria-label')).to.have.length.above(2);
    expect(area.getRootNode().getElementById(area.getAttribute('aria-describedby')).textContent).to.match(/\w+ \w+/);
  });

  it('announces the result politely, and not each point', async () => {
    const element = await mount();
    if (game.driver.reflex) {
      score(element);
      await element.updateComplete;
      expect(spokenBy(element)).to.equal('');
    }
    await finish(element);
    expect(spokenBy(element)).to.match(/Score \d.*New best/);
  });
}
