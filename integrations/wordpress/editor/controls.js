// One control for each kind of attribute in the catalog.
import { englishHelp, englishLabel } from './texts.ts';
import { __, games, h, languages, translate, wp } from './wordpress.js';

const { Button, CheckboxControl, SelectControl, TextareaControl, TextControl, ToggleControl } = wp.components;
const { MediaUpload, MediaUploadCheck } = wp.blockEditor;

const LONG_TEXTS = ['level', 'strings'];

export const labelOf = (name) => translate(englishLabel(name));
export const helpOf = (name, setting) => translate(englishHelp(name, setting));

function Picture({ label, help, value, onChange }) {
  const render = ({ open }) =>
    h(
      Button,
      { variant: 'secondary', onClick: open, style: { marginBottom: 24 } },
      __('Choose from the library', 'arcade-elements'),
    );
  return [
    h(TextControl, { key: 'url', label, help, value, onChange }),
    h(
      MediaUploadCheck,
      { key: 'library' },
      h(MediaUpload, { allowedTypes: ['image'], onSelect: ({ url }) => onChange(url), render }),
    ),
  ];
}

/** No list means every game, later ones too. The last game cannot be taken away. */
function GameChoice({ all, value, onChange }) {
  const chosen = value ? all.filter((tag) => value.includes(tag)) : all;
  const toggle = (tag, isOn) => {
    const next = all.filter((each) => (each === tag ? isOn : chosen.includes(each)));
    if (next.length) onChange(next.length < all.length ? next.join(' ') : '');
  };
  return all.map((tag) =>
    h(CheckboxControl, {
      key: tag,
      label: translate(games[tag].title),
      checked: chosen.includes(tag),
      onChange: (isOn) => toggle(tag, isOn),
    }),
  );
}

function languageOptions() {
  const nameOf = (code) => new Intl.DisplayNames(code, { type: 'language' }).of(code);
  return [
    { value: '', label: __("The site's", 'arcade-elements') },
    ...['en', ...languages].map((value) => ({ value, label: nameOf(value) })),
  ];
}

/** The control for one attribute. `onChange` is given text, which is empty for the default. */
export function Control({ name, attribute, value = '', onChange }) {
  const { kind, values, min, max, whole } = attribute;
  const common = { label: labelOf(name), help: helpOf(name, attribute), value, onChange };
  if (name === 'lang') return h(SelectControl, { ...common, help: undefined, options: languageOptions() });
  if (LONG_TEXTS.includes(name)) return h(TextareaControl, { ...common, spellCheck: false });
  if (kind === 'picture') return h(Picture, common);
  if (kind === 'games') return h(GameChoice, { all: values, value, onChange });
  if (kind === 'choice') {
    const options = values.map((word, index) => ({ value: index ? word : '', label: translate(word) }));
    return h(SelectControl, { ...common, options });
  }
  if (kind === 'boolean') {
    const { label, help } = common;
    return h(ToggleControl, { label, help, checked: value === 'true', onChange: (on) => onChange(on ? 'true' : '') });
  }
  const range = kind === 'number' && { type: 'number', min, max, step: whole ? 1 : 'any' };
  return h(TextControl, { ...common, ...range, placeholder: attribute.default });
}
