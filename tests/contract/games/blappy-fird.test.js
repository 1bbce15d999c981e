import { expect } from '@open-wc/testing';
import '../../../src/games/blappy-fird/index.ts';
import { errorOf, firstOf, isMagenta, MAGENTA_PICTURE, nameOf, shown, textOf } from '../tools.js';
import { writeRecord } from '../../support/database.js';
import { DRIVERS } from '../../support/drivers.js';
import * as tools from '../../support/element.js';

const { areaOf, click, drive, frames, freshSaveKey, heard, part, playUntil, press, runOf, shareOfPixels, until } =
  tools;
const TAG = 'blappy-fird';
const driver = DRIVERS[TAG];
const { begin, score, lose, finish } = drive(driver);
const mount = (attributes) => tools.mount(TAG, { seed: 'a', ...attributes });
const textIn = (element) => textOf(part(element, 'frame'));

async function mountWithBest(best) {
  const saveKey = freshSaveKey();
  await writeRecord(`${TAG}/${saveKey}`, { format: 1, game: TAG, bests: { '{}': { score: best } } });
  return mount({ 'save-key': saveKey });
}

/** Ends a run whose score is put at `points`, as a long game would. */
async function finishWith(element, points) {
  begin(element);
  runOf(element).state.score = points;
  lose(element);
  frames(10, 100);
  await element.updateComplete;
}

describe('<blappy-fird>', () => {
  it('waits on the ready screen, and the first press is also the first hop', async () => {
    const element = await mount();
    await click(part(element, 'play'));
    frames(10, 100);
    expect([element.screen, runOf(element).tick]).to.eql(['ready', 0]);
    expect(textIn(element)).to.match(/Space\s*Hop/);
    await press(' ');
    frames(1, 0);
    expect(runOf(element).state.bird.y).to.be.closeTo(200 - 9.9, 1e-9);
  });

  for (const [name, retry] of Object.entries({
    Space: () => press(' '),
    'a click on the field': (element) => click(areaOf(element), 0.05, 0.9),
  })) {
    it(`is flying again after one press of ${name}`, async () => {
      const element = await mount();
      await finish(element);
      await retry(element);
      frames(1, 0);
      expect([element.screen, element.score]).to.eql(['playing', 0]);
      expect(runOf(element).state.bird.velocity).to.be.below(0);
    });
  }

  it('gives medals at 10, 25, 50 and 100', async () => {
    const element = await mount();
    const medals = [];
    for (const points of [9, 10, 24, 25, 50, 99, 100]) {
      await finishWith(element, points);
      medals.push(/Bronze|Silver|Gold|Platinum/.exec(textIn(element))?.[0]);
    }
    expect(medals).to.eql([undefined, 'Bronze', 'Bronze', 'Silver', 'Gold', 'Gold', 'Platinum']);
  });

  it('shows a best above 5000 as CHEATER, and updates it no more until progress is reset', async () => {
    expect(textIn(await mountWithBest(5000))).to.include('Best 5,000');
    const element = await mountWithBest(5001);
    expect(textIn(element)).to.include('Best CHEATER');
    await finishWith(element, 6000);
    expect(element.best).to.equal(5001);
    expect(textIn(element)).to.include('Best CHEATER');
    await element.clearSave();
    await finish(element);
    expect(element.best).to.equal(1);
    expect(textIn(element)).not.to.include('CHEATER');
  });

  it('counts a stored best that is no number as 0', async () => {
    for (const best of ['many', NaN, null, -3]) {
      const element = await mountWithBest(best);
      expect([element.best, heard(element, 'game-error')]).to.eql([0, []]);
    }
  });

  it('imports highscore.txt as people save it', async () => {
    for (const text of ['42', '42\r\n', '\ufeff 42 ', '42.0', '\ufffd\ufffd4\u00002\u0000']) {
      const element = await mount();
      await element.importSave(text);
      await element.importSave('7');
      expect(element.best, JSON.stringify(text)).to.equal(42);
    }
    const element = await mount();
    await element.importSave('1,234');
    expect(element.best).to.equal(1234);
    for (const text of ['forty', '-1', '4 2'])
      expect((await errorOf(element.importSave(text)))?.code).to.equal('save-damaged');
  });

  for (const name of ['background', 'pillar', 'pillar-top']) {
    it(`draws ${name}-src`, async () => {
      const element = await mount();
      score(element);
      expect(shareOfPixels(element, isMagenta)).to.equal(0);
      element.pause();
      element.setAttribute(`${name}-src`, MAGENTA_PICTURE);
      await until(() => (frames(), shareOfPixels(element, isMagenta) > 0.01), 'the picture is not drawn');
    });
  }

  it('stretches no pillar’s picture in a tall box', async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="400"><path d="M0 0h100v40H0z" fill="#f0f"/></svg>`;
    const picture = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const element = await mount({ 'pillar-src': picture, style: 'width: 300px; height: 560px; max-height: none' });
    score(element);
    element.pause();
    await until(() => (frames(), shareOfPixels(element, isMagenta) > 0), 'the picture is not drawn');
    const canvas = element.shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const columnAt = (x) =>
      Array.from({ length: canvas.height }, (_, y) => 4 * (y * canvas.width + x))
        .map((at) => +isMagenta(...data.subarray(at, at + 4)))
        .join('');
    // The last such column is of the pillar ahead, which no bird or spark hides.
    const bands = Array.from({ length: canvas.width }, (_, x) => columnAt(x).match(/1+/g));
    const [upper, lower] = bands.findLast((each) => each?.length === 2);
    expect(upper.length).to.be.closeTo(lower.length, 2);
  });

  it('shows the pictures for Play, Exit, the logo and the help, and each keeps its name', async () => {
    const sources = ['play', 'exit', 'logo', 'help'].map((name) => [`${name}-src`, MAGENTA_PICTURE]);
    const element = await mount({ exit: '', ...Object.fromEntries(sources) });
    await until(() => element.shadowRoot.querySelectorAll('img').length === 4, 'a picture is missing');
    expect([nameOf(part(element, 'play')), nameOf(part(element, 'exit'))]).to.eql(['Play', 'Exit']);
    expect(part(element, 'title').querySelector('img').alt).to.equal('Blappy Fird');
    await expect(element).to.be.accessible();
    await click(part(element, 'play'));
    expect(element.screen).to.equal('ready');
  });

  it('falls back to its own art for each picture that fails, and names it', async () => {
    for (const name of ['background', 'pillar', 'pillar-top', 'play', 'exit', 'logo', 'help']) {
      const element = await mount({ exit: '', [`${name}-src`]: 'data:image/png;base64,AAAA' });
      expect((await firstOf(element, 'game-error')).message).to.include(`${name}-src`);
      await shown(element);
      expect(element.shadowRoot.querySelector('img')).to.be.null;
      expect(shareOfPixels(element, (red, green, blue, alpha) => alpha === 255)).to.be.above(0.99);
      element.remove();
    }
  });

  it('lets no picture change a hitbox', async () => {
    const replays = [];
    for (const picture of ['', MAGENTA_PICTURE]) {
      const element = await mount({ 'player-src': picture, 'pillar-src': picture });
      await until(() => (frames(), !picture || shareOfPixels(element, isMagenta) > 0), 'the picture is not drawn');
      begin(element);
      playUntil(element, driver.score, () => element.score === 1);
      lose(element);
      replays.push(heard(element, 'game-over')[0].replay);
      element.remove();
    }
    expect(replays[1]).to.equal(replays[0]);
  });
});
