import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { click, fakeGamepads, frames, framesUntil, framesWanted, heard } from '../../support/element.js';
import { insideOf, mount, paint } from '../../support/inside.js';
import { part, positionIn, press, runOf, until } from '../../support/element.js';
import { PAD } from '../../../src/input/controls.ts';
import { shareCode } from '../../../src/games/python-birds/rules/level.ts';
import '../../../src/games/python-birds/index.ts';

/** The first angle, 30 degrees, wins this one. */
const EASY = { name: '<b>Mine</b>', interval: 3, birds: [['red', 3, 6]], pigs: [[44, 2]] };
const spoken = (element) => element.shadowRoot.querySelector('[role=status]').textContent;
const textOf = (element) => element.shadowRoot.textContent;
/** Without the feats. */
const progressOf = async (element) =>
  JSON.parse(await element.exportSave(), (key, value) => (key.startsWith('feat-') ? undefined : value)).progress;

async function play(attributes) {
  const element = await mount('python-birds', attributes);
  element.start();
  framesUntil(element, () => !framesWanted());
  await element.updateComplete;
  return element;
}

/** The angle at which a bird left, or null while it waits. */
function launchAngle(element, index = 0) {
  frames(2);
  const { flight } = runOf(element).state.birds[index];
  return flight && Math.round((Math.atan2(flight.vy, flight.vx) * 180) / Math.PI);
}

async function finish(element) {
  framesUntil(element, () => element.screen === 'over');
  frames(7, 100);
  await element.updateComplete;
}

async function drag(element, ...steps) {
  const [x, y] = positionIn(element, 0.5, 0.4);
  await sendMouse({ type: 'move', position: [x, y] });
  await sendMouse({ type: 'down' });
  for (const [dx, dy] of steps) await sendMouse({ type: 'move', position: [x + dx, y + dy] });
  await sendMouse({ type: 'up' });
}

describe('<python-birds>, aiming', () => {
  it('aims by whole degrees with keys, says the angle, and launches', async () => {
    const element = await play();
    expect(spoken(element)).to.match(/^Level 1 .* Pigs left: 1\. Next at 28 m, 2 m up\. This bird is slow\.$/);
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown']) await press(key);
    frames();
    await element.updateComplete;
    expect(spoken(element)).to.equal('32\u00b0');
    await press('Enter');
    expect(launchAngle(element)).to.equal(32);
    framesUntil(element, () => runOf(element).atRest);
    await element.updateComplete;
    expect(spoken(element)).to.match(/^Stopped at 47 m\. Pigs left: 1\./);
    framesUntil(element, () => !framesWanted(), 300);
  });

  it('turns on while a key is held, as far as straight down', async () => {
    const element = await play();
    await sendKeys({ down: 'ArrowDown' });
    frames(300);
    await sendKeys({ up: 'ArrowDown' });
    await press(' ');
    expect(launchAngle(element)).to.equal(-90);
  });

  it('launches on a pull back, and on a drag toward the pigs', async () => {
    const element = await play();
    await drag(element, [-60, 60]);
    expect(launchAngle(element, 0)).to.equal(45);
    await drag(element, [50, -87]);
    expect(launchAngle(element, 1)).to.equal(60);
  });

  it('aims high on a steep pull or drag, to whichever side it drifts', async () => {
    const element = await play();
    await drag(element, [-3, 60], [3, 90]);
    await drag(element, [3, 90]);
    await drag(element, [-3, -90]);
    expect([0, 1, 2].map((bird) => launchAngle(element, bird))).to.eql([92, 92, 92]);
  });

  it('launches at a tap just under the bird, and takes no aim from a tap in the earth', async () => {
    const pigs = [-20, 20].map((x) => [x, 2]);
    const element = await play({ level: JSON.stringify({ interval: 3, birds: [['red', 0, 6]], pigs }) });
    const area = element.shadowRoot.querySelector('.area');
    await click(area, 0.8, 0.97);
    await click(area, 0.5, 0.8);
    expect(launchAngle(element)).to.equal(30);
  });

  it('shows a newcomer the keys until the first shot, and never again', async () => {
    const element = await play();
    const keys = () => element.shadowRoot.querySelectorAll('kbd').length;
    expect(keys()).to.equal(3);
    await press(' ');
    frames(2);
    await press('r');
    await element.updateComplete;
    expect([launchAngle(element), keys()]).to.eql([null, 0]);
  });

  it('calls off a drag that returns to its start, and keeps the old angle', async () => {
    const element = await play();
    await drag(element, [-60, 60], [-3, 2]);
    expect(launchAngle(element)).to.equal(null);
    await press(' ');
    expect(launchAngle(element)).to.equal(30);
  });

  it('aims at a tap, and launches at a tap on the bird', async () => {
    // A level that is the same on both sides has its bird in the middle of the element.
    const pigs = [-20, 20].map((x) => [x, 2]);
    const element = await play({ level: JSON.stringify({ interval: 3, birds: [['red', 0, 6]], pigs }) });
    const area = element.shadowRoot.querySelector('.area');
    await click(area, 0.5, 0.3);
    expect(launchAngle(element)).to.equal(null);
    await click(area, 0.5, 0.67);
    expect(launchAngle(element)).to.be.within(89, 91);
  });

  it('plays by gamepad, from one level to the next', async () => {
    const element = await play();
    const pad = fakeGamepads();
    try {
      for (let i = 0; i < 20; i++) pad.tap(PAD.down);
      pad.tap(PAD.a);
      await finish(element);
      pad.tap(PAD.a);
      expect([element.screen, runOf(element).settings.level]).to.eql(['playing', 2]);
    } finally {
      pad.restore();
    }
  });
});

