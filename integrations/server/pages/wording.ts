/** A number with its noun, as in "1 row" and "2,000 rows". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;
