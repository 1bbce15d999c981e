// The leaderboard below a game. includes/leaderboard.php reads these settings.
import { __, h, wp } from './wordpress.js';

const { SelectControl, TextControl } = wp.components;

const DEVICE = 'device';
/** What a server's address is until it is typed. */
const BLANK_URL = 'https://';

export const isBoardSetting = (name) => /^leaderboard(-limit|-strings)?$/.test(name);

export function BoardControls({ settings, onSetting }) {
  const { leaderboard = '', 'leaderboard-limit': limit = '' } = settings;
  const isServer = !['', DEVICE].includes(leaderboard);
  const options = [
    { value: '', label: __('None', 'arcade-elements') },
    { value: DEVICE, label: __("On the visitor's device", 'arcade-elements') },
    { value: BLANK_URL, label: __('On a server', 'arcade-elements') },
  ];
  return [
    h(SelectControl, {
      key: 'kind',
      label: __('Scores are kept', 'arcade-elements'),
      options,
      value: isServer ? BLANK_URL : leaderboard,
      onChange: (value) => onSetting('leaderboard', value),
    }),
    isServer &&
      h(TextControl, {
        key: 'url',
        label: __("The board's address", 'arcade-elements'),
        placeholder: 'https://scores.example.com/boards/spring',
        value: leaderboard === BLANK_URL ? '' : leaderboard,
        onChange: (value) => onSetting('leaderboard', value || BLANK_URL),
      }),
    leaderboard &&
      h(TextControl, {
        key: 'limit',
        label: __('Rows', 'arcade-elements'),
        type: 'number',
        min: 1,
        max: 100,
        placeholder: '10',
        value: limit,
        onChange: (value) => onSetting('leaderboard-limit', value),
      }),
  ];
}

/** It shows the look, and calls no server: a half-typed address would be someone else's. */
export function BoardPreview({ settings, lang, style }) {
  const { theme, 'leaderboard-strings': strings } = settings;
  return h('arcade-leaderboard', { lang, theme, strings, storage: 'none', style });
}
