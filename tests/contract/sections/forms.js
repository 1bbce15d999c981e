import { expect } from '@open-wc/testing';
import { lose, playTo } from '../../../src/testing/index.ts';
import { click, heard, part, press, runOf, settle } from '../../support/element.js';
import { addToPage, isVisible, shown, verdictOn } from '../tools.js';

export function describeForms({ mount, begin, score, itShared }) {
  async function mountInForm(attributes) {
    const form = addToPage('<form><fieldset></fieldset></form>');
    const element = await mount({ name: 'replay', ...attributes });
    form.firstElementChild.append(element);
    await settle(element);
    return { form, element, value: () => new FormData(form).get('replay') };
  }

  it('game-goal fires once a run, with a replay that proves it, and the run goes on', async () => {
    const element = await mount({ goal: '1' });
    score(element);
    const [{ replay, score: points }] = heard(element, 'game-goal');
    expect([points, element.screen]).to.eql([element.score, 'playing']);
    expect(verdictOn(replay, runOf(element))).to.include({ valid: true, score: points, outcome: null });
    await lose(element);
    expect(heard(element, 'game-goal')).to.have.length(1);
    score(element);
    expect(heard(element, 'game-goal')).to.have.length(2);
  });

  itShared('shows the goal slot only when a run that reached the goal ends', async () => {
    const element = await mount({ goal: '1000000' }, '<p slot="goal">Your prize</p>');
    await playTo(element, 1);
    await lose(element);
    expect(heard(element, 'game-goal')).to.be.empty;
    expect(isVisible(element.firstElementChild)).to.be.false;
    element.goal = 1;
    await playTo(element, 1);
    expect(isVisible(element.firstElementChild)).to.be.false;
    await lose(element);
    expect(isVisible(element.firstElementChild)).to.be.true;
  });

  itShared('shows a winner the prize in its attributes, as text, and again from the menu', async () => {
    const element = await mount({ goal: '1000000', 'prize-text': '<b>Cake</b> & tea', 'prize-code': '<i>WIN' });
    const prize = () =>
      ['prize-text', 'coupon'].map((name) => part(element, name)?.textContent.replace(/\s+/g, ' ').trim());
    await playTo(element, 1);
    await lose(element);
    expect(prize()).to.eql([undefined, undefined]);
    element.goal = 1;
    await playTo(element, 1);
    await lose(element);
    expect(prize()).to.eql(['<b>Cake</b> & tea', 'Your code <i>WIN Copy']);
    element.reset();
    await shown(element);
    part(element, 'prize').click();
    await shown(element);
    expect(isVisible(part(element, 'copy'))).to.be.true;
  });

  itShared('submits the best replay of this visit', async () => {
    const { element, value } = await mountInForm();
    expect(value()).to.equal('');
    await playTo(element, 1);
    await lose(element);
    const { replay } = heard(element, 'game-over')[0];
    expect(value()).to.equal(replay);
    begin(element);
    element.pause();
    expect(value()).to.equal(replay);
    element.remove();
    await element.exportSave();
    expect((await mountInForm({ 'save-key': element.saveKey })).value()).to.equal('');
  });

  itShared('submits nothing without a name, and follows a name set as a property', async () => {
    const { element, form } = await mountInForm({ name: null });
    await playTo(element, 1);
    await lose(element);
    expect([...new FormData(form).keys()]).to.eql([]);
    element.name = 'proof';
    expect([...new FormData(form).keys()]).to.eql(['proof']);
  });

  itShared('when required, is invalid until the goal is reached', async () => {
    const { element, form, value } = await mountInForm({ required: '', goal: '1' });
    expect([form.checkValidity(), element.matches(':invalid')]).to.eql([false, true]);
    let validAtGoal;
    element.addEventListener('game-goal', () => (validAtGoal = form.checkValidity()));
    await playTo(element, 1);
    expect(validAtGoal).to.be.true;
    expect(verdictOn(value(), runOf(element)).score).to.be.at.least(1);
    element.goal = 1_000_000;
    expect(form.checkValidity()).to.be.false;
    element.required = false;
    expect(form.checkValidity()).to.be.true;
  });

  itShared("the form's reset drops the run and the replay, and keeps the best", async () => {
    const { element, form, value } = await mountInForm({ required: '', goal: '1' });
    await playTo(element, 1);
    form.reset();
    expect([element.screen, value(), form.checkValidity()]).to.eql(['menu', '', false]);
    expect(element.best).to.be.above(0);
  });

  itShared('when disabled, itself or by a fieldset, pauses, submits nothing and blocks nothing', async () => {
    const { element, form, value } = await mountInForm({ required: '', goal: '1000000' });
    for (const node of [element, form.firstElementChild]) {
      begin(element);
      node.setAttribute('disabled', '');
      expect([element.screen, value(), form.checkValidity()]).to.eql(['paused', null, true]);
      node.removeAttribute('disabled');
      expect([typeof value(), form.checkValidity()]).to.eql(['string', false]);
      await shown(element);
    }
  });

  itShared('never submits the form by its own buttons or keys', async () => {
    const { element, form } = await mountInForm();
    form.append(document.createElement('button'));
    let submitted = false;
    form.addEventListener('submit', (event) => {
      submitted = true;
      event.preventDefault();
    });
    await click(part(element, 'play'));
    await press('Enter');
    expect([submitted, element.screen === 'menu']).to.eql([false, false]);
  });
}
