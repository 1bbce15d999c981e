import { isLookAttribute } from '../../src/embed/look.js';
import { GAMES } from '../../src/games/list.js';
import { toAttributeName } from '../../src/ui/attributes.js';
import { readCatalog } from './catalog.js';
import { readText, type Files } from './files.js';
import { suffixesBy, type SuffixOf } from './languages.js';
import { scriptCalling } from './small-script.js';

export function campaignScript(suffixOf: SuffixOf): Promise<string> {
  const games = Object.entries(readCatalog()).map(([tag, { attributes, styles }]) => {
    const rules = Object.keys(GAMES[tag as keyof typeof GAMES].settings).map(toAttributeName);
    return [tag, [...Object.keys(attributes).filter(isLookAttribute), ...rules, 'goal', ...Object.keys(styles)]];
  });
  const catalog = { games: Object.fromEntries(games), languages: suffixesBy(suffixOf) };
  return scriptCalling('defineCampaign', 'embed/campaign.ts', catalog);
}

/** The page for iframes. Its script is a file, so that it runs under `default-src 'self'`. */
export async function embedFiles(): Promise<Files> {
  const games = Object.entries(readCatalog({ withPicker: true }));
  const names = games.map(([tag, { attributes, styles }]) => [tag, Object.keys({ ...attributes, ...styles })]);
  const events = [...new Set(games.flatMap(([, game]) => game.events))];
  const languages = suffixesBy((language) => language);
  return {
    'embed.html': readText('src/embed/embed.html'),
    'embed.js': await scriptCalling('embed', 'embed/embed.ts', Object.fromEntries(names), languages, events),
  };
}
