import type { Strings } from '../../kit.js';

export const strings = {
  title: 'The Runner',
  help: 'Jump over the snails and duck under the flies.',
  jump: 'Jump',
  duck: 'Duck',
  jumpLesson: 'Jump over snails',
  duckLesson: 'Duck under flies',
  jumpsFeat: 'Jump {count} obstacles in one game',
  scoreFeat: 'Score {count}',
  ducksFeat: 'Duck under {count} high obstacles in a row',
  divesFeat: 'Duck in mid-air {count} times in one game',
  vaultsFeat: 'Jump over {count} high obstacles in one game',
  cleanFeat: 'Pass {count} obstacles with no needless jump',
} satisfies Strings;
