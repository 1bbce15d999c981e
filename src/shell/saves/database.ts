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
  // WebKit freezes a page that is left, with its locks, and no other page could save until that page is gone.
  const abort = (): void => {
    try {
      transaction.abort();
    } catch {
      // It is already being committed.
    }
  };
  addEventListener('pagehide', abort);
  // This waits for the transaction.
  database.close();
  try {
    return await use(transaction.objectStore(STORE));
  } finally {
    removeEventListener('pagehide', abort);
  }
};