describe('<python-birds>, the campaign', () => {
  const stops = (element) => [...element.shadowRoot.querySelectorAll('[part~="level"]')];

  async function winFirstLevel() {
    const element = await play();
    insideOf(element).input.send({ launch: 9 });
    await finish(element);
    return element;
  }

  it('saves stars under the id of a level, and opens the next on the map', async () => {
    const element = await winFirstLevel();
    expect(heard(element, 'game-over')[0]).to.include({ level: 1, score: 3000, outcome: 'won' });
    expect(await progressOf(element)).to.eql({ hello: 3 });
    await click(part(element, 'levels'));
    await element.updateComplete;
    expect(textOf(element)).to.include('3 of 72 stars').and.include('3 of 108 stars');
    expect(
      stops(element)
        .map((stop) => +!stop.disabled)
        .join(''),
    ).to.equal('11'.padEnd(36, '0'));
    await expect(element).to.be.accessible();
    await click(stops(element)[0]);
    expect([element.screen, runOf(element).settings.level, element.best]).to.eql(['playing', 1, 3000]);
  });

  it('goes on from the saved progress on the next visit', async () => {
    const first = await winFirstLevel();
    await progressOf(first);
    expect(runOf(await play({ 'save-key': first.saveKey })).settings.level).to.equal(2);
  });

  it('offers the same level again after a defeat, and R starts it afresh', async () => {
    const element = await play({ level: 5 });
    for (let bird = 0; bird < 3; bird++) insideOf(element).input.send({ launch: -90 });
    await finish(element);
    expect(await progressOf(element)).to.eql({});
    await press(' ');
    // A second Space at once would be taken for a slip.
    frames(7, 100);
    await press(' ');
    expect([runOf(element).settings.level, launchAngle(element)]).to.eql([5, 30]);
    await press('r');
    expect([runOf(element).settings.level, launchAngle(element)]).to.eql([5, null]);
  });

  async function win(element, shots) {
    for (const launch of shots) {
      insideOf(element).input.send({ launch });
      frames(2);
      framesUntil(element, () => runOf(element).atRest || runOf(element).outcome);
    }
    await finish(element);
  }

  it('marks the end of each world, and leads on from it', async () => {
    const stored = await (await fetch(new URL('../../fixtures/python-birds/campaign.json', import.meta.url))).json();
    const ends = [
      [24, stored.castle, ['World 1 complete!', '3 of 72 stars', 'World 2'], 25],
      [36, stored.keystone, ['You reached the end!', '3 of 108 stars', 'More stars'], 1],
    ];
    for (const [level, { shots }, words, next] of ends) {
      const element = await play({ level });
      await win(element, shots);
      for (const word of words) expect(part(element, 'panel').textContent).to.include(word);
      element.start();
      expect(runOf(element).settings.level).to.equal(next);
    }
  });

  it('says what fell, once all is at rest', async () => {
    const element = await play({ level: 28 });
    insideOf(element).input.send({ launch: 11 });
    frames(2);
    framesUntil(element, () => runOf(element).atRest);
    await element.updateComplete;
    expect(spoken(element)).to.match(/^Stopped at 29 m\. Pieces that fell: 5\. Pigs left: 1\. Next at 32 m, 18 m up\./);
  });

  it('offers only the named level where there is a goal', async () => {
    expect(part(await mount('python-birds', { level: 5 }), 'levels')).to.not.equal(null);
    expect(part(await mount('python-birds', { level: 5, goal: 3000 }), 'levels')).to.equal(null);
  });
});

