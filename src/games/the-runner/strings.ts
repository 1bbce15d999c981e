import type { Strings } from '../../shell/strings.js';

export const strings = {
  title: 'The Runner',
  help: 'Jump over the snails and duck under the flies.',
  jump: 'Jump',
  duck: 'Duck',
} satisfies Strings;
