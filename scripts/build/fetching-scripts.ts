import { CAMPAIGN, PICKER } from '../games.js';
import { bundle } from './bundle.js';
import { campaignScript } from './embed.js';
import type { Files } from './files.js';
import { ownTextsTail, suffixesBy, type SuffixOf } from './languages.js';
import { loaderScript } from './loader.js';
import { scriptCalling } from './small-script.js';

let picker: Promise<string> | undefined;

/** The picker's libraries are among those of every game, so their licences ship already. */
async function pickerBundle(): Promise<string> {
  return (await bundle('src/picker/script.ts')).code + (await ownTextsTail(PICKER));
}

/** The scripts that fetch others from beside themselves, and so must know what those are called, by file name. */
export async function fetchingScripts(suffixOf: SuffixOf): Promise<Files> {
  const tail = await scriptCalling('fetchGamesBeside', 'picker/script-tail.ts', suffixesBy(suffixOf));
  return {
    'arcade-loader.js': await loaderScript(suffixOf),
    [`${PICKER}.js`]: (await (picker ??= pickerBundle())) + tail,
    [`${CAMPAIGN}.js`]: await campaignScript(suffixOf),
  };
}
