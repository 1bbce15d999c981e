// The saves, through IndexedDB itself, as a site or a browser's tools would reach them.

async function withStore(mode, use) {
  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const opening = indexedDB.open('arcade-elements');
  opening.onupgradeneeded = () => opening.result.createObjectStore('saves');
  const database = await answer(opening);
  try {
    return await answer(use(database.transaction('saves', mode).objectStore('saves')));
  } finally {
    database.close();
  }
}

export const readRecord = (key) => withStore('readonly', (store) => store.get(key));
export const writeRecord = (key, record) => withStore('readwrite', (store) => store.put(record, key));
export const storedKeys = () => withStore('readonly', (store) => store.getAllKeys());
