// `arcade-elements/testing` with the games as modules, and with what only one game or one kind of page has.
import { expect, fixtureSync } from '@open-wc/testing';
import '../../src/index.ts';
import '../../src/leaderboard/index.ts';
import { verifyReplay } from '../../src/rules.ts';
import { lose, playTo } from '../../src/testing/index.ts';
import { freshSaveKey, heard, mount, part, runOf } from '../support/element.js';
import { addToPage, errorOf, spy, stub, typesHeard, undoAll } from './tools.js';

const messageOf = async (promise) => (await errorOf(promise))?.message;

describe('arcade-elements/testing', () => {
  afterEach(undoAll);

  it('rejects what is no game', async () => {
    expect(await errorOf(playTo(null, 1))).to.be.instanceOf(TypeError);
    for (const tag of ['div', 'arcade-leaderboard']) {
      expect(await messageOf(lose(addToPage(`<${tag}></${tag}>`)))).to.include(`<${tag}> is not a game`);
    }
  });

  it('brings a tag that is not yet defined into view, and plays the subclass that it becomes', async () => {
    const page = addToPage('<div style="padding-top: 400vh"><late-runner storage="none">…</late-runner></div>');
    const game = page.firstElementChild;
    const loader = new IntersectionObserver((entries) => {
      if (!entries.at(-1).isIntersecting) return;
      loader.disconnect();
      customElements.define('late-runner', class extends customElements.get('the-runner') {});
    });
    loader.observe(game);
    await playTo(game, 300);
    expect(verifyReplay((await lose(game)).replay)).to.include({ valid: true, game: 'the-runner', score: game.score });
  });

  it('rejects a tag that is never defined', async () => {
    const { timeout } = AbortSignal;
    stub(AbortSignal, 'timeout', () => timeout.call(AbortSignal, 0));
    expect(await messageOf(playTo(addToPage('<no-game></no-game>'), 1))).to.include(
      '<no-game> is not defined after 10 seconds',
    );
  });

  it('plays a game in an iframe, of its own script or moved there', async () => {
    const frame = fixtureSync('<iframe width="600" height="500"></iframe>');
    frame.srcdoc = '<script src="/dist/cdn/bb-tan.js"></script><bb-tan seed="frame" storage="none"></bb-tan>';
    await new Promise((resolve) => (frame.onload = resolve));
    const { body } = frame.contentDocument;
    body.append(await mount('blappy-fird'));
    for (const game of body.querySelectorAll('bb-tan, blappy-fird')) {
      const { score } = await playTo(game, 20);
      expect(score).to.be.at.least(20);
      expect(verifyReplay((await lose(game)).replay)).to.include({ valid: true, score });
    }
  });

  it("resolves with a leaderboard's form on show", async () => {
    const inside = await mount('the-runner', {}, '<arcade-leaderboard slot="over"></arcade-leaderboard>');
    await lose(inside);
    expect(part(inside.firstElementChild, 'form').getClientRects()).to.have.length(1);
    const page = fixtureSync(`<div><blappy-fird id="game" save-key="${freshSaveKey()}"></blappy-fird>
      <arcade-leaderboard for="game"></arcade-leaderboard></div>`);
    await playTo(page.firstElementChild, 4);
    await lose(page.firstElementChild);
    expect(part(page.lastElementChild, 'panel').textContent).to.include('You scored 4.');
  });

  it('plays the daily, and goes on with a saved run', async () => {
    const first = await mount('bb-tan', { seed: 'daily' });
    const { score } = await playTo(first, 30);
    await first.exportSave();
    first.remove();
    const second = await mount('bb-tan', { seed: 'daily', 'save-key': first.saveKey });
    const { replay } = await lose(second);
    expect(verifyReplay(replay)).to.include({ valid: true, score, seed: heard(first, 'game-start')[0].seed });
    expect([runOf(second).seed.startsWith('daily-'), heard(second, 'game-start')]).to.eql([true, []]);
    second.reset();
    expect(second.best).to.equal(score);
  });

  it('does not write to storage for each of many shots', async () => {
    const game = await mount('bb-tan');
    const transactions = spy(IDBDatabase.prototype, 'transaction');
    await playTo(game, 1000);
    await game.exportSave();
    expect(transactions.length).to.be.within(1, runOf(game).state.round / 2);
  });

  it('plays both halves of a match of Earth Chase', async () => {
    const game = await mount('earth-chase', { players: '2' });
    for (const score of [200, 100]) {
      await playTo(game, score);
      expect((await lose(game)).score).to.be.within(score, score + 10);
    }
    expect(heard(game, 'game-over').map(({ replay }) => verifyReplay(replay).settings.players)).to.eql([2, 2]);
  });

  describe('in Python Birds', () => {
    for (const [kind, level] of Object.entries({ 'at the last pig': 1, 'once all has fallen': 25 })) {
      it(`lose gives the win that playTo earned ${kind}`, async () => {
        const game = await mount('python-birds', { level, goal: '1000', 'prize-code': 'WIN' });
        await playTo(game, 1000);
        expect((await lose(game)).outcome).to.equal('won');
        expect([heard(game, 'game-over').length, !!part(game, 'coupon')]).to.eql([1, true]);
      });
    }

    it('waits for level-src, and names the most that the level gives', async () => {
      const level = '{"birds":[["red",3,3],["red",3,3]],"pigs":[[20,2]]}';
      const source = URL.createObjectURL(new Blob([level]));
      const game = fixtureSync(`<python-birds storage="none" level-src="${source}"></python-birds>`);
      expect(await messageOf(playTo(game, 2001))).to.equal(
        '<python-birds> cannot reach a score of 2001. The most that was reached is 2000.',
      );
      expect(await playTo(game, 2000)).to.include({ score: 2000, outcome: 'won' });
    });

    it('a level that wins itself cannot be lost', async () => {
      const game = await mount('python-birds', { level: '{"birds":[["red",3,3]],"pigs":[[3,3]]}' });
      expect(await messageOf(lose(game))).to.include('<python-birds> cannot be lost');
      expect([game.screen, typesHeard(game)]).to.eql(['menu', []]);
    });
  });
});
