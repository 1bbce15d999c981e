import type { Strings } from '../../kit.js';

export const strings = {
  title: 'The Runner',
  help: 'Jump over the snails and duck under the flies.',
  jump: 'Jump',
  duck: 'Duck',
  jumpLesson: 'Jump over snails',
  duckLesson: 'Duck under flies',
} satisfies Strings;
