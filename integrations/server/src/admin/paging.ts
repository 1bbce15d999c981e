/** The offsets of the pages before and after the one at `offset`, in a list of `total` rows. */
export function neighbourPages(
  offset: number,
  size: number,
  total: number,
): Record<'previous' | 'next', number | null> {
  return { previous: offset ? Math.max(0, offset - size) : null, next: offset + size < total ? offset + size : null };
}
