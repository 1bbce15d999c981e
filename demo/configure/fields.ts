import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { AttributeInfo, PropertyInfo } from '../shared/games.js';
import { kilobytes } from '../shared/text.js';
import { describeSyntax, toCssValue } from './css-values.js';
import type { Design } from './design.js';

/** A chosen file travels inside the snippet, on every page view. */
const MAX_FILE_BYTES = 200_000;
const MANY_LINES = ['strings', 'level'];
/** What to show in an empty box whose property has no default, by its syntax. */
const EXAMPLES: Record<string, string> = { '<color>': 'By the theme', '*': 'Georgia, serif' };

/** What a field needs of the page. */
export interface Form {
  design: Design;
  /** The theme on show, for the colours that have not been set. */
  theme: string;
  /** What is wrong, by the name of the field. */
  problemOf(name: string): string | undefined;
  set(name: string, value: string): void;
  refuse(name: string, problem: string): void;
}

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** The manifest marks code with backticks. */
function withCode(text: string): unknown[] {
  return text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

function field(name: string, description: string, control: unknown, problem?: string): TemplateResult {
  return html`<div class="field">
    <label for=${name}><code>${name}</code></label>
    <div class="control">${control}</div>
    <div id="${name}-about">
      <p class="note">${withCode(description)}</p>
      <p class="problem" aria-live="polite">${problem}</p>
    </div>
  </div>`;
}

/** `when` is `change` for a URL, so that no half-typed address is requested. */
function textBox(form: Form, name: string, placeholder = '', when = 'input'): TemplateResult {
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
  const toggle = ({ target }: Event): void => form.set(name, (target as HTMLInputElement).checked ? 'true' : '');
  return html`<input id=${name} type="checkbox" aria-describedby="${name}-about"
    .checked=${live(Boolean(form.design.typed[name]))} @change=${toggle} />`;
}

function takeFile(form: Form, name: string, input: HTMLInputElement): void {
  const [file] = input.files ?? [];
  input.value = '';
  if (!file) return;
  if (!file.type.startsWith('image/')) return form.refuse(name, `${file.name} is not a picture.`);
  if (file.size > MAX_FILE_BYTES) {
    const sizes = `${kilobytes(file.size)}, over the ${kilobytes(MAX_FILE_BYTES)} that a snippet may carry`;
    return form.refuse(name, `${file.name} is ${sizes}. Upload it to your site, and give its URL.`);
  }
  const reader = new FileReader();
  reader.onload = (): void => form.set(name, reader.result as string);
  reader.onerror = (): void => form.refuse(name, `${file.name} could not be read.`);
  reader.readAsDataURL(file);
}

function pictureChoice(form: Form, name: string): TemplateResult {
  const take = ({ target }: Event): void => takeFile(form, name, target as HTMLInputElement);
  return html`${textBox(form, name, 'A URL', 'change')}
    <label class="button">File<input type="file" accept="image/*" aria-label="File for ${name}" @change=${take} /></label>`;
}

function placeholderOf({ game }: Design, { name, default: fallback }: AttributeInfo): string | undefined {
  const keys = Object.entries(game.actions).map(([action, codes]) => `${action}: ${codes.join(' ')}`);
  return { heading: game.title, strings: 'play: Start; over: Try again', keys: keys.join('; ') }[name] ?? fallback;
}

function attributeControl(form: Form, attribute: AttributeInfo): TemplateResult {
  const { name, kind, values } = attribute;
  if (name === 'lang') return languageChoice(form);
  if (values)
    return choice(
      form,
      name,
      values.map((value) => [value, value]),
    );
  if (kind === 'boolean') return checkBox(form, name);
  if (kind === 'picture') return pictureChoice(form, name);
  if (kind === 'url') return textBox(form, name, 'A URL', 'change');
  return textBox(form, name, placeholderOf(form.design, attribute));
}

export function attributeField(form: Form, attribute: AttributeInfo): TemplateResult {
  const { name, description } = attribute;
  return field(name, description, attributeControl(form, attribute), form.problemOf(name));
}

function swatch(form: Form, name: string, color = ''): TemplateResult {
  // The browser's picker shows only opaque hex colours.
  const shown = /^#[\da-f]{6}$/.test(color) ? color : '#808080';
  return html`<input type="color" aria-label="Pick ${name}" .value=${live(shown)}
    @input=${(event: Event) => form.set(name, valueOf(event))} />`;
}

export function propertyField(form: Form, property: PropertyInfo): TemplateResult {
  const { name, description, syntax, themes } = property;
  const value = toCssValue(property, form.design.typed[name] ?? '');
  const fallback = themes ? themes[form.theme] : property.default;
  const control = [
    syntax === '<color>' ? swatch(form, name, value || fallback) : nothing,
    textBox(form, name, fallback ?? EXAMPLES[syntax]),
  ];
  return field(name, description, control, value === undefined ? `This takes ${describeSyntax(property)}.` : undefined);
}
