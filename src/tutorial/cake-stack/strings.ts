import type { Strings } from '../../kit.js';

export const strings = {
  title: 'Cake Stack',
  help: 'Drop each layer on the last.',
  drop: 'Drop',
} satisfies Strings;
