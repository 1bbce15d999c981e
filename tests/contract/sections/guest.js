import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import {
  areaOf,
  click,
  frames,
  framesWanted,
  laidOut,
  part,
  positionIn,
  press,
  runOf,
  unseen,
  until,
} from '../../support/element.js';
import { addToPage, afterTest, shown, stub } from '../tools.js';

export function describeGuest({ mount, begin, score, finish, itShared }) {
  const pointAway = () => sendMouse({ type: 'move', position: [1, 1] });

  it("is a block that fills its width, up to 85% of the window's height", async () => {
    const element = await mount();
    expect(getComputedStyle(element).display).to.equal('block');
    const { width, height } = element.getBoundingClientRect();
    expect(height).to.be.at.most(0.85 * innerHeight + 1);
    const fills = width > element.parentElement.clientWidth - 1 || height > 0.85 * innerHeight - 1;
    expect(fills, `${width} by ${height}`).to.be.true;
  });

  it('is at least 320 px high when narrow', async () => {
    const element = await mount();
    element.parentElement.style.width = '280px';
    expect(element.offsetWidth).to.equal(280);
    expect(element.offsetHeight).to.be.at.least(320);
  });

  itShared('is hidden by the hidden attribute', async () => {
    const element = await mount();
    element.hidden = true;
    expect(element.getClientRects()).to.have.length(0);
  });

  itShared('never takes the focus unasked', async () => {
    const input = addToPage('<input>');
    const other = await mount();
    await finish(other);
    input.focus();
    other.reset();
    const element = await mount();
    await element.importSave(await other.exportSave());
    element.watch(runOf(other)?.replay());
    element.pause();
    frames(5, 100);
    await shown(element);
    expect(document.activeElement === input).to.be.true;
  });

  itShared('keeps the focus when the button that had it goes', async () => {
    const element = await mount();
    part(element, 'play').focus();
    await press('Enter');
    await shown(element);
    expect(element.shadowRoot.activeElement === areaOf(element)).to.be.true;
    expect(element.screen).to.be.oneOf(['ready', 'playing']);
  });

  itShared('pauses on losing the focus', async () => {
    const element = await mount();
    const input = addToPage('<input>');
    begin(element);
    await click(input);
    expect(element.screen).to.equal('paused');
  });

  itShared('pauses and draws nothing when the page is hidden', async () => {
    const element = await mount();
    score(element);
    stub(document, 'hidden', true);
    stub(document, 'visibilityState', 'hidden');
    document.dispatchEvent(new Event('visibilitychange'));
    await element.updateComplete;
    expect([element.screen, framesWanted()]).to.eql(['paused', 0]);
  });

  itShared('pauses and draws nothing when scrolled away', async () => {
    const element = await mount();
    element.parentElement.style.paddingBottom = '300vh';
    begin(element);
    afterTest(() => scrollTo(0, 0));
    scrollTo(0, 2 * innerHeight);
    await until(() => element.screen === 'paused', 'it plays on');
    await element.updateComplete;
    expect(framesWanted()).to.equal(0);
  });

  it('asks for no frame while paused, or once a lost game has settled', async () => {
    const element = await mount();
    score(element);
    element.pause();
    await shown(element);
    frames();
    expect(framesWanted()).to.equal(0);
    await finish(element);
    unseen(element, () => frames(40, 100));
    expect(framesWanted()).to.equal(0);
  });

  it('moves its menu for five seconds at most, and then only while hovered or focused', async () => {
    await pointAway();
    const element = await mount();
    const movesAfter = async (seconds) => {
      await element.updateComplete;
      unseen(element, () => frames(seconds * 10, 100));
      return framesWanted() > 0;
    };
    expect(await movesAfter(1)).to.be.true;
    expect(await movesAfter(4)).to.be.false;
    await sendMouse({ type: 'move', position: positionIn(element) });
    await laidOut(element);
    expect(await movesAfter(0.5), 'hovered').to.be.true;
    await pointAway();
    await laidOut(element);
    expect(await movesAfter(0.5), 'left').to.be.false;
    element.focus();
    expect(await movesAfter(0.5), 'focused').to.be.true;
  });

  itShared('fills the window where there is no full screen, and Exit leaves that', async () => {
    stub(Element.prototype, 'requestFullscreen', undefined);
    const element = await mount();
    element.parentElement.style.cssText = 'width: 300px; transform: translateX(9px); overflow: hidden';
    const height = () => part(element, 'frame').getBoundingClientRect().height;
    const before = height();
    await click(part(element, 'full-screen'));
    await until(() => height() === innerHeight, 'it does not fill the window');
    await click(part(element, 'exit'));
    await until(() => height() === before, 'it stays large');
    expect(part(element, 'exit')).to.be.null;
  });
}
