// What the panels say of a result, and how it is shared.
import { expect } from '@open-wc/testing';
import '../../src/index.ts';
import { afterTest, spokenBy, stub, shown, textOf, undoAll } from './tools.js';
import { DRIVERS } from '../support/drivers.js';
import { drive, frames, heard, mount, part, runOf, until } from '../support/element.js';

const runner = drive(DRIVERS['the-runner']);
const panelOf = (element) => textOf(part(element, 'panel'));

function goTo(hash) {
  history.replaceState(null, '', `#${hash}`);
  afterTest(() => history.replaceState(null, '', location.pathname + location.search));
}

/** Plays a run, presses Share with no share sheet to be had, and gives what was copied. */
async function copiedLink(element, tag = 'the-runner') {
  let copied;
  stub(navigator, 'share', undefined);
  stub(navigator, 'clipboard', { writeText: async (text) => (copied = text) });
  await drive(DRIVERS[tag]).finish(element);
  part(element, 'share').click();
  await until(() => textOf(part(element, 'share')) === 'Link copied');
  return copied;
}

describe('sharing', () => {
  afterEach(undoAll);

  it("is offered only with share, and gives the share sheet a picture in the page's colours", async () => {
    const element = await mount('the-runner', { heading: 'Café Dash', style: '--arcade-panel: #f0f' });
    const shared = [];
    stub(navigator, 'canShare', () => true);
    stub(navigator, 'share', async (data) => shared.push(data));
    await runner.finish(element);
    expect(part(element, 'share')).to.be.null;
    element.share = 'https://shop.test/play';
    await shown(element);
    for (let press = 0; press < 2; press++) part(element, 'share').click();
    await until(() => shared.length);
    const [{ url, text, files }, ...more] = shared;
    expect([url, more]).to.eql([`https://shop.test/play#beat=${heard(element, 'game-over')[0].replay}`, []]);
    expect(text).to.include(`Café Dash: ${element.score}`);
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(await createImageBitmap(files[0]), 0, 0);
    expect([...context.getImageData(0, 0, 1, 1).data]).to.eql([255, 0, 255, 255]);
  });

  it('copies a link to the game alone in a game with no ghosts, and shows it where copying is denied', async () => {
    const element = await mount('earth-chase', { share: '' });
    expect(await copiedLink(element, 'earth-chase')).to.equal(`${location.href}#arcade=earth-chase`);
    stub(navigator, 'clipboard', undefined);
    part(element, 'share').click();
    await until(() => panelOf(element).includes(location.href));
  });

  it('makes a link that a friend races, and the panel says who won', async () => {
    const first = await mount('the-runner', { share: '', seed: 'raced' });
    goTo(new URL(await copiedLink(first)).hash.slice(1));
    const standings = [
      [{}, 0, 'A draw with the challenger.'],
      [{}, -1, 'The challenger wins.'],
      [{}, 1, 'You beat the challenger!'],
      [{ speed: '0.5' }, 1, 'No win at a lower speed.'],
    ];
    for (const [attributes, lead, words] of standings) {
      const friend = await mount('the-runner', { share: '', ...attributes });
      expect(textOf(part(friend, 'top-bar'))).to.include(`To beat ${first.score}`);
      runner.lose(friend);
      expect(runOf(friend).seed).to.equal('raced');
      runOf(friend).state.score += lead;
      frames(7, 100);
      await shown(friend);
      expect(panelOf(friend)).to.include(words);
      expect(spokenBy(friend)).to.include(words);
      friend.remove();
    }
  });

  it('lets no link choose the game of a page that does not share, has a prize, or holds another game', async () => {
    goTo(new URL(await copiedLink(await mount('the-runner', { share: '', seed: 'raced' }))).hash.slice(1));
    const pages = [
      ['the-runner', {}, 0],
      ['the-runner', { share: '', goal: '5' }, 1],
      ['blappy-fird', { share: '' }, 0],
    ];
    for (const [tag, attributes, errors] of pages) {
      const element = await mount(tag, { seed: 'own', ...attributes });
      element.start();
      expect([runOf(element).seed, heard(element, 'game-error').length]).to.eql(['own', errors]);
    }
  });
});

describe('the best', () => {
  it('is still on show at another speed, under the speed that it was set at', async () => {
    const element = await mount('the-runner', { speed: '0.75' });
    await runner.finish(element);
    const { best } = element;
    element.reset();
    element.speed = 1;
    await shown(element);
    expect([element.best, textOf(part(element, 'top-bar'))]).to.eql([0, `Best at 0.75× ${best}`]);
  });

  it("is the new one in BB Tan's bar, once the panel says so", async () => {
    const element = await mount('bb-tan', DRIVERS['bb-tan'].attributes);
    await element.importSave(
      JSON.stringify({ format: 1, game: 'bb-tan', bests: { '{"blockChance":1,"powerUpChance":0}': 0.5 } }),
    );
    await drive(DRIVERS['bb-tan']).finish(element);
    expect(panelOf(element)).to.include(`New best! ${element.score}`);
    expect(textOf(part(element, 'status-bar'))).to.include(`Best ${element.score}`);
  });

  it("of Earth Chase's solo game is on the menu after a match, and is not read out with the match", async () => {
    const element = await mount('earth-chase');
    const { finish, lose } = drive({ ...DRIVERS['earth-chase'], lose: () => ['ArrowRight'] });
    await element.importSave(JSON.stringify({ format: 1, game: 'earth-chase', bests: { '{}': 120 } }));
    await shown(element);
    part(element, 'mode').click();
    lose(element);
    await finish(element);
    expect(spokenBy(element)).to.match(/Player 1 0:0\d\.\d\. Player 2 0:0\d\.\d$/);
    part(element, 'menu').click();
    await shown(element);
    expect(textOf(part(element, 'top-bar'))).to.include('Best 0:12.0');
  });
});
