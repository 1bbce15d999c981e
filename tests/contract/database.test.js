import { expect } from '@open-wc/testing';
import { indexedRecords, savesStore } from '../../src/saves/database.ts';
import { readRecord, writeRecord } from '../support/database.js';

describe('the database', () => {
  it('gives up a transaction when the page is left, so that it holds no lock', async () => {
    const ending = await savesStore('readwrite', (store) => {
      const keepBusy = () => (store.get('left').onsuccess = keepBusy);
      store.put('never written', 'left').onsuccess = () => {
        keepBusy();
        window.dispatchEvent(new Event('pagehide'));
      };
      return new Promise((resolve) => (store.transaction.onabort = store.transaction.oncomplete = resolve));
    });
    expect(ending.type).to.equal('abort');
    expect(await readRecord('left')).to.equal(undefined);
    await writeRecord('after', 'written');
    expect(await readRecord('after')).to.equal('written');
  });

  it('makes that transaction again if the page comes back', async () => {
    const found = [];
    await indexedRecords.update('back', (record) => {
      if (found.push(record) === 1) {
        queueMicrotask(() => ['pagehide', 'pageshow'].forEach((type) => window.dispatchEvent(new Event(type))));
      }
      return { back: `try ${found.length}` };
    });
    expect([found, await readRecord('back')]).to.eql([[undefined, undefined], 'try 2']);
  });
});
