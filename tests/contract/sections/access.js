import { expect } from '@open-wc/testing';
import { luminanceGrid, textContrasts } from '../../support/contrast.js';
import { areaOf, frames, heard, part, playUntil, press } from '../../support/element.js';
import { getsEveryTest } from '../../support/matrix.js';
import { buttonNamed, buttonsOf, isVisible, nameOf, shown, spokenBy } from '../tools.js';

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
  const { tag, driver, mount, begin, score, finish } = game;

  for (const theme of THEMES) {
    // A theme changes only colours, so in the other games axe looks at one.
    const withAxe = getsEveryTest(tag) || theme === THEMES[0];
    it(`${withAxe ? 'passes axe, with' : 'has'} text at 4.5:1 on every screen in ${theme}`, async () => {
      const element = await mount({ theme, exit: '', goal: '1' });
      for await (const screen of eachScreen(element, game)) {
        await Promise.resolve(withAxe && expect(element).to.be.accessible()).catch((error) => {
          throw new Error(`On ${screen}: ${error.message}`);
        });
        const faint = textContrasts(element).filter(({ ratio }) => ratio < 4.5);
        expect(faint, `on ${screen}: ${JSON.stringify(faint)}`).to.be.empty;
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

  it('lets Tab reach every button on every screen, and shows where the focus is', async () => {
    const element = await mount({ exit: '' });
    for await (const screen of eachScreen(element, game)) {
      const buttons = buttonsOf(element).filter((button) => isVisible(button) && !button.disabled);
      areaOf(element).focus();
      for (const button of buttons) {
        await press('Tab');
        // Firefox also stops at a panel that scrolls.
        if (element.shadowRoot.activeElement === part(element, 'panel')) await press('Tab');
        const { outlineStyle, outlineWidth } = getComputedStyle(button);
        expect(element.shadowRoot.activeElement === button, `${nameOf(button)} on ${screen}`).to.be.true;
        expect(outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2, `${nameOf(button)} on ${screen}`).to.be.true;
      }
      areaOf(element).focus();
    }
  });

  it('flashes no more than three times a second, up to and through a loss', async () => {
    const [CELLS, FRAME_MS, STEP] = [3, 50, 0.1];
    const element = await mount({ style: 'width: 320px' });
    const cells = Array.from({ length: CELLS * CELLS }, () => ({ turns: [] }));
    let time = 0;
    // A flash is a pair of opposite changes, each of a tenth of the greatest luminance.
    const sample = () => {
      time += FRAME_MS;
      luminanceGrid(element, CELLS).forEach((value, index) => {
        const cell = cells[index];
        const change = value - (cell.peak ??= value);
        if (Math.sign(change) === cell.way) cell.peak = value;
        else if (Math.abs(change) >= STEP)
          Object.assign(cell, { peak: value, way: Math.sign(change) }).turns.push(time);
      });
    };
    begin(element);
    playUntil(element, driver.lose, () => (sample(), element.screen === 'over'), FRAME_MS);
    for (let i = 0; i < 20; i++) sample(frames(1, FRAME_MS));
    const mostInASecond = cells.flatMap(({ turns }) =>
      turns.map((at) => turns.filter((turn) => turn >= at && turn < at + 1000).length),
    );
    expect(Math.max(0, ...mostInASecond) / 2).to.be.at.most(3);
  });

  it('names and describes its play area', async () => {
    const area = areaOf(await mount());
    expect(area.getAttribute('aria-label')).to.have.length.above(2);
    expect(area.getRootNode().getElementById(area.getAttribute('aria-describedby')).textContent).to.match(/\w+ \w+/);
  });

  it('announces the result politely, and not each point', async () => {
    const element = await mount();
    if (driver.reflex) {
      score(element);
      await element.updateComplete;
      expect(spokenBy(element)).to.equal('');
    }
    await finish(element);
    expect(spokenBy(element)).to.match(/\w+ \d.*New best/);
  });
}
