import { expect } from '@open-wc/testing';
import { click, heard, part, press, runOf, until } from '../../support/element.js';
import { addToPage, shown, textOf } from '../tools.js';

/** Holds each run that the element asks for. Gives the list of requests, each with its `resolve` and `reject`. */
function holdRuns(element) {
  const requests = [];
  element.addEventListener('game-before-start', ({ detail }) =>
    detail.waitUntil(new Promise((resolve, reject) => requests.push({ resolve, reject }))),
  );
  return requests;
}

export function describeGate({ tag, driver, mount, begin, score, finish, itShared }) {
  it('is asked before each new run, however begun, and not for one that is resumed', async () => {
    const element = await mount({ difficulty: 'easy' });
    const asked = [];
    element.addEventListener('game-before-start', (event) => asked.push(event));
    await click(part(element, 'play'));
    begin(element);
    element.pause();
    element.start();
    expect(asked).to.have.length(1);
    await finish(element);
    await press('Enter');
    expect(asked).to.have.length(2);
    const { bubbles, composed, detail } = asked[0];
    expect([bubbles, composed, detail.game, detail.settings.difficulty]).to.eql([true, true, tag, 'easy']);
    expect(() => detail.waitUntil(Promise.resolve())).to.throw(/during game-before-start/);
  });

  itShared('refuses a run on preventDefault(), and the result stays', async () => {
    const element = await mount();
    await finish(element);
    const run = runOf(element);
    element.addEventListener('game-before-start', (event) => event.preventDefault());
    await press('Enter');
    element.start();
    expect([element.screen, runOf(element) === run, heard(element, 'game-start').length]).to.eql(['over', true, 1]);
  });

  it('holds one run however often it is pressed for, and plays what is granted', async () => {
    const element = await mount({ seed: 'page', difficulty: 'easy', speed: '0.5' });
    const requests = holdRuns(element);
    element.start();
    await press('Enter');
    await click(part(element, 'play'));
    expect([requests.length, element.screen, textOf(part(element, 'notice'))]).to.eql([1, 'menu', 'One moment…']);
    requests[0].resolve({ seed: 'dealt', settings: { difficulty: 'hard' }, revision: 1 });
    await until(() => !part(element, 'notice'));
    const { seed, settings, revision } = runOf(element);
    expect([element.screen, seed, revision]).to.eql([driver.ready ? 'ready' : 'playing', 'dealt', 1]);
    expect(settings).to.include({ difficulty: 'hard', speed: 1 });
  });

  itShared('shows a rejection or a bad grant as text, and can be asked again', async () => {
    const element = await mount();
    const requests = holdRuns(element);
    const answers = [
      [({ reject }) => reject(new Error('<b>No tries left</b>')), /^<b>No tries left<\/b>$/],
      [({ resolve }) => resolve({ settings: { difficulty: 'brutal' } }), /difficulty takes/],
      [({ resolve }) => resolve({ revision: 999 }), /no revision 999/],
    ];
    for (const [answer, message] of answers) {
      element.start();
      answer(requests.pop());
      await until(() => part(element, 'notice') && message.test(textOf(part(element, 'notice'))), `no ${message}`);
      expect([element.screen, runOf(element)]).to.eql(['menu', undefined]);
    }
    element.start();
    requests.pop().resolve();
    await until(() => runOf(element) && !part(element, 'notice'));
    score(element);
  });

  itShared('does not play to a visitor who has gone meanwhile, nor after reset()', async () => {
    const element = await mount();
    const requests = holdRuns(element);
    element.start();
    element.reset();
    requests.pop().resolve({ seed: 'called off' });
    await shown(element);
    element.start();
    addToPage('<input>').focus();
    requests.pop().resolve({ seed: 'late' });
    await until(() => runOf(element));
    expect([runOf(element).seed, element.screen]).to.eql(['late', driver.ready ? 'ready' : 'paused']);
  });
}
