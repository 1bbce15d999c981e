// The block in the editor. block.json has its attributes, and the server renders it.
import { Panels } from './panels.js';
import { Preview } from './preview.js';
import { readSettings, writeSettings } from './settings.js';
import { games, h, translate, wp } from './wordpress.js';

function Edit({ attributes, setAttributes, isSelected }) {
  const game = Object.hasOwn(games, attributes.game) ? attributes.game : Object.keys(games)[0];
  const settings = readSettings(game, attributes.settings);
  const onGame = (next) => setAttributes({ game: next, settings: writeSettings(next, settings) });
  const onSetting = (name, value) =>
    setAttributes({ game, settings: writeSettings(game, { ...settings, [name]: value }) });
  return h(
    'div',
    wp.blockEditor.useBlockProps(),
    h(Panels, { game, settings, onGame, onSetting }),
    h(Preview, { key: game, game, settings, playable: isSelected }),
  );
}

wp.blocks.registerBlockType('arcade-elements/game', {
  edit: Edit,
  save: () => null,
  // Each game can be found by its name in the inserter.
  variations: Object.entries(games).map(([game, { title, description }]) => ({
    name: game,
    title: translate(title),
    description: translate(description),
    attributes: { game },
    example: { attributes: { game } },
    isActive: (block) => block.game === game,
  })),
});
