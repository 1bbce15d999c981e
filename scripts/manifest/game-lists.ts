// Writes the modules that list every game's folder, so that nobody has to.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import type { Game } from '../../src/element/game.js';
import type { Reader } from '../../src/engine/settings.js';
import { GAMES } from '../../src/games/list.js';
import { readText, type Files } from '../build/files.js';
import { ROOT, TAGS } from '../games.js';

const GAME_LINES = /(^export .* from '\.\/games\/.*\n)+/m;
const NOTICE = '`npm run manifest` writes this file.';

const camelCase = (tag: string): string => tag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
const has = (tag: string, file: string): boolean => existsSync(join(ROOT, 'src/games', tag, file));

/** src/index.ts with a line for each game's folder, and its other lines as they are. */
function writeMainEntry(): string {
  const lines = TAGS.map((tag) => `export * from './games/${tag}/index.js';\n`);
  return readText('src/index.ts').replace(GAME_LINES, lines.join(''));
}

async function gameOf(tag: string): Promise<Game> {
  const [element] = Object.values<{ game: Game }>(await import(`../../src/games/${tag}/index.ts`));
  return element.game;
}

async function writeCovers(): Promise<string> {
  const imports: string[] = [];
  const covers: string[] = [];
  for (const tag of Object.keys(GAMES)) {
    const { rules, strings, scoring } = await gameOf(tag);
    const readers = Object.entries<Reader<unknown>>({ ...rules.settings });
    const facts = {
      title: strings.title,
      settings: Object.fromEntries(readers.map(([name, reader]) => [name, reader.default])),
      varying: ['speed', ...(scoring?.reports ?? [])],
    };
    const art = Object.entries(has(tag, 'poster.ts') ? { Palette: 'art/palette', Poster: 'poster' } : {});
    const name = camelCase(tag);
    imports.push(
      ...art.map(([kind, file]) => `import { ${kind.toLowerCase()} as ${name}${kind} } from './${tag}/${file}.js';`),
    );
    covers.push(
      `'${tag}': {\n${JSON.stringify(facts).slice(1, -1)}, ${art.map(([kind]) => `${kind.toLowerCase()}: ${name}${kind}`)} }`,
    );
  }
  return `// What <arcade-picker> shows of each game before it has the game's script. ${NOTICE}
    import type { Cover } from '../picker/cover.js';\n${imports.join('\n')}\n
    export const COVERS: Record<string, Cover> = {${covers}};`;
}

function writeImports(): string {
  const entries = TAGS.map((tag) => `'${tag}': () => import('./${tag}/index.js')`);
  return `// A way to define each game's tag, which a bundler makes into a file of its own. ${NOTICE}
    export const IMPORTS: Record<string, () => Promise<unknown>> = {${entries}};`;
}

/** By path from the project's root. */
export async function writeGameLists(): Promise<Files> {
  const options = { ...(await resolveConfig(join(ROOT, 'src/index.ts'))), parser: 'typescript' };
  return {
    'src/index.ts': writeMainEntry(),
    'src/games/covers.ts': await format(await writeCovers(), options),
    'src/games/imports.ts': await format(writeImports(), options),
  };
}
