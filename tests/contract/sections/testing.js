// The element comes from its built script and the module from its source, so they share no class.
import { expect } from '@open-wc/testing';
import { lose, playTo } from '../../../src/testing/index.ts';
import { click, frames, heard, laidOut, part, runOf } from '../../support/element.js';
import { addToPage, errorOf, isVisible, spokenBy, stub, typesHeard, verdictOn } from '../tools.js';

const messageOf = async (promise) => (await errorOf(promise))?.message;

export function describeTesting({ tag, driver, mount, begin, score, finish, itShared, ...moves }) {
  it('reach the goal and end the run with no frame, with the real events and a replay that verifies', async () => {
    const element = await mount({ goal: '3', name: 'proof', 'prize-code': 'WIN' }, '<p slot="over">Over</p>');
    const form = addToPage('<form></form>');
    form.append(element);
    const reached = await playTo(element, 3);
    expect([element.screen, element.score, reached.outcome]).to.eql(['paused', reached.score, null]);
    expect(reached.score).to.be.at.least(3);
    expect(heard(element, 'game-goal')).to.eql([{ game: tag, score: reached.score, replay: reached.replay }]);
    frames(30, 100);
    expect(runOf(element).tick, 'the run stands still').to.equal(reached.ticks);

    const result = await lose(element);
    expect(heard(element, 'game-over')[0]).to.include({ ...result, outcome: 'lost' });
    expect(verdictOn(result.replay, runOf(element))).to.include({ valid: true, score: result.score, outcome: 'lost' });
    expect(typesHeard(element).filter((type) => type !== 'game-score')).to.eql(
      ['start', 'goal', 'pause', 'resume', 'over'].map((name) => `game-${name}`),
    );
    expect([isVisible(element.firstElementChild), isVisible(part(element, 'coupon'))]).to.eql([true, true]);
    expect([new FormData(form).get('proof'), element.best]).to.eql([result.replay, result.score]);
    expect(spokenBy(element)).not.to.be.empty;
    frames(20, 100);
    expect(heard(element, 'game-error')).to.eql([]);
  });

  it('go on from where a person left the run, and from each other', async () => {
    const element = await mount({ seed: 'abc' });
    score(element);
    const run = runOf(element);
    const same = await playTo(element, run.score);
    expect([same.ticks, element.screen]).to.eql([run.tick, 'paused']);
    // This sets a game of reflexes counting down.
    element.resume();
    const { score: last } = await lose(element);
    expect([runOf(element) === run, last, heard(element, 'game-start').length]).to.eql([true, run.score, 1]);
    await playTo(element, 1);
    expect([runOf(element) === run, heard(element, 'game-start').length]).to.eql([false, 2]);
  });

  it('lose starts a run on the menu, leaves an ended one as it is, and lets the next click count', async () => {
    const element = await mount();
    let moved = 0;
    element.addEventListener('game-first-move', () => moved++);
    element.addEventListener('game-over', () => element.keepResult());
    const result = await lose(element);
    element.watch(result.replay);
    expect(await lose(element)).to.eql(result);
    expect([element.screen, moved, heard(element, 'game-over').length]).to.eql(['over', 1, 1]);
    await click(part(element, 'play'));
    await lose(element);
    await click(part(element, 'menu'));
    expect([element.screen, heard(element, 'game-over').length]).to.eql(['menu', 2]);
  });

  it('reject a score that cannot be reached, and start nothing', async () => {
    const element = await mount();
    expect(await messageOf(playTo(element, 1e9))).to.match(
      new RegExp(`^<${tag}> cannot reach a score of 1000000000\\. The (limit|most that was reached) is \\d+\\.$`),
    );
    for (const absurd of [Infinity, NaN, -1]) {
      expect(await messageOf(playTo(element, absurd))).to.include(`<${tag}> cannot reach a score of ${absurd}.`);
    }
    expect([element.screen, runOf(element), typesHeard(element), part(element, 'notice')]).to.eql([
      'menu',
      undefined,
      [],
      null,
    ]);
  });

  itShared('a rejection leaves a paused run, or a result, as it was', async () => {
    const element = await mount();
    for (const [play, screen] of [
      [() => playTo(element, 1), 'paused'],
      [() => lose(element), 'over'],
    ]) {
      const { replay } = await play();
      const before = typesHeard(element);
      expect(await messageOf(playTo(element, 1e9))).to.include('cannot reach');
      expect([element.screen, runOf(element).replay(), typesHeard(element)]).to.eql([screen, replay, before]);
    }
  });

  itShared('start from the ready screen, a replay and a result that is still to come', async () => {
    const element = await mount();
    element.start();
    expect([(await playTo(element, 0)).ticks, element.screen]).to.eql([0, 'paused']);
    const { replay } = await playTo(element, 1);
    element.watch(replay);
    await lose(element);
    expect(heard(element, 'game-start')).to.have.length(1);
    element.reset();
    element.watch(replay);
    await playTo(element, 1);
    element.reset();
    moves.lose(element);
    await lose(element);
    expect([!!part(element, 'play'), heard(element, 'game-over').length]).to.eql([true, 2]);
  });

  itShared('play a game that is hidden, with no focus and no timer', async () => {
    const element = await mount({ hidden: '', style: 'display: none' });
    await laidOut(element);
    addToPage('<input>').focus();
    for (const timer of ['setTimeout', 'setInterval']) stub(window, timer, () => 0);
    await playTo(element, 2);
    await lose(element);
    expect(typesHeard(element).filter((type) => type !== 'game-score')).to.eql(
      ['start', 'pause', 'resume', 'over'].map((name) => `game-${name}`),
    );
  });

  itShared('wait for a page that holds the run, whoever asked for it, and play what it grants', async () => {
    const element = await mount();
    const grants = [];
    element.addEventListener('game-before-start', ({ detail }) => {
      const seed = `dealt-${grants.push(detail)}`;
      detail.waitUntil(laidOut(element).then(() => ({ seed, settings: { ...detail.settings, difficulty: 'hard' } })));
    });
    await playTo(element, 1);
    expect([runOf(element).seed, runOf(element).settings.difficulty]).to.eql(['dealt-1', 'hard']);
    await lose(element);
    element.start();
    await lose(element);
    expect([runOf(element).seed, grants.length, heard(element, 'game-over').length]).to.eql(['dealt-2', 2, 2]);
  });

  itShared("reject a start that the page refuses or calls off, with the page's reason", async () => {
    const element = await mount();
    await finish(element);
    const refusals = [
      [(event) => event.preventDefault(), /was refused a run: .*preventDefault/],
      [({ detail }) => detail.waitUntil(Promise.reject(new Error('No tries left'))), /refused a run: No tries left$/],
      [({ detail }) => detail.waitUntil(Promise.resolve().then(() => element.reset())), /the run was called off/],
    ];
    for (const [listener, message] of refusals) {
      element.addEventListener('game-before-start', listener, { once: true });
      expect(await messageOf(playTo(element, 1))).to.match(message);
    }
    expect(heard(element, 'game-start')).to.have.length(1);
  });

  itShared('play on through a pause by the page, and reject if it ends the run', async () => {
    const element = await mount();
    const once = (type, listener) => element.addEventListener(type, listener, { once: true });
    once('game-first-move', () => element.pause());
    expect((await playTo(element, 2)).score).to.be.at.least(2);
    element.reset();
    once('game-first-move', () => element.reset());
    expect(await messageOf(playTo(element, 2))).to.equal(`<${tag}> had its run ended by the page, at a score of 0.`);
    once('game-over', () => element.start());
    expect((await lose(element)).outcome).to.equal('lost');
    expect(element.screen).to.equal(driver.ready ? 'ready' : 'playing');
    begin(element);
    element.pause();
    element.addEventListener('game-resume', () => element.pause());
    expect(await messageOf(lose(element))).to.include('is paused by the page whenever it is resumed');
  });

  itShared('reject a game that is disabled or in no page', async () => {
    const element = await mount({ disabled: '' });
    expect(await messageOf(playTo(element, 1))).to.equal(`<${tag}> is disabled.`);
    element.disabled = false;
    element.removeAttribute('disabled');
    addToPage('<fieldset disabled></fieldset>').append(element);
    expect(await messageOf(lose(element))).to.equal(`<${tag}> is disabled.`);
    element.remove();
    expect(await messageOf(lose(element))).to.equal(`<${tag}> is not in a page.`);
    expect(typesHeard(element)).to.eql([]);
  });
}
