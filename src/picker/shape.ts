/** The picker's own size, unless the page sets one: its width over its height, and how high it stays when narrow, in px. */
export const SHAPE = { aspect: 1.5, minHeight: 560 };
