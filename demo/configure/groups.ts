import { html, nothing, type TemplateResult } from 'lit';
import { isPicker, type AttributeInfo, type GameInfo } from '../shared/games.js';
import { isFramesField, soundsOf } from './design.js';
import { attributeField, boardFields, propertyField, type Form } from './fields.js';
import { pictureField, soundFileField } from './file-fields.js';

/** What most brands set, in the order shown. */
const BRAND = ['games', 'heading', 'logo-src', 'background-src', 'player-src', 'theme'];
const BRAND_PROPERTIES = ['--arcade-accent', '--arcade-player', '--arcade-sky', '--arcade-font', '--arcade-radius'];
const GROUPS: Record<string, string[]> = {
  brand: BRAND,
  buttons: ['play-src', 'exit-src', 'help-src'],
  sounds: ['sounds', 'muted'],
  prize: ['goal', 'prize-text', 'prize-code'],
  words: ['lang', 'strings'],
  page: [
    'expand',
    'share',
    'feats',
    'kiosk',
    'keys',
    'exit',
    'autofocus',
    'disabled',
    'storage',
    'save-key',
    'name',
    'required',
  ],
};

/** An attribute that no list names is a picture or a rule of its game, so a new one needs no entry. */
function groupOf({ name, kind }: AttributeInfo): string {
  const listed = Object.keys(GROUPS).find((group) => GROUPS[group].includes(name));
  return listed ?? (kind === 'picture' ? 'pictures' : 'rules');
}

export function group(title: string, fields: unknown[], { open = false } = {}): unknown {
  if (!fields.length) return nothing;
  return html`<details class="card" ?open=${open}>
    <summary><h2>${title}</h2></summary>
    <div class="fields">${fields}</div>
  </details>`;
}

function stringKeys({ strings }: GameInfo): TemplateResult {
  return html`<dl class="string-keys" tabindex="0" aria-label="The names, with their English texts">
    ${Object.entries(strings).map(([key, text]) => html`<dt><code>${key}</code></dt><dd>${text}</dd>`)}
  </dl>`;
}

function inOrder<Item extends { name: string }>(names: string[], items: Item[]): Item[] {
  return names.flatMap((name) => items.filter((each) => each.name === name));
}

/** A field for every attribute, CSS property and sound of the game. A number of frames is part of its picture's. */
export function fieldsByGroup(form: Form) {
  const { game } = form.design;
  const fieldFor = (each: AttributeInfo): TemplateResult =>
    (each.kind === 'picture' ? pictureField : attributeField)(form, each);
  const attributes = (name: string): TemplateResult[] =>
    game.attributes.filter((each) => groupOf(each) === name && !isFramesField(each.name)).map(fieldFor);
  const brand = [
    ...inOrder(BRAND, game.attributes).map(fieldFor),
    ...inOrder(BRAND_PROPERTIES, game.properties).map((each) => propertyField(form, each)),
  ];
  const colors = game.properties
    .filter(({ name }) => !BRAND_PROPERTIES.includes(name))
    .map((each) => propertyField(form, each));
  return {
    brand,
    pictures: [...attributes('pictures'), ...attributes('buttons')],
    colors,
    sounds: [...soundsOf(game).map((sound) => soundFileField(form, sound)), ...attributes('sounds')],
    words: [...attributes('words'), stringKeys(game)],
    rules: attributes('rules'),
    prize: attributes('prize'),
    page: attributes('page'),
  };
}

export function renderGroups(form: Form): unknown[] {
  const { brand, pictures, colors, sounds, words, rules, prize, page } = fieldsByGroup(form);
  return [
    group('Your brand', brand, { open: true }),
    group('More pictures', pictures),
    group('More colours', colors),
    group('Sound', sounds),
    group('Language and words', words),
    group('Rules', rules),
    group('Goal and prize', prize),
    group('Leaderboard', isPicker(form.design.game) ? [] : boardFields(form)),
    group('On your page', page),
  ];
}
