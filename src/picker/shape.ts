/** The picker's own size, unless the page sets one: its width over its height, and how high it stays when narrow, in px. */
export const SHAPE = { aspect: 5 / 3, minHeight: 560 };
