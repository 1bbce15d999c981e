// What browsers do differently: slots that are assigned by hand, focus, colours and observers. tests/e2e has the rest.
import { expect, fixtureSync } from '@open-wc/testing';
import '../../src/picker/index.ts';
import { click, freshSaveKey, part, press, until } from '../support/element.js';

describe('<arcade-picker>', () => {
  it("paints its tiles in a child's colours, imports the picked game, and hands the focus there and back", async () => {
    const picker = fixtureSync(`<arcade-picker games="bb-tan the-runner" muted save-key="${freshSaveKey()}">
      <the-runner style="--arcade-sky: lime"></the-runner></arcade-picker>`);
    const tile = () => picker.shadowRoot.querySelector('[data-game=the-runner]');
    const corner = () => `${tile()?.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data}`;
    await until(() => corner() === '0,255,0,255', "the tile has the child's sky");
    await click(tile());
    const game = picker.querySelector('the-runner');
    await until(() => document.activeElement === game, 'the game has the focus');
    expect([game.muted, game.offsetHeight > 200, tile().offsetHeight]).to.eql([true, true, 0]);
    await press('Escape');
    await until(() => picker.shadowRoot.activeElement === tile(), 'the tile has the focus');
    expect([game.offsetHeight, part(picker, 'back')]).to.eql([0, null]);
  });
});

describe('arcade-loader.js', () => {
  it("keeps a game's room, and fetches it under a strict policy once it is near", async () => {
    const policy =
      "script-src 'nonce-abc'; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
    const frame = fixtureSync('<iframe width="400" height="400"></iframe>');
    frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">
      <script src="/dist/cdn/arcade-loader.js" nonce="abc"></script>
      <div style="height: 1200px"></div><blappy-fird storage="none"></blappy-fird>`;
    await new Promise((resolve) => (frame.onload = resolve));
    const game = frame.contentDocument.querySelector('blappy-fird');
    const { offsetHeight } = game;
    expect(frame.contentDocument.scripts.length).to.equal(1);
    game.focus();
    await until(() => game.shadowRoot?.activeElement, 'the game is there, with the focus');
    expect(game.offsetHeight).to.equal(offsetHeight);
  });
});
