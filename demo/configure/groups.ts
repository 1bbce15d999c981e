import { html, type TemplateResult } from 'lit';
import type { AttributeInfo, GameInfo } from '../shared/games.js';
import { attributeField, propertyField, type Form } from './fields.js';

const LOOK = ['theme', 'heading', 'renderer'];
const WORDS = ['lang', 'strings'];
const PAGE = ['muted', 'keys', 'exit', 'autofocus', 'disabled', 'storage', 'save-key', 'name', 'required'];
/** The properties that most brands set, shown before the game's own colours. */
const BRAND = ['--arcade-accent', '--arcade-player', '--arcade-sky', '--arcade-font', '--arcade-radius'];

/** An attribute that no list names is a rule of its game, so a new game's attributes need no entry. */
function groupOf({ name, kind }: AttributeInfo): string {
  if (kind === 'picture') return 'pictures';
  if (LOOK.includes(name)) return 'look';
  if (WORDS.includes(name)) return 'words';
  return PAGE.includes(name) ? 'page' : 'rules';
}

function group(title: string, fields: unknown[], { open = false } = {}): TemplateResult {
  return html`<details class="card" ?open=${open}>
    <summary><h2>${title}</h2></summary>
    <div class="fields">${fields}</div>
  </details>`;
}

function stringKeys({ strings }: GameInfo): TemplateResult {
  return html`<dl class="string-keys" tabindex="0" aria-label="The keys, with their English texts">
    ${Object.entries(strings).map(([key, text]) => html`<dt><code>${key}</code></dt><dd>${text}</dd>`)}
  </dl>`;
}

/** A field for every attribute and CSS property of the game. */
export function renderGroups(form: Form): TemplateResult[] {
  const { game } = form.design;
  const attributes = (name: string): TemplateResult[] =>
    game.attributes.filter((each) => groupOf(each) === name).map((each) => attributeField(form, each));
  const brand = BRAND.flatMap((name) => game.properties.filter((each) => each.name === name));
  const others = game.properties.filter((each) => !brand.includes(each));
  return [
    group('Look', [...attributes('look'), ...brand.map((each) => propertyField(form, each))], { open: true }),
    group(
      'More colours',
      others.map((each) => propertyField(form, each)),
    ),
    group('Pictures', attributes('pictures')),
    group('Language and words', [...attributes('words'), stringKeys(game)]),
    group('Rules', attributes('rules')),
    group('On your page', attributes('page')),
  ];
}
