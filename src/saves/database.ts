import { promisifyRequest, type UseStore } from 'idb-keyval';

const DATABASE = 'arcade-elements';
const STORE = 'saves';

/**
 * The store, for idb-keyval. Each use opens a connection and closes it, so there is none to be lost in the background
 * and none to block a site that deletes the database. Where IndexedDB is missing or denied, the promise rejects.
 */
export const savesStore: UseStore = async (mode, use) => {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = (): unknown => request.result.createObjectStore(STORE);
  const database = await promisifyRequest(request);
  // A page that merely looks at the database before we have made it leaves one with no store.
  if (!database.objectStoreNames.length) {
    database.close();
    indexedDB.deleteDatabase(DATABASE);
    return savesStore(mode, use);
  }
  const transaction = database.transaction(STORE, mode);
  let comesBack: Promise<unknown> | undefined;
  // WebKit freezes a page that is left, with its locks, and no other page could save until that page is gone.
  const abort = (): void => {
    try {
      transaction.abort();
      comesBack = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    } catch {
      // It is already being committed.
    }
  };
  addEventListener('pagehide', abort);
  // This waits for the transaction.
  database.close();
  try {
    return await use(transaction.objectStore(STORE));
  } catch (error) {
    if (!comesBack) throw error;
    // Storage has not failed, so a page that returns from the back/forward cache goes on where it was.
    return comesBack.then(() => savesStore(mode, use));
  } finally {
    removeEventListener('pagehide', abort);
  }
};

/** Where records are kept. Each call is one transaction, and they run in the order of the calls while the page stays. */
export interface Records {
  read(key: string): Promise<unknown>;
  /** `change` gives the records to write, by key. One that is `undefined` is deleted. If it throws, none is written. */
  update(key: string, change: (record: unknown) => Record<string, unknown>): Promise<void>;
}

function updateIn(store: IDBObjectStore, ...[key, change]: Parameters<Records['update']>): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = store.get(key);
    request.onsuccess = (): void => {
      try {
        for (const [name, record] of Object.entries(change(request.result))) {
          if (record === undefined) store.delete(name);
          else store.put(record, name);
        }
      } catch (error) {
        reject(error);
      }
    };
    promisifyRequest(store.transaction).then(() => resolve(), reject);
  });
}

export const indexedRecords: Records = {
  read: (key) => savesStore('readonly', (store) => promisifyRequest(store.get(key))),
  update: (key, change) => savesStore('readwrite', (store) => updateIn(store, key, change)),
};
