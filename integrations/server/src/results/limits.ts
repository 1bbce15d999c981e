/** The most winners of one draw. The admin page reads it too. */
export const MAX_DRAWN = 1000;
