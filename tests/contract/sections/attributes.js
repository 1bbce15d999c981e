import { expect } from '@open-wc/testing';
import { click, frames, heard, inputsOf, part, press, runOf } from '../../support/element.js';
import { addToPage, buttonNamed, firstOf, shown, spy, stub, textOf } from '../tools.js';

/** By attribute: its default, a value as text, that value as the property gives it, and a bad one. */
const TABLE = {
  difficulty: ['normal', 'hard', 'hard', 'brutal'],
  seed: ['', 'abc', 'abc', 'x'.repeat(10_000)],
  theme: ['auto', 'night', 'night', 'sepia'],
  heading: ['', 'Hello', 'Hello', 'x'.repeat(10_000)],
  strings: ['', 'play: Go', 'play: Go', 'no pairs'],
  'player-src': ['', 'data:,', 'data:,'],
  muted: [false, '', true, 'perhaps'],
  speed: [1, '1.5', 1.5, '2.5'],
  keys: ['', 'pause: KeyX', 'pause: KeyX', 'pause: Tab'],
  storage: ['indexeddb', 'none', 'none', 'cookies'],
  'save-key': ['default', 'other', 'other', 'x'.repeat(10_000)],
  exit: [false, '', true, 'perhaps'],
  expand: ['never', 'phone', 'phone', 'tablet'],
  disabled: [false, '', true, 'perhaps'],
  goal: [null, '10', 10, 'ten'],
  name: ['', 'replay', 'replay'],
  required: [false, '', true, 'perhaps'],
};

const toProperty = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

