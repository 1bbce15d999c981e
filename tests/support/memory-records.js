/** Stands in for IndexedDB. Transactions run in order, and only when `answer` lets them. */
export function memoryRecords() {
  const stored = new Map();
  const queue = [];
  const later = (act) => new Promise((resolve) => queue.push(resolve)).then(act);
  const settle = () => new Promise((resolve) => setImmediate(resolve));
  return {
    stored,
    read: (key) => later(() => structuredClone(stored.get(key))),
    update: (key, change) =>
      later(() => {
        for (const [name, record] of Object.entries(change(structuredClone(stored.get(key))))) {
          if (record === undefined) stored.delete(name);
          else stored.set(name, structuredClone(record));
        }
      }),
    /** Lets so many transactions run: by default all, and those that they lead to. */
    async answer(count = Infinity) {
      await settle();
      for (let done = 0; done < count && queue.length; done++) {
        queue.shift()();
        await settle();
      }
    },
  };
}
