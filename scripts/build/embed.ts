import { build } from 'esbuild';
import { isLookAttribute } from '../../src/embed/look.js';
import { GAMES } from '../../src/games/list.js';
import { toAttributeName } from '../../src/ui/attributes.js';
import { ROOT } from '../games.js';
import { readCatalog } from './catalog.js';
import { readText, type Files } from './files.js';
import { LANGUAGES } from './languages.js';
import { PLAIN_SCRIPT } from './target.js';

/** A plain script that calls one function of `src/embed`. */
async function scriptCalling(name: string, file: string, ...values: unknown[]): Promise<string> {
  const call = `${name}(${values.map((value) => JSON.stringify(value))});`;
  const { outputFiles } = await build({
    ...PLAIN_SCRIPT,
    stdin: { contents: `import { ${name} } from './src/embed/${file}'; ${call}`, resolveDir: ROOT },
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** `suffixOf` gives what stands for a language in the names of the scripts beside this one. */
export function campaignScript(suffixOf: (language: string) => string): Promise<string> {
  const games = Object.entries(readCatalog()).map(([tag, { attributes, styles }]) => {
    const rules = Object.keys(GAMES[tag as keyof typeof GAMES].settings).map(toAttributeName);
    return [tag, [...Object.keys(attributes).filter(isLookAttribute), ...rules, 'goal', ...Object.keys(styles)]];
  });
  const languages = LANGUAGES.map((language) => [language, suffixOf(language)]);
  const catalog = { games: Object.fromEntries(games), languages: Object.fromEntries(languages) };
  return scriptCalling('defineCampaign', 'campaign.ts', catalog);
}

/** The page for iframes, and a campaign's tag. The page's script is a file, so that it runs under `default-src 'self'`. */
export async function embedFiles(): Promise<Files> {
  const games = Object.entries(readCatalog());
  const names = games.map(([tag, { attributes, styles }]) => [tag, Object.keys({ ...attributes, ...styles })]);
  return {
    'embed.html': readText('src/embed/embed.html'),
    'embed.js': await scriptCalling('embed', 'embed.ts', Object.fromEntries(names), LANGUAGES, games[0][1].events),
    'arcade-campaign.js': await campaignScript((language) => language),
  };
}
