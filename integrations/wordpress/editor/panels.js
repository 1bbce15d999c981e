import { NO_ADDRESS } from './campaign.js';
import { Control, helpOf, labelOf } from './controls.js';
import { BoardControls } from './leaderboard.js';
import { __, games, h, PICKER, translate, wp } from './wordpress.js';

const { Notice, PanelBody, SelectControl, TextControl } = wp.components;
const { InspectorControls, PanelColorSettings } = wp.blockEditor;

/** Any attribute that is named nowhere here is a picture, or one of its game's own rules. */
const FIRST = ['games', 'difficulty', 'theme', 'heading'];
const PRIZE = ['goal', 'prize-text', 'prize-code'];
const WORDING = ['lang', 'strings'];
const MORE = [
  'expand',
  'share',
  'feats',
  'kiosk',
  'seed',
  'speed',
  'ghost',
  'keys',
  'muted',
  'exit',
  'autofocus',
  'storage',
  'save-key',
];
const MAIN_COLORS = ['--arcade-accent', '--arcade-player', '--arcade-sky'];
const CAMPAIGN = 'campaign';
/** A post has no form round it. The shortcode takes these all the same. */
const FOR_FORMS = ['name', 'required', 'disabled'];

/** The block's settings in the sidebar. Only what most owners set is open. A campaign has none but its address. */
export function Panels({ game, settings, onGame, onSetting }) {
  const { attributes, styles } = games[game];
  const names = Object.keys(attributes);
  const pictures = names.filter((name) => attributes[name].kind === 'picture' || name.endsWith('-frames'));
  const own = names.filter((name) => ![FIRST, PRIZE, WORDING, MORE, FOR_FORMS, pictures].flat().includes(name));
  const colors = Object.keys(styles).filter((name) => styles[name].syntax === '<color>');
  const shapes = Object.keys(styles).filter((name) => !colors.includes(name));

  const bind = (name) => ({ key: name, value: settings[name], onChange: (value) => onSetting(name, value) });
  const controls = (list) =>
    list
      .filter((name) => attributes[name])
      .map((name) => h(Control, { name, attribute: attributes[name], ...bind(name) }));
  const styleControl = (name) =>
    h(TextControl, {
      ...bind(name),
      value: settings[name] ?? '',
      label: labelOf(name),
      help: helpOf(name, styles[name]),
    });
  const closed = (title, ...children) => h(PanelBody, { title, initialOpen: false }, ...children);
  const colorPanel = (title, list) =>
    h(PanelColorSettings, { title, colorSettings: list.map((name) => ({ ...bind(name), label: labelOf(name) })) });
  const choice = h(SelectControl, {
    label: __('Game', 'arcade-elements'),
    value: settings.campaign ? CAMPAIGN : game,
    options: [
      ...Object.entries(games).map(([value, { title }]) => ({ value, label: translate(title) })),
      { value: CAMPAIGN, label: __('A campaign from your server', 'arcade-elements') },
    ],
    onChange: (value) => (value === CAMPAIGN ? onSetting(CAMPAIGN, NO_ADDRESS) : onGame(value)),
  });
  const first = h(PanelBody, { title: __('Game', 'arcade-elements') }, choice, !settings.campaign && controls(FIRST));
  if (settings.campaign) return h(InspectorControls, null, first);

  const noGoal = __('Nobody can win the prize until you set a goal.', 'arcade-elements');
  const lacksGoal = !settings.goal && PRIZE.some((name) => settings[name]);
  const isOneGame = game !== PICKER;
  const otherColors = colors.filter((name) => !MAIN_COLORS.includes(name));
  return h(
    InspectorControls,
    null,
    first,
    colorPanel(__('Colours', 'arcade-elements'), MAIN_COLORS),
    isOneGame &&
      closed(
        __('Goal and prize', 'arcade-elements'),
        controls(PRIZE),
        lacksGoal && h(Notice, { status: 'warning', isDismissible: false }, noGoal),
      ),
    closed(__('Pictures', 'arcade-elements'), controls(pictures)),
    isOneGame && closed(__('Leaderboard', 'arcade-elements'), h(BoardControls, { settings, onSetting })),
    closed(__('More colours', 'arcade-elements'), colorPanel(__('Scene and panels', 'arcade-elements'), otherColors)),
    closed(__('Corners and font', 'arcade-elements'), shapes.map(styleControl)),
    closed(__('Wording', 'arcade-elements'), controls(WORDING)),
    own.length > 0 && closed(__('Rules', 'arcade-elements'), controls(own)),
    closed(__('Play and saves', 'arcade-elements'), controls(MORE)),
  );
}
