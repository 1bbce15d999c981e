import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isPicker, type AttributeInfo, type PropertyInfo } from '../shared/games.js';
import { withScheme } from './address.js';
import { toCssValue } from './css-values.js';
import { shownThemeOf, TICKED, tintOf, type Design } from './design.js';
import { gameChoice } from './game-choice.js';
import { choiceLabelOf, hintOf, labelOf } from './labels.js';
import type { Tint } from './palette.js';
import type { Problem } from './problems.js';

const MANY_LINES = ['strings', 'level'];
/** What to show in an empty box whose property has no default, by its syntax. */
const EXAMPLES: Record<string, string> = { '<color>': 'By the theme', '*': 'Georgia, serif' };

/** What a field needs of the page. */
export interface Form {
  design: Design;
  /** What is wrong, by the name of the field. */
  problems: Map<string, Problem>;
  isReading(name: string): boolean;
  set(name: string, value: string): void;
  choose(name: string, file: File): void;
  remove(name: string): void;
  /** Colours the whole game from a picture's colours, or with no tint goes back to the theme's. */
  dress(tint?: Tint): void;
}

interface Field {
  name: string;
  control: unknown;
  controlId?: string;
  /** For a field that has no name in the code. */
  label?: string;
  hint?: string;
  more?: unknown;
  takesFile?: boolean;
}

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** The manifest marks code with backticks. */
function withCode(text: string): unknown[] {
  return text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

/** The plain label comes first, and the name in the code second. */
export function field(form: Pick<Form, 'problems'>, parts: Field): TemplateResult {
  const { name, control, controlId = name, label, hint = '', more, takesFile } = parts;
  return html`<div class="field" data-drop=${takesFile ? name : nothing}>
    <label for=${controlId}>${label ?? html`${labelOf(name)} <code>${name}</code>`}</label>
    <div class="control">${control}</div>
    <div id="${name}-about">
      <p class="note">${withCode(hint)}</p>
      <p class="problem" aria-live="polite">${form.problems.get(name)?.reason}</p>
    </div>
    ${more}
  </div>`;
}

/** `when` is `change` for a URL, so that no half-typed address is requested. */
export function textBox(form: Form, name: string, placeholder = '', when = 'input'): TemplateResult {
  const value = form.design.typed[name] ?? '';
  const set = (event: Event): unknown => event.type === when && form.set(name, valueOf(event));
  if (MANY_LINES.includes(name)) {
    return html`<textarea id=${name} rows="3" spellcheck="false" aria-describedby="${name}-about"
      placeholder=${placeholder} .value=${value} @input=${set}></textarea>`;
  }
  return html`<input id=${name} spellcheck="false" autocapitalize="off" autocomplete="off"
    aria-describedby="${name}-about" placeholder=${placeholder} .value=${value} @input=${set} @change=${set} />`;
}

function choice(form: Form, name: string, options: [value: string, label: string][]): TemplateResult {
  const chosen = form.design.typed[name] ?? options[0][0];
  return html`<select id=${name} aria-describedby="${name}-about" @change=${(event: Event) => form.set(name, valueOf(event))}>
    ${options.map(([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`)}
  </select>`;
}

function languageChoice(form: Form): TemplateResult {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const codes = Object.keys(form.design.game.scripts);
  return choice(form, 'lang', [['', 'Not set'], ...codes.map((code): [string, string] => [code, names.of(code)!])]);
}

function checkBox(form: Form, name: string): TemplateResult {
  const toggle = ({ target }: Event): void => form.set(name, (target as HTMLInputElement).checked ? TICKED : '');
  return html`<input id=${name} type="checkbox" aria-describedby="${name}-about"
    .checked=${live(Boolean(form.design.typed[name]))} @change=${toggle} />`;
}

/** A tick shares the page's own address, and the box takes another. */
function shareChoice(form: Form): TemplateResult {
  const value = form.design.typed.share;
  const set = (event: Event): void => form.set('share', withScheme(valueOf(event).trim()) || TICKED);
  const address = html`<input aria-label="Address to share" placeholder="Your page’s address" inputmode="url"
    .value=${value === TICKED ? '' : value} @change=${set} />`;
  return html`${value ? address : nothing}${checkBox(form, 'share')}`;
}

function placeholderOf({ game }: Design, { name, default: fallback }: AttributeInfo): string | undefined {
  const keys = Object.entries(game.actions).map(([action, codes]) => `${action}: ${codes.join(' ')}`);
  return (
    {
      heading: game.strings.title,
      strings: isPicker(game) ? 'play: Start; back: Arcade' : 'play: Start; over: Try again',
      'prize-text': 'You win 10% off!',
      keys: keys.join('; '),
    }[name] ?? fallback
  );
}

function attributeControl(form: Form, attribute: AttributeInfo): TemplateResult {
  const { name, kind, values } = attribute;
  if (name === 'lang') return languageChoice(form);
  if (kind === 'games') return gameChoice(form, values!);
  if (values)
    return choice(
      form,
      name,
      values.map((value) => [value, choiceLabelOf(name, value)]),
    );
  if (kind === 'boolean') return checkBox(form, name);
  if (name === 'share') return shareChoice(form);
  if (kind === 'url') return textBox(form, name, 'Its address', 'change');
  if (name === 'sounds') return textBox(form, name, `${form.design.game.sounds?.[0]}: sound.mp3`, 'change');
  return textBox(form, name, placeholderOf(form.design, attribute));
}

export function attributeField(form: Form, attribute: AttributeInfo): TemplateResult {
  return field(form, { name: attribute.name, hint: hintOf(attribute), control: attributeControl(form, attribute) });
}

function swatch(form: Form, name: string, color = ''): TemplateResult {
  // The browser's picker shows only opaque hex colours.
  const shown = /^#[\da-f]{6}$/.test(color) ? color : '#808080';
  return html`<input type="color" aria-label="${labelOf(name)}: pick" .value=${live(shown)}
    @input=${(event: Event) => form.set(name, valueOf(event))} />`;
}

function tintNote(form: Form): unknown {
  if (!form.design.tint) return nothing;
  return html`<p class="note">
    The game is coloured from a picture. <button class="link" @click=${() => form.dress()}>Use the style’s colours</button>
  </p>`;
}

export function propertyField(form: Form, property: PropertyInfo): TemplateResult {
  const { name, syntax, themes } = property;
  const { design } = form;
  const value = toCssValue(property, design.typed[name] ?? '');
  const fallback = tintOf(design, property) ?? (themes ? themes[shownThemeOf(design)] : property.default);
  const control = [
    syntax === '<color>' ? swatch(form, name, value || fallback) : nothing,
    textBox(form, name, fallback ?? EXAMPLES[syntax]),
  ];
  return field(form, {
    name,
    hint: hintOf(property),
    control,
    more: name === '--arcade-accent' ? tintNote(form) : nothing,
  });
}

export function boardFields(form: Form): TemplateResult[] {
  const kind = field(form, {
    name: 'leaderboard',
    label: 'Scores are kept',
    hint: 'Your page gets the board below the game. The preview shows it after a run, and calls no server.',
    control: choice(form, 'leaderboard', [
      ['', 'Nowhere: no leaderboard'],
      ['device', 'On the visitor’s device'],
      ['server', 'On your server, for everyone'],
    ]),
  });
  if (form.design.typed.leaderboard !== 'server') return [kind];
  const address = field(form, {
    name: 'leaderboard-src',
    label: 'The board’s address',
    hint: 'Its tries, goal and coupons are set on the server’s admin page. For a campaign with a form, take the code from there.',
    control: textBox(form, 'leaderboard-src', 'https://scores.example.com/boards/spring'),
  });
  return [kind, address];
}
