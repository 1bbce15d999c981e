import { wholeNumberIn } from './settings.js';

/** For an attribute `<name>-frames`, which says into how many frames `pictures.cel(name)` cuts `<name>-src`. */
export const framesReader = wholeNumberIn(1, 256, 1);
