import { expect } from '@open-wc/testing';
import { readRecord, storedKeys } from '../../support/database.js';
import { click, freshSaveKey, heard, part, runOf } from '../../support/element.js';
import { buttonNamed, errorOf, firstOf, spy, typesHeard } from '../tools.js';

export function describeSaves({ tag, mount, begin, score, lose, finish, itShared }) {
  /** Takes an element out of the page and puts a new one in, as a reload does. */
  async function reload(element, attributes) {
    element.remove();
    await element.exportSave();
    return mount({ 'save-key': element.saveKey, ...attributes });
  }

  /** The exported save of a finished game, with its best raised to `best`. */
  async function saveWithBest(best) {
    const element = await mount();
    await finish(element);
    const save = JSON.parse(await element.exportSave());
    element.remove();
    for (const key in save.bests) save.bests[key] = { score: best };
    return JSON.stringify(save);
  }

  itShared('keeps the best under <tag>/<save-key>, with a format number', async () => {
    const first = await mount();
    await finish(first);
    const element = await reload(first);
    expect([element.screen, element.best]).to.eql(['menu', first.score]);
    const record = await readRecord(`${tag}/${first.saveKey}`);
    expect(record.format).to.equal(1);
    expect(Object.values(record.bests).map((best) => best.score)).to.eql([first.score]);
  });

  it('brings the run in hand back paused, and it ends with one whole replay', async () => {
    const first = await mount();
    score(first);
    const element = await reload(first);
    expect([element.screen, element.score]).to.eql(['paused', first.score]);
    expect(runOf(element).replay()).to.equal(runOf(first).replay());
    expect(document.activeElement === element).to.be.false;
    lose(element);
    expect(heard(element, 'game-start')).to.be.empty;
    expect((await reload(element)).screen).to.equal('menu');
  });

  itShared('save-key separates saves; changing it leaves the run under the old key, and renews loaded', async () => {
    const element = await mount();
    const { saveKey, loaded } = element;
    await element.importSave(await saveWithBest(4000));
    score(element);
    const replay = runOf(element).replay();
    element.saveKey = freshSaveKey();
    expect(element.loaded).not.to.equal(loaded);
    await element.loaded;
    expect([element.best, element.screen]).to.eql([0, 'menu']);
    element.saveKey = saveKey;
    await element.loaded;
    expect([element.best, element.screen, runOf(element).replay()]).to.eql([4000, 'paused', replay]);
  });

  itShared('storage="none" touches no storage, and switching it on keeps the progress', async () => {
    const opened = spy(IDBFactory.prototype, 'open');
    const element = await mount({ storage: 'none' });
    await element.clearSave();
    await finish(element);
    await element.importSave(await element.exportSave());
    expect(opened).to.be.empty;
    expect(heard(element, 'game-save')).to.be.empty;
    element.storage = 'indexeddb';
    await firstOf(element, 'game-save');
    element.remove();
    expect((await mount({ 'save-key': element.saveKey })).best).to.equal(element.score);
  });

  itShared('importSave() keeps the higher best and interrupts no play', async () => {
    const [high, low] = [await saveWithBest(4000), await saveWithBest(3000)];
    const element = await mount();
    begin(element);
    const run = runOf(element);
    element.heard.length = 0;
    await element.importSave(high);
    await element.importSave(low);
    expect([element.best, element.screen, runOf(element) === run]).to.eql([4000, 'playing', true]);
    expect(typesHeard(element)).to.be.empty;
    await finish(element);
    expect(heard(element, 'game-over')[0].best).to.equal(4000);
    expect((await reload(element)).best).to.equal(4000);
  });

  itShared('a failed import names the cause and changes nothing', async () => {
    const good = await saveWithBest(4000);
    const element = await mount();
    const before = await element.exportSave();
    const cases = [
      [good.slice(0, -9), 'save-damaged', /damaged/],
      ['', 'save-damaged', /damaged|empty/],
      [undefined, 'save-damaged', /text/],
      [good.replace(`"${tag}"`, '"other-game"'), 'save-game', /other-game/],
      [good.replace('"format":1', '"format":2'), 'save-newer', /newer/],
      [good.padEnd(5_000_001), 'save-size', /5000000/],
    ];
    for (const [text, code, message] of cases) {
      const error = await errorOf(element.importSave(text));
      expect(error?.code).to.equal(code);
      expect(error.message).to.match(message);
    }
    expect(await element.exportSave()).to.equal(before);
  });

  itShared('clearSave() erases its own save and no other', async () => {
    const save = await saveWithBest(4000);
    const [element, other] = [await mount(), await mount()];
    await Promise.all([element.importSave(save), other.importSave(save)]);
    await element.clearSave();
    expect(element.best).to.equal(0);
    expect(await storedKeys())
      .to.include(`${tag}/${other.saveKey}`)
      .and.not.to.include(`${tag}/${element.saveKey}`);
  });

  itShared('Reset progress asks first', async () => {
    const element = await mount();
    await element.importSave(await saveWithBest(4000));
    for (const [answer, best] of Object.entries({ Cancel: 4000, Reset: 0 })) {
      if (!buttonNamed(element, 'Reset')) await click(part(element, 'settings'));
      await click(buttonNamed(element, 'Reset'));
      expect(element.best).to.equal(4000);
      await click(buttonNamed(element, answer));
      expect(element.best).to.equal(best);
    }
    expect((await reload(element)).best).to.equal(0);
  });
}