describe("<python-birds>, a page's own levels", () => {
  const fileOf = (...parts) => URL.createObjectURL(new Blob(parts));

  async function withFile(url) {
    const element = await mount('python-birds', { 'level-src': url });
    await element.loaded;
    await element.updateComplete;
    return element;
  }

  it('plays a list in order, shows a name as text, and leaves the campaign alone', async () => {
    const element = await play({ level: shareCode([EASY, { ...EASY, name: 'Second' }]) });
    expect(textOf(element)).to.include('<b>Mine</b>');
    await press(' ');
    await finish(element);
    expect(heard(element, 'game-over')[0].level.pigs).to.eql(EASY.pigs);
    await press(' ');
    expect(runOf(element).settings.level.name).to.equal('Second');
    expect(Object.keys(await progressOf(element)).join()).to.match(/^own-\w+$/);
    element.reset();
    element.level = null;
    element.start();
    expect([runOf(element).settings.level, element.best]).to.eql([1, 0]);
  });

  it('gets through a list that holds a level twice, and marks its end', async () => {
    const twice = { ...EASY, name: '' };
    const element = await play({ level: shareCode([twice, twice, { ...EASY, name: 'Last' }]) });
    for (const caption of ['Level 1', 'Level 2', 'Last']) {
      element.start();
      await element.updateComplete;
      expect(element.shadowRoot.querySelector('.tip').textContent).to.include(caption);
      insideOf(element).input.send({ launch: 30 });
      await finish(element);
    }
    expect(textOf(element)).to.include('You reached the end!');
  });

  it('shows that level-src is loading, until it has', async () => {
    const element = await mount('python-birds');
    element.levelSrc = fileOf(JSON.stringify(EASY));
    await element.updateComplete;
    expect(textOf(element)).to.include('Loading levels');
    await element.loaded;
    await until(() => !textOf(element).includes('Loading levels'));
  });

  it('shows and reports a bad level, until it is mended', async () => {
    const element = await mount('python-birds', { level: JSON.stringify({ ...EASY, pigs: [] }) });
    const message = 'level.pigs needs at least one pig.';
    expect(heard(element, 'game-error')).to.eql([{ game: 'python-birds', code: 'level', message }]);
    expect(textOf(element)).to.include(message);
    element.level = EASY;
    await element.updateComplete;
    expect(textOf(element)).to.not.include(message);
  });

  const json = JSON.stringify({ ...EASY, name: 'Caf\u00e9' });
  const codes = [...json].map((character) => character.charCodeAt(0));
  const encodings = {
    'UTF-8 with a BOM': `\ufeff${json}`,
    'UTF-16': new Uint16Array([0xfeff, ...codes]),
    'Windows-1252': new Uint8Array(codes),
  };
  for (const [encoding, bytes] of Object.entries(encodings)) {
    it(`loads level-src in ${encoding}`, async () => {
      const element = await withFile(fileOf(bytes));
      element.start();
      expect(runOf(element).settings.level.name).to.equal('Caf\u00e9');
    });
  }

  const failures = {
    'level-src failed to load: HTTP 404.': () => '/no-such-level.json',
    'level-src failed to load: it is over the size limit of 1000000 characters.': () => fileOf(json.padEnd(1_000_001)),
    'level-src.birds needs at least one bird.': () => fileOf('{}'),
  };
  for (const [message, url] of Object.entries(failures)) {
    it(`shows and reports: ${message}`, async () => {
      const element = await withFile(url());
      expect(heard(element, 'game-error')).to.eql([{ game: 'python-birds', code: 'level', message }]);
      expect(textOf(element)).to.include(message);
    });
  }

  it('draws the same game as characters with renderer="text"', async () => {
    const element = await play({ renderer: 'text', level: JSON.stringify({ ...EASY, obstacles: [[20, 2]] }) });
    const context = element.shadowRoot.querySelector('canvas').getContext('2d');
    const drawn = () => {
      let characters = '';
      context.fillText = (character) => (characters += character);
      paint(element);
      return characters.replace(/[^a-z@+]/gi, '');
    };
    expect([...drawn()]).to.have.members([...'R@OR']);
    await press(' ');
    await finish(element);
    expect([...drawn()]).to.have.members([...'rO']);
  });
});
