import { expect } from '@open-wc/testing';
import { click, heard, part, press } from '../../support/element.js';
import { addToPage, isVisible, ROOMY, shown } from '../tools.js';

const CHILDREN = `<b slot="logo">Logo</b><b slot="help">Help</b><b slot="over">Over</b><b slot="goal">Goal</b>
  <p>This game needs JavaScript.</p><br>`;
const ALWAYS = ['frame', 'bar', 'top-bar', 'button', 'sound', 'full-screen', 'settings'];

export function describeSlots({ tag, mount, begin, finish, itShared }) {
  const visibleChildren = (element) => [...element.children].filter(isVisible).map(({ slot }) => slot);

  it('shows each slot on its own screen, and never the fallback content', async () => {
    const element = await mount({}, CHILDREN);
    expect(visibleChildren(element)).to.eql(['logo', 'help']);
    begin(element);
    await shown(element);
    expect(visibleChildren(element)).to.eql([]);
    await finish(element);
    expect(visibleChildren(element)).to.eql(['over']);
  });

  itShared('leaves keys and clicks to a slotted control', async () => {
    const element = await mount({}, '<input slot="over" aria-label="Name">');
    await finish(element);
    await click(element.firstElementChild);
    for (const key of ['p', ' ', 'w', 'ArrowLeft', 'a', 'Enter']) await press(key);
    expect([element.firstElementChild.value, element.screen]).to.eql(['p aw', 'over']);
  });

  itShared('keeps slotted content usable while disabled, and none of its own buttons', async () => {
    const element = await mount({}, '<p slot="over"><input aria-label="Name"><input type="checkbox"></p>');
    const [name, box] = element.querySelectorAll('input');
    await finish(element);
    element.setAttribute('disabled', '');
    await shown(element);
    await click(name);
    for (const key of ['a', ' ', 'b']) await press(key);
    await click(box);
    expect([name.value, box.checked, element.screen]).to.eql(['a b', true, 'over']);
    expect(element.shadowRoot.querySelectorAll('button:enabled:not([data-action])')).to.have.length(0);
  });

  it("has parts on each screen, which the page's CSS reaches", async () => {
    const element = await mount({ exit: '', ...ROOMY });
    const expectParts = async (...names) => {
      await shown(element);
      for (const name of [...ALWAYS, ...names]) {
        const style = addToPage(`<style>${tag}::part(${name}) { word-spacing: 7px }</style>`);
        expect(isVisible(part(element, name)), `${name} on ${element.screen}`).to.be.true;
        expect(getComputedStyle(part(element, name)).wordSpacing, name).to.equal('7px');
        style.remove();
      }
    };
    await expectParts('panel', 'title', 'play', 'exit');
    expect(element.shadowRoot.querySelectorAll('[part~=play]')).to.have.length(1);
    begin(element);
    await expectParts('score', 'pause');
    element.pause();
    await expectParts('panel', 'resume', 'menu', 'exit');
    await finish(element);
    await expectParts('panel', 'play', 'watch', 'menu', 'exit');
    element.watch(heard(element, 'game-over')[0].replay);
    await expectParts('replay-bar', 'close');
  });
}