export function describeAttributes({ tag, driver, mount, begin, score, lose, finish, itShared }) {
  it('has a property for each, which follows it and returns to its default', () => {
    const element = document.createElement(tag);
    for (const [attribute, [fallback, text, value]] of Object.entries(TABLE)) {
      const property = toProperty(attribute);
      expect(element[property], attribute).to.equal(fallback);
      element.setAttribute(attribute, text);
      expect(element[property], attribute).to.equal(value);
      element.removeAttribute(attribute);
      expect(element[property], attribute).to.equal(fallback);
    }
  });

  itShared('never writes one back', async () => {
    const element = await mount();
    const before = element.cloneNode().outerHTML;
    await finish(element);
    for (const [attribute, [, , value]] of Object.entries(TABLE)) {
      element[toProperty(attribute)] = value;
      expect(element[toProperty(attribute)], attribute).to.equal(value);
    }
    await shown(element);
    expect(element.cloneNode().outerHTML).to.equal(before);
  });

  itShared('falls back from a bad value, with one error and one warning that say what it takes', async () => {
    const element = await mount();
    const warnings = spy(console, 'warn');
    for (const [attribute, [fallback, text, , bad]] of Object.entries(TABLE).filter(([, row]) => row[3])) {
      element.heard.length = warnings.length = 0;
      element.setAttribute(attribute, text);
      element.setAttribute(attribute, bad);
      await shown(element);
      expect(element[toProperty(attribute)], attribute).to.equal(fallback);
      const [error, ...more] = heard(element, 'game-error');
      expect(error, attribute).to.include({ game: tag, code: 'attribute' });
      expect(error.message).to.include(`${attribute} takes`).and.to.have.length.below(400);
      expect(more, attribute).to.be.empty;
      expect(warnings, attribute).to.have.length(1);
      expect(warnings[0].join(' ')).to.include(error.message);
    }
  });

  itShared('is playable with a bad value in its first markup', async () => {
    const element = await mount({ difficulty: 'brutal' });
    expect((await firstOf(element, 'game-error')).message).to.match(/difficulty.*normal, easy, hard.*brutal/);
    score(element);
    expect(runOf(element).settings.difficulty).to.equal('normal');
  });

  itShared('difficulty, speed and seed take effect at the next run', async () => {
    const element = await mount({ seed: 'one' });
    begin(element);
    Object.assign(element, { difficulty: 'hard', speed: 0.5, seed: 'two' });
    await shown(element);
    expect(element.screen).to.equal('playing');
    expect(runOf(element).settings).to.include({ difficulty: 'normal', speed: 1 });
    expect(runOf(element).seed).to.equal('one');
    lose(element);
    begin(element);
    expect(runOf(element).settings).to.include({ difficulty: 'hard', speed: 0.5 });
    expect(runOf(element).seed).to.equal('two');
  });

  it('with no seed each run differs, and with one each is the same', async () => {
    const element = await mount();
    for (const seed of ['', '', 'Ünï 種', 'Ünï 種']) {
      element.seed = seed;
      lose(element);
    }
    const [first, second, third] = heard(element, 'game-start').map(({ seed }) => seed);
    const replays = heard(element, 'game-over').map(({ replay }) => replay);
    expect(first).to.be.a('string').and.not.to.be.oneOf(['', second]);
    expect(third).to.equal('Ünï 種');
    expect(replays[3].split('.')[4]).to.equal(replays[2].split('.')[4]);
  });

  it('speed scales the ticks in a span of time', async () => {
    const ticksAt = async (speed) => {
      const element = await mount({ speed, seed: 'a' });
      begin(element);
      await press(' ');
      frames(2);
      const { tick } = runOf(element);
      frames(4, 20);
      element.remove();
      return runOf(element).tick - tick;
    };
    const [slow, fast] = [await ticksAt('0.5'), await ticksAt('2')];
    expect(slow).to.be.above(1);
    expect(fast).to.be.closeTo(4 * slow, 4);
  });

  it('keys moves an action to other keys', async () => {
    const element = await mount({ keys: `${driver.action}: KeyX; pause: KeyO` });
    element.start();
    await press(' ');
    frames(2);
    expect(inputsOf(element)).to.equal('');
    await press('x');
    frames(2);
    expect(inputsOf(element)).not.to.equal('');
    await press('p');
    expect(element.screen).to.equal('playing');
    await press('o');
    expect(element.screen).to.equal('paused');
  });

  itShared('opens no sound before a gesture, nor while muted', async () => {
    const contexts = [];
    const { AudioContext } = window;
    stub(window, 'AudioContext', function () {
      contexts.push(new AudioContext());
      return contexts.at(-1);
    });
    const element = await mount({ muted: null });
    score(element);
    element.muted = true;
    await press(' ');
    expect(contexts).to.be.empty;
    element.muted = false;
    await press('p');
    expect(contexts).to.have.length(1);
  });

  itShared("muted, speed and keys give way to the player's saved choice, but a goal fixes the speed", async () => {
    const first = await mount();
    await click(part(first, 'sound'));
    await click(part(first, 'settings'));
    await click(buttonNamed(first, 'Speed −'));
    await click(buttonNamed(first, 'Pause'));
    await press('k');
    await first.exportSave();
    first.remove();

    const element = await mount({ 'save-key': first.saveKey, muted: '', speed: '2', keys: 'pause: KeyO' });
    expect(part(element, 'sound').getAttribute('aria-pressed')).to.equal('true');
    begin(element);
    expect(runOf(element).settings.speed).to.equal(0.75);
    await press('k');
    expect(element.screen).to.equal('paused');
    element.reset();
    element.goal = 5;
    begin(element);
    expect(runOf(element).settings.speed).to.equal(2);
  });

  itShared('an attribute that needs no value may have its own name as one', async () => {
    const names = ['muted', 'exit', 'share', 'required', 'disabled'];
    const element = await mount(Object.fromEntries(names.map((name) => [name, name.toUpperCase()])));
    expect(names.filter((name) => element[name] !== true)).to.eql([]);
  });

  itShared('exit shows the Exit button', async () => {
    const element = await mount();
    expect(part(element, 'exit')).to.be.null;
    element.exit = true;
    await shown(element);
    expect(part(element, 'exit').getAttribute('aria-label') ?? textOf(part(element, 'exit'))).to.equal('Exit');
  });

  itShared('autofocus takes the focus when inserted later, and Space then plays', async () => {
    const element = await mount({ autofocus: '' });
    expect(document.activeElement === element).to.be.true;
    await press(' ');
    expect(element.screen).to.equal(driver.ready ? 'ready' : 'playing');
  });

  itShared('autofocus leaves a visitor who is typing alone', async () => {
    const input = addToPage('<input>');
    input.focus();
    await mount({ autofocus: '' });
    expect(document.activeElement === input).to.be.true;
  });

  itShared('disabled takes no focus, click or start, until it is lifted', async () => {
    const element = await mount({ disabled: '', autofocus: '' });
    element.focus();
    expect(document.activeElement === element).to.be.false;
    await click(part(element, 'play'));
    element.start();
    expect(element.screen).to.equal('menu');
    element.removeAttribute('disabled');
    await shown(element);
    await click(part(element, 'play'));
    expect(element.screen).not.to.equal('menu');
  });

  itShared('disabled pauses a run and keeps it paused', async () => {
    const element = await mount();
    begin(element);
    element.disabled = true;
    element.resume();
    await shown(element);
    await press('p');
    expect(element.screen).to.equal('paused');
  });

  itShared('start() takes the focus in the same breath as disabled is lifted', async () => {
    const element = await mount({ disabled: '' });
    element.disabled = false;
    element.start();
    await shown(element);
    expect(document.activeElement === element).to.be.true;
  });
}
