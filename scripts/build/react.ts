import { posix } from 'node:path';
import { gamesIn, leaderboardIn, pickerAsGame, type Declaration, type Manifest } from '../manifest/types.js';
import { readText, type Files } from './files.js';

/** @param eventMap The type that lists the element's events, where it is no game. */
function entryOf({ name, tagName, description, events }: Declaration, folder: string, eventMap?: string): Files {
  const shared = posix.relative(folder, 'esm/react-component.js');
  const code = `'use client';
import { gameComponent } from '${shared}';
import { ${name} as Element } from './index.js';

export const ${name} = gameComponent('${tagName}', Element, ${JSON.stringify(events.map((event) => event.name))});
`;
  const more = eventMap ? `, ${eventMap}` : '';
  const types = `import type { GameComponent } from '${shared}';
import type { ${name} as Element${more} } from './index.js';

/** ${description} */
export declare const ${name}: GameComponent<Element${more}>;
`;
  return { [`${folder}/react.js`]: code, [`${folder}/react.d.ts`]: types };
}

/** The entry `arcade-elements/react/<tag>` of each element in the manifest, by path within `dist/`. */
export function reactEntries(): Files {
  const manifest = JSON.parse(readText('custom-elements.json')) as Manifest;
  const games = gamesIn(manifest).map((game) => entryOf(game, `esm/games/${game.tagName}`));
  const leaderboard = entryOf(leaderboardIn(manifest), 'esm/leaderboard', 'LeaderboardEventMap');
  return Object.assign(leaderboard, entryOf(pickerAsGame(manifest), 'esm/picker', 'PickerEventMap'), ...games);
}
