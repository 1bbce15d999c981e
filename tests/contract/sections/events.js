import { expect } from '@open-wc/testing';
import { click, frames, framesWanted, heard, part, playUntil, runOf, unseen } from '../../support/element.js';
import { readRecord } from '../../support/database.js';
import { firstOf, shown, stub, typesHeard, verdictOn } from '../tools.js';

export function describeEvents({ tag, driver, mount, begin, lose, finish, itShared }) {
  itShared('come in order, bubble, are composed and name the game', async () => {
    const element = await mount({ goal: '1', exit: '' });
    begin(element);
    element.pause();
    element.resume();
    await finish(element);
    await click(part(element, 'exit'));
    element.theme = 'sepia';
    await firstOf(element, 'game-error');
    await firstOf(element, 'game-save');
    const order = ['start', 'pause', 'resume', 'score', 'goal', 'over', 'exit', 'error'];
    expect([...new Set(typesHeard(element))]).to.eql(order.map((name) => `game-${name}`));
    for (const { type, bubbles, composed, detail } of element.heard) {
      expect([bubbles, composed, detail.game], type).to.eql([true, true, tag]);
      expect(JSON.parse(JSON.stringify(detail)), type).to.eql(detail);
    }
  });

  itShared('game-start fires once a run, on entering playing', async () => {
    const element = await mount({ seed: 'abc' });
    const screens = [];
    element.addEventListener('game-start', () => screens.push(element.screen));
    element.start();
    expect(screens).to.have.length(driver.ready ? 0 : 1);
    begin(element);
    element.pause();
    lose(element);
    expect(heard(element, 'game-start')).to.eql([{ game: tag, seed: 'abc' }]);
    begin(element);
    expect(screens).to.eql(['playing', 'playing']);
  });

  it('game-first-move fires once a run, and in a game of turns not before the first shot', async () => {
    const element = await mount({ seed: 'abc' });
    const moves = [];
    element.addEventListener('game-first-move', ({ detail }) => moves.push(detail));
    begin(element);
    frames(5);
    expect(moves).to.have.length(driver.reflex ? 1 : 0);
    await finish(element);
    expect(moves).to.eql([{ game: tag, seed: 'abc' }]);
  });

  itShared('game-pause and game-resume fire once for each change', async () => {
    const element = await mount();
    begin(element);
    element.heard.length = 0;
    for (const method of ['resume', 'pause', 'pause', 'resume', 'resume']) element[method]();
    expect(typesHeard(element)).to.eql(['game-pause', 'game-resume']);
  });

  it('game-score gives each new score', async () => {
    const element = await mount();
    const seen = [];
    element.addEventListener('game-score', () => seen.push(element.score));
    await finish(element);
    expect(heard(element, 'game-score').map(({ score }) => score)).to.eql(seen);
    expect(seen).to.eql([...new Set(seen)].sort((a, b) => a - b));
    expect(seen.at(-1)).to.equal(element.score);
  });

  it('game-over gives the result, with a replay that earns it', async () => {
    const element = await mount();
    await finish(element);
    const [{ replay, ...result }, ...more] = heard(element, 'game-over');
    const facts = { game: tag, score: element.score, outcome: 'lost', ticks: runOf(element).tick };
    expect(more).to.be.empty;
    expect(result).to.include({ ...facts, best: element.score });
    expect('level' in result).to.equal('level' in element);
    expect(replay).to.match(/^[\w.-]+$/);
    expect(verdictOn(replay, runOf(element))).to.include({ valid: true, ...facts });
  });

  itShared('game-save follows a write, and comes at most every few seconds', async () => {
    const element = await mount();
    stub(performance, 'now', () => 1000);
    const stored = new Promise((resolve) => {
      element.addEventListener('game-save', () => resolve(readRecord(`${tag}/${element.saveKey}`)));
    });
    const timers = [];
    const { setTimeout } = window;
    stub(window, 'setTimeout', (act, ms, ...rest) => (ms >= 1000 ? -timers.push(ms) : setTimeout(act, ms, ...rest)));
    for (let run = 0; run < 3; run++) {
      lose(element);
      await element.exportSave();
    }
    expect(await stored).to.include({ format: 1, game: tag });
    expect(heard(element, 'game-save')).to.have.length(1);
  });

  it('game-exit returns to a still menu', async () => {
    const element = await mount({ exit: '' });
    begin(element);
    element.pause();
    await shown(element);
    await click(part(element, 'exit'));
    await shown(element);
    frames(2);
    expect(heard(element, 'game-exit')).to.eql([{ game: tag }]);
    expect([element.screen, framesWanted()]).to.eql(['menu', 0]);
  });

  for (const type of ['game-start', 'game-score', 'game-goal', 'game-over']) {
    itShared(`a listener to ${type} may reset the game, or remove it`, async () => {
      for (const method of ['reset', 'remove']) {
        const element = await mount({ goal: '1' });
        element.addEventListener(type, () => element[method](), { once: true });
        const fired = () => heard(element, type).length > 0;
        begin(element);
        unseen(element, () => {
          playUntil(element, driver.score, () => fired() || element.score > 0);
          playUntil(element, driver.lose, fired, 100);
        });
        await shown(element);
        expect(heard(element, type)).to.have.length(1);
        expect(element.screen).to.be.oneOf(method === 'reset' ? ['menu'] : ['paused', 'over']);
        element.remove();
      }
    });
  }
}
