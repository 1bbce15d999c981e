// The block in the editor. block.json has its attributes, and the server renders it.
import { CampaignPreview, NO_ADDRESS } from './campaign.js';
import { Panels } from './panels.js';
import { Preview } from './preview.js';
import { readSettings, writeSettings } from './settings.js';
import { __, games, h, translate, wp } from './wordpress.js';

function Edit({ attributes, setAttributes, isSelected }) {
  const game = Object.hasOwn(games, attributes.game) ? attributes.game : Object.keys(games)[0];
  const settings = readSettings(game, attributes.settings);
  const onGame = (next) => setAttributes({ game: next, settings: writeSettings(next, { ...settings, campaign: '' }) });
  const onSetting = (name, value) =>
    setAttributes({ game, settings: writeSettings(game, { ...settings, [name]: value }) });
  return h(
    'div',
    wp.blockEditor.useBlockProps(),
    h(Panels, { game, settings, onGame, onSetting }),
    settings.campaign
      ? h(CampaignPreview, {
          address: settings.campaign,
          onChange: (value) => onSetting('campaign', value),
          isSelected,
        })
      : h(Preview, { key: game, game, settings, playable: isSelected }),
  );
}

const gameVariations = Object.entries(games).map(([game, { title, description }]) => ({
  name: game,
  title: translate(title),
  description: translate(description),
  attributes: { game },
  example: { attributes: { game } },
  isActive: (block) => block.game === game && !block.settings?.campaign,
}));

const campaignVariation = {
  name: 'campaign',
  title: __('Campaign', 'arcade-elements'),
  description: __('A game with a prize and a form, from your Arcade Elements server.', 'arcade-elements'),
  icon: 'awards',
  attributes: { settings: { campaign: NO_ADDRESS } },
  isActive: (block) => !!block.settings?.campaign,
};

wp.blocks.registerBlockType('arcade-elements/game', {
  edit: Edit,
  save: () => null,
  // Each can be found by its name in the inserter.
  variations: [...gameVariations, campaignVariation],
});
