// What browsers do differently: the top layer, focus and storage. tests/e2e has the rest, with the server.
import { expect, fixtureSync } from '@open-wc/testing';
import '../../src/games/blappy-fird/index.ts';
import '../../src/leaderboard/index.ts';
import { indexedRecords } from '../../src/saves/database.ts';
import { lose, playTo } from '../../src/testing/index.ts';
import { click, freshSaveKey, mount, part, press, until } from '../support/element.js';

describe('<arcade-leaderboard>', () => {
  it('comes over an expanded game for a name, lists and stores it, and gives the focus back', async () => {
    const saveKey = freshSaveKey();
    const game = await mount('blappy-fird', { id: 'game', expand: 'always', 'save-key': saveKey });
    const board = fixtureSync('<arcade-leaderboard for="game"></arcade-leaderboard>');
    await playTo(game, 1);
    await lose(game);
    await until(() => board.shadowRoot.activeElement?.matches('dialog[open] input'), 'the form has the focus');
    for (const key of 'ada p') await press(key);
    await press('Enter');
    await until(() => part(board, 'own-row'), 'the run is listed');
    expect(part(board, 'name').querySelector('bdi').textContent).to.equal('ada p');
    const [list] = await indexedRecords.read('arcade-leaderboard/device');
    expect([list.owner, list.entries[0].score]).to.eql([`blappy-fird/${saveKey}`, game.score]);
    await click(part(board, 'close'));
    await until(() => document.activeElement === game, 'the game has the focus');
  });
});
