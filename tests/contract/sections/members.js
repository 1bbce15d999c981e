import { expect } from '@open-wc/testing';
import { click, frames, heard, part, runOf } from '../../support/element.js';
import { addToPage, shown, typesHeard } from '../tools.js';

const SCREENS = ['menu', 'ready', 'playing', 'paused', 'over', 'watching'];

export function describeMembers({ tag, driver, mount, begin, score, lose, finish, itShared }) {
  const firstScreen = driver.ready ? 'ready' : 'playing';

  it('starts at its menu with no score, no best and no event', async () => {
    const element = await mount();
    expect([element.screen, element.score, element.best]).to.eql(['menu', 0, 0]);
    expect(element.heard).to.be.empty;
  });

  itShared('screen, score, best and loaded are read-only, and no attribute has their names', () => {
    const element = document.createElement(tag);
    for (const name of ['screen', 'score', 'best', 'loaded']) {
      expect(Reflect.set(element, name, 5), name).to.be.false;
      expect(customElements.get(tag).observedAttributes).not.to.include(name);
    }
  });

  it('screen is also a :state()', async () => {
    const element = await mount();
    const expectScreen = (screen) => {
      expect(element.screen).to.equal(screen);
      expect(SCREENS.filter((name) => element.matches(`:state(${name})`))).to.eql([screen]);
    };
    expectScreen('menu');
    element.start();
    expectScreen(firstScreen);
    begin(element);
    expectScreen('playing');
    element.pause();
    expectScreen('paused');
    lose(element);
    expectScreen('over');
    element.watch(heard(element, 'game-over')[0].replay);
    expectScreen('watching');
    element.reset();
    expectScreen('menu');
  });

  itShared('start() does what the Play button does, and both take the focus', async () => {
    const element = await mount();
    const input = addToPage('<input>');
    for (const start of [() => element.start(), () => click(part(element, 'play'))]) {
      input.focus();
      await start();
      await shown(element);
      expect(element.screen).to.equal(firstScreen);
      expect(document.activeElement === element).to.be.true;
      element.reset();
      await shown(element);
    }
  });

  itShared('start() during a run leaves it be', async () => {
    const element = await mount();
    score(element);
    const run = runOf(element);
    element.start();
    expect(runOf(element) === run).to.be.true;
    expect(heard(element, 'game-start')).to.have.length(1);
  });

  itShared('pause() stops the run, and resume() goes on with it', async () => {
    const element = await mount();
    score(element);
    const { tick } = runOf(element);
    element.pause();
    frames(10, 100);
    expect([element.screen, runOf(element).tick]).to.eql(['paused', tick]);
    element.resume();
    expect(element.screen).to.equal('playing');
    lose(element);
    expect(runOf(element).tick).to.be.above(tick);
  });

  if (driver.reflex) {
    it('resumes after a short countdown', async () => {
      const element = await mount();
      begin(element);
      element.pause();
      const { tick } = runOf(element);
      element.resume();
      frames(6, 100);
      expect(runOf(element).tick).to.equal(tick);
      let waited = 600;
      for (; runOf(element).tick === tick && waited < 5000; waited += 100) frames(1, 100);
      expect(waited).to.be.at.most(3000);
    });
  }

  itShared('pause() and resume() do nothing where there is nothing to pause', async () => {
    const element = await mount();
    element.pause();
    element.resume();
    expect(element.screen).to.equal('menu');
    lose(element);
    element.heard.length = 0;
    element.pause();
    element.resume();
    expect(element.screen).to.equal('over');
    expect(typesHeard(element)).to.be.empty;
  });

  itShared('reset() drops the run for good and returns to the menu', async () => {
    const element = await mount();
    score(element);
    element.pause();
    element.reset();
    await element.exportSave();
    expect([element.screen, element.score]).to.eql(['menu', 0]);
    expect(heard(element, 'game-over')).to.be.empty;
    expect((await mount({ 'save-key': element.saveKey })).screen).to.equal('menu');
  });

  it('keeps a best for each set of settings, whatever the seed', async () => {
    const element = await mount({ seed: 'a' });
    await finish(element);
    const { best } = element;
    expect(best).to.equal(element.score).and.to.be.above(0);
    element.reset();
    const bestWith = (settings) => Object.assign(element, settings).best;
    expect(bestWith({ seed: 'b', theme: 'night' })).to.equal(best);
    expect(bestWith({ difficulty: 'easy' })).to.equal(0);
    expect(bestWith({ difficulty: 'normal', speed: 0.5 })).to.equal(0);
    expect(bestWith({ speed: 1 })).to.equal(best);
  });

  it('takes every call before it is in a document', async () => {
    const element = Object.assign(document.createElement(tag), { storage: 'none' });
    for (const method of ['start', 'pause', 'resume', 'reset']) element[method]();
    await element.loaded;
    await element.importSave(await element.exportSave());
    await element.clearSave();
    expect([element.screen, element.score, element.best]).to.eql(['menu', 0, 0]);
  });
}
