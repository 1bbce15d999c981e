import { randomInt } from 'node:crypto';

/**
 * Picks `count` of the items, or all if there are fewer, and counts them. Every choice and every order of it is equally
 * likely, and only the picked ones are ever in memory. `below(n)` gives a random whole number from 0 to n - 1.
 */
export async function pick<Item>(
  batches: AsyncIterable<Item[]> | Iterable<Item[]>,
  count: number,
  below: (bound: number) => number = randomInt,
): Promise<{ picked: Item[]; total: number }> {
  // These are the first places of a Fisher-Yates shuffle that takes in one item at a time.
  const picked: Item[] = [];
  let total = 0;
  for await (const batch of batches) {
    for (const item of batch) {
      const place = below(++total);
      if (place >= count) continue;
      if (picked.length < count) picked.push(picked[place]);
      picked[place] = item;
    }
  }
  return { picked, total };
}
