import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import {
  areaOf,
  click,
  frames,
  heard,
  hesitate,
  inputsOf,
  part,
  positionIn,
  press,
  runOf,
} from '../../support/element.js';
import { addToPage, afterTest, plugGamepads, shown, ROOMY } from '../tools.js';

const [A, START, DOWN] = [0, 9, 13];

export function describeInput({ driver, mount, begin, lose, finish, itShared }) {
  async function mountStarted(attributes) {
    const element = await mount(attributes);
    element.start();
    await shown(element);
    return element;
  }

  it('keeps a press that falls between two ticks', async () => {
    const element = await mountStarted();
    expect(inputsOf(element)).to.equal('');
    await press(' ');
    frames(2);
    expect(element.screen).to.equal('playing');
    expect(inputsOf(element)).not.to.equal('');
  });

  it('pauses on Escape and on P, and P resumes', async () => {
    const element = await mount();
    begin(element);
    const screens = [];
    for (const key of ['Escape', 'p', 'p']) {
      await press(key);
      screens.push(element.screen);
    }
    expect(screens).to.eql(['paused', 'playing', 'paused']);
  });

  itShared('pauses and resumes by its buttons, and Space then goes on playing', async () => {
    const element = await mount(ROOMY);
    begin(element);
    await shown(element);
    await click(part(element, 'pause'));
    expect(element.screen).to.equal('paused');
    await click(part(element, 'resume'));
    await click(part(element, 'sound'));
    await press(' ');
    expect(element.screen).to.equal('playing');
    expect(part(element, 'sound').getAttribute('aria-pressed')).to.equal('true');
  });

  it('plays again with one press', async () => {
    const element = await mount();
    await finish(element);
    await press(' ');
    expect(element.screen).to.be.oneOf(['ready', 'playing']);
    expect(runOf(element).outcome).to.be.null;
  });

  itShared('is not restarted by a key still held from play, nor by a press just after the end', async () => {
    const element = await mount();
    begin(element);
    afterTest(() => sendKeys({ up: 'Enter' }));
    await sendKeys({ down: 'Enter' });
    lose(element);
    await element.updateComplete;
    await press(' ');
    frames(20, 100);
    await element.updateComplete;
    const repeat = { code: 'Enter', key: 'Enter', repeat: true, bubbles: true, composed: true, cancelable: true };
    areaOf(element).dispatchEvent(new KeyboardEvent('keydown', repeat));
    await sendKeys({ up: 'Enter' });
    expect(element.screen).to.equal('over');
    expect(heard(element, 'game-start')).to.have.length(1);
  });

  if (driver.tap) {
    it('takes a click on the field as its action', async () => {
      const element = await mountStarted();
      await click(areaOf(element), 0.15, 0.6);
      frames(2);
      expect(inputsOf(element)).not.to.equal('');
    });
  } else if (!driver.reflex) {
    it('launches on a drag', async () => {
      const element = await mountStarted();
      await sendMouse({ type: 'move', position: positionIn(areaOf(element), 0.6, 0.4) });
      await sendMouse({ type: 'down' });
      await sendMouse({ type: 'move', position: positionIn(areaOf(element), 0.3, 0.55) });
      frames(2);
      expect(inputsOf(element)).to.equal('');
      await sendMouse({ type: 'up' });
      frames(2);
      expect(inputsOf(element)).not.to.equal('');
    });
  }

  it('is started, played and paused by a gamepad', async () => {
    const element = await mount();
    element.focus();
    const gamepad = plugGamepads();
    gamepad.tap(A);
    await shown(element);
    hesitate();
    expect(inputsOf(element)).to.equal('');
    gamepad.tap(A);
    frames();
    expect(inputsOf(element)).not.to.equal('');
    gamepad.tap(START);
    expect(element.screen).to.equal('paused');
    await shown(element);
    gamepad.tap(START);
    expect(element.screen).to.equal('playing');
  });

  itShared('lets a gamepad reach and press the buttons', async () => {
    const element = await mount();
    element.focus();
    const gamepad = plugGamepads();
    for (let i = 0; i < 10 && element.shadowRoot.activeElement !== part(element, 'sound'); i++) gamepad.tap(DOWN);
    gamepad.tap(A);
    await shown(element);
    expect(part(element, 'sound').getAttribute('aria-pressed')).to.equal('true');
  });

  itShared('ignores keys and gamepads while the focus is elsewhere', async () => {
    const element = await mount();
    const input = addToPage('<input>');
    input.focus();
    plugGamepads().tap(A);
    await press(' ');
    await press('p');
    expect([element.screen, input.value]).to.eql(['menu', ' p']);
  });

  itShared('lets Tab through its buttons and out, and pauses then', async () => {
    const element = await mount();
    const after = element.parentElement.appendChild(document.createElement('input'));
    begin(element);
    await shown(element);
    for (let i = 0; i < 15 && document.activeElement === element; i++) await press('Tab');
    expect(document.activeElement === after).to.be.true;
    expect(element.screen).to.equal('paused');
  });
}
