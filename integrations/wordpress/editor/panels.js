import { Control, helpOf, labelOf } from './controls.js';
import { BoardControls } from './leaderboard.js';
import { __, games, h, translate, wp } from './wordpress.js';

const { PanelBody, SelectControl, TextControl } = wp.components;
const { InspectorControls, PanelColorSettings } = wp.blockEditor;

/** Any attribute that is named nowhere here is a picture, or belongs in the first panel. */
const FIRST = ['difficulty', 'theme', 'heading'];
const WORDING = ['lang', 'strings'];
const MORE = ['seed', 'speed', 'goal', 'ghost', 'keys', 'muted', 'exit', 'autofocus', 'storage', 'save-key'];
/** A post has no form round it. The shortcode takes these all the same. */
const FOR_FORMS = ['name', 'required', 'disabled'];

/** The block's settings in the sidebar. */
export function Panels({ game, settings, onGame, onSetting }) {
  const { attributes, styles } = games[game];
  const names = Object.keys(attributes);
  const pictures = names.filter((name) => attributes[name].kind === 'picture' || name.endsWith('-frames'));
  const own = names.filter((name) => ![FIRST, WORDING, MORE, FOR_FORMS, pictures].flat().includes(name));
  const colors = Object.keys(styles).filter((name) => styles[name].syntax === '<color>');
  const shapes = Object.keys(styles).filter((name) => !colors.includes(name));

  const bind = (name) => ({ key: name, value: settings[name], onChange: (value) => onSetting(name, value) });
  const controls = (list) =>
    list
      .filter((name) => attributes[name])
      .map((name) => h(Control, { name, attribute: attributes[name], ...bind(name) }));
  const styleControl = (name) =>
    h(TextControl, { ...bind(name), value: settings[name] ?? '', label: labelOf(name), help: helpOf(styles[name]) });
  const closed = (title, children) => h(PanelBody, { title, initialOpen: false }, children);
  const options = Object.entries(games).map(([value, { title }]) => ({ value, label: translate(title) }));

  return h(
    InspectorControls,
    null,
    h(
      PanelBody,
      { title: __('Game', 'arcade-elements') },
      h(SelectControl, { label: __('Game', 'arcade-elements'), value: game, options, onChange: onGame }),
      controls([...FIRST, ...own]),
    ),
    closed(__('Corners and font', 'arcade-elements'), shapes.map(styleControl)),
    closed(__('Pictures', 'arcade-elements'), controls(pictures)),
    closed(__('Wording', 'arcade-elements'), controls(WORDING)),
    closed(__('Play and saves', 'arcade-elements'), controls(MORE)),
    closed(__('Leaderboard', 'arcade-elements'), h(BoardControls, { settings, onSetting })),
    h(PanelColorSettings, {
      title: __('Colours', 'arcade-elements'),
      colorSettings: colors.map((name) => ({ ...bind(name), label: labelOf(name) })),
    }),
  );
}
