/** A list of `count` items, each made from its index. Old libraries replace `Array.from` with one that cannot do this. */
export function listOf<Item>(count: number, make: (index: number) => Item): Item[] {
  return [...Array(count).keys()].map((index) => make(index));
}
