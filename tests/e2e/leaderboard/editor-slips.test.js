// What a hurried owner does in the campaign editor.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, useBoards } from '../../support/leaderboard.js';
import { ok } from '../../support/server/client.js';
import { DESKTOP } from '../../support/site.js';

const world = useBoards();
const game = 'blappy-fird';
const configOf = async (id) => (await ok(world.board(id).admin('GET', '/settings'))).config;
const follow = ({ page }, name) => page.getByRole('link', { name, exact: true }).click();

async function save(owner) {
  await owner.press('Save');
  await owner.sees('Its address');
}

test('a new question takes over neither the answers of an earlier one nor the address that wins', async () => {
  const email = { name: 'Adresse', type: 'email' };
  const fields = [email, { name: 'answer' }, { name: 'consent', type: 'consent', label: 'Send me news.' }];
  const board = await world.client.campaign('asked', { game, fields });
  await board.play(1, { fields: { Adresse: 'ada@example.com', answer: 'Cheesecake', consent: true } });
  await board.change({ fields: [email] });
  const owner = await world.signIn('#asked/edit', { device: DESKTOP });
  await owner.sees('Players have answered it');
  assert.equal(await owner.page.getByLabel('Column in the export').count(), 0);
  for (const name of ['+ Consent box', '+ Other text', '+ Email address'])
    await owner.page.getByRole('button', { name }).press('Enter');
  await owner.page.getByRole('group', { name: '1. Email address' }).getByText('wins only once').waitFor();
  await assertAccessible(owner.page);
  await save(owner);
  assert.deepEqual(
    (await configOf('asked')).fields.map(({ name }) => name),
    ['Adresse', 'consent 2', 'answer 2', 'email 2'],
  );
});

test('another game gets a goal on its own scale, and a copy the address of its own headline', async () => {
  await world.client.campaign('client-a', { game, title: 'Client A', goal: 7 });
  const owner = await world.signIn('#client-a/copy', { device: DESKTOP });
  const { page } = owner;
  const goalOf = async (title) => {
    await page.getByLabel('Game', { exact: true }).selectOption(title);
    return page.getByLabel(/Score that wins|Seconds to last/).inputValue();
  };
  assert.deepEqual(
    [await goalOf('Python Birds'), await goalOf('Blappy Fird'), await goalOf('Earth Chase')],
    ['2000', '7', '30'],
  );
  await page.getByLabel('Seconds to last').fill('1:30,5');
  await page.getByLabel('Headline').fill('春の20%');
  await owner.sees('/play/campaign.');
  await page.getByLabel('Headline').fill('Client B');
  await save(owner);
  assert.equal((await configOf('client-b')).goal, 905);
});

test('a date keeps its time while it is retyped, is not saved half typed, and forgets the moment of Close now', async () => {
  const board = await world.client.campaign('dated', { game, opens: '2027-03-01T09:30' });
  await ok(board.admin('POST', '/close'));
  const owner = await world.signIn('#dated/edit', { device: DESKTOP });
  const day = (name) => owner.page.getByLabel(name, { exact: true });
  await day('Last day').fill('2027-03-31');
  await day('First day').press('Backspace');
  await owner.press('Save');
  await owner.sees('Finish this date');
  await day('First day').fill('2027-03-02');
  await save(owner);
  const { opens, closes } = await configOf('dated');
  assert.deepEqual([opens, closes], ['2027-03-02T09:30', '2027-03-31']);
});

test('unsaved changes are pointed out, and go with their campaign or with a sign-out that is confirmed', async () => {
  const make = () => world.client.campaign('summer', { game, title: 'Summer', prize: 'Saved' });
  await make();
  const owner = await world.signIn('#summer/edit', { device: DESKTOP });
  const { page } = owner;
  const prize = page.getByLabel('Prize', { exact: true });
  await prize.fill('Unsaved');
  await follow(owner, 'Share');
  await owner.sees('Your latest changes are not saved.');
  await owner.press('Delete');
  await owner.press('Delete the campaign');
  await owner.sees('The campaign is deleted.');
  await make();
  await page.goto(`${world.origin}/admin#summer/edit`);
  assert.equal(await prize.inputValue(), 'Saved');

  await prize.fill('Unsaved');
  await owner.press('Sign out');
  await owner.press('Discard and sign out');
  await page.getByLabel('Admin token').waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage })), []);
});

test('the second half of a double tap does not press what has come under the finger', async () => {
  const { page } = await world.signIn('#/new');
  const outcomes = await page.getByRole('button', { name: 'Sign out' }).evaluate((signOut) => {
    const tap = (element, timeStamp) => {
      const click = new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX: 340, clientY: 30 });
      element.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: timeStamp }));
      return sessionStorage.getItem('arcade-admin-token') ? 'in' : 'out';
    };
    return [tap(document.querySelector('h1'), 1e6), tap(signOut, 1e6 + 400), tap(signOut, 1e6 + 900)];
  });
  assert.deepEqual(outcomes, ['in', 'in', 'out']);
});
