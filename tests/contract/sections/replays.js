import { expect } from '@open-wc/testing';
import { click, frames, heard, part, press, runOf, unseen } from '../../support/element.js';
import { buttonNamed, firstOf, pictureOf, shown, typesHeard, verdictOn } from '../tools.js';

export function describeReplays({ driver, mount, begin, score, lose, finish, itShared }) {
  /** The detail of `game-over` for a game played on an element of its own. */
  async function record(attributes) {
    const element = await mount(attributes);
    await finish(element);
    element.remove();
    return heard(element, 'game-over')[0];
  }

  /** Runs frames until the replay has shown `points`, and says how many it took. */
  function framesToShow(element, points) {
    let count = 0;
    unseen(element, () => {
      for (; element.score < points && count < 2000; count++) frames(1, 100);
    });
    return count;
  }

  it('watch() plays a replay to its score, changes no save and fires no event', async () => {
    const { replay, score } = await record();
    const element = await mount({ goal: '1' });
    const before = await element.exportSave();
    element.watch(replay);
    expect([element.screen, element.score]).to.eql(['watching', 0]);
    unseen(element, () => frames(2000, 100));
    expect([element.screen, element.score, element.best]).to.eql(['watching', score, 0]);
    expect(await element.exportSave()).to.equal(before);
    expect(element.heard).to.be.empty;
  });

  it('a replay can be paused, and sped up', async () => {
    const { replay, score } = await record();
    const element = await mount();
    element.watch(replay);
    const atNormalSpeed = framesToShow(element, score);
    element.watch(replay);
    element.pause();
    frames(atNormalSpeed, 100);
    expect(element.score).to.equal(0);
    await element.updateComplete;
    await click(buttonNamed(element, 'Speed'));
    await click(buttonNamed(element, 'Resume'));
    // Each wait between two shots ends on a whole frame.
    expect(framesToShow(element, score)).to.be.closeTo(atNormalSpeed / 2, 2 + atNormalSpeed / 8);
    expect(element.heard).to.be.empty;
  });

  itShared('Watch on the game-over panel shows the run, and closes back to the panel', async () => {
    const element = await mount();
    await finish(element);
    const { score } = element;
    element.heard.length = 0;
    for (const close of [() => click(part(element, 'close')), () => press('Escape')]) {
      await click(part(element, 'watch'));
      expect([element.screen, element.score]).to.eql(['watching', 0]);
      await close();
      await element.updateComplete;
      expect([element.screen, element.score]).to.eql(['over', score]);
    }
    expect(typesHeard(element)).to.be.empty;
  });

  itShared('watch() during a run keeps that run, paused', async () => {
    const { replay } = await record();
    const element = await mount();
    score(element);
    const before = runOf(element).replay();
    element.watch(replay);
    frames(5, 100);
    await press('Escape');
    expect([element.screen, runOf(element).replay()]).to.eql(['paused', before]);
  });

  itShared('watch() refuses what is no replay of this game, and stays as it was', async () => {
    const { replay } = await record();
    const element = await mount();
    for (const bad of [replay.slice(0, -3), 'hello', undefined, {}]) {
      element.heard.length = 0;
      element.watch(bad);
      expect((await firstOf(element, 'game-error')).code).to.equal('replay');
      expect(element.screen).to.equal('menu');
    }
  });

  it('a replay stays whole across a pause and a reload', async () => {
    const first = await mount();
    score(first);
    first.remove();
    await first.exportSave();
    const element = await mount({ 'save-key': first.saveKey });
    lose(element);
    const { replay, score: points, ticks } = heard(element, 'game-over')[0];
    expect(verdictOn(replay, runOf(element))).to.include({ valid: true, score: points, ticks });
  });

  if (!driver.ghosts) return;

  it('ghost races a replay on its seed, and is drawn', async () => {
    const { replay } = await record({ seed: 'raced' });
    const pictureWith = async (attributes) => {
      const element = await mount(attributes);
      begin(element);
      frames(15);
      await press(' ');
      frames(8);
      await shown(element);
      expect(runOf(element).seed).to.equal('raced');
      const picture = pictureOf(element);
      element.remove();
      return picture;
    };
    // Particles fly by chance, and are the only other thing that could differ.
    const { random } = Math;
    Math.random = () => 0.5;
    try {
      const alone = await pictureWith({ seed: 'raced' });
      expect((await pictureWith({ seed: 'raced' })) === alone, 'the picture is repeatable').to.be.true;
      expect((await pictureWith({ ghost: replay })) === alone).to.be.false;
    } finally {
      Math.random = random;
    }
  });

  itShared('ghost="best" races the best run, once there is one', async () => {
    const first = await mount({ ghost: 'best' });
    await finish(first);
    first.remove();
    await first.exportSave();
    const element = await mount({ ghost: 'best', 'save-key': first.saveKey });
    begin(element);
    expect(runOf(element).seed).to.equal(runOf(first).seed);
    expect([...heard(first, 'game-error'), ...heard(element, 'game-error')]).to.be.empty;
  });

  itShared('a bad ghost is reported once, and the game plays without it', async () => {
    const element = await mount({ ghost: 'nobody' });
    element.theme = 'night';
    await finish(element);
    const errors = heard(element, 'game-error');
    expect(errors.map(({ code }) => code)).to.eql(['attribute']);
    expect(errors[0].message).to.include('ghost takes');
  });
}
