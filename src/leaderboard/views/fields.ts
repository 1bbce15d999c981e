// The inputs for the fields that a board declares.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Text } from '../../ui/text.js';
import { MAX_VALUE_LENGTH, type Field } from '../declared-fields.js';
import type { StringKey } from '../strings.js';

/** What the browser can fill in, by a field's name without its case and punctuation. */
const AUTOCOMPLETE: [name: RegExp, token: string][] = [
  [/^(first|given)name$/, 'given-name'],
  [/^(last|family|sur)name$/, 'family-name'],
  [/^(full|real)?name$/, 'name'],
  [/^(company|organi[sz]ation)$/, 'organization'],
  [/^(street|address)$/, 'address-line1'],
  [/^(post(al)?code|zip(code)?)$/, 'postal-code'],
  [/^(city|town)$/, 'address-level2'],
  [/^country$/, 'country-name'],
  [/^(phone|mobile|tel)$/, 'tel'],
];
const LABELS: Partial<Record<Field['type'], StringKey>> = { email: 'yourEmail', tel: 'yourPhone' };

export interface FieldContent {
  text: Text;
  field: Field;
  value: string;
  problem?: StringKey;
  onInput(value: string): void;
}

function autocompleteOf({ name, type }: Field): string | undefined {
  if (type === 'email' || type === 'tel') return type;
  const plain = name.toLowerCase().replace(/[^a-z]/g, '');
  return AUTOCOMPLETE.find(([pattern]) => pattern.test(plain))?.[1];
}

const targetOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

function checkBox({ field, value, problem, onInput }: FieldContent, about: string): TemplateResult {
  return html`<input type="checkbox" name=${field.name} autocomplete="off" ?required=${field.required}
    aria-describedby=${about} aria-invalid=${!!problem} .checked=${live(value === 'yes')}
    @change=${(event: Event) => onInput(targetOf(event).checked ? 'yes' : 'no')} />`;
}

function select({ text, field, value, problem, onInput }: FieldContent, about: string): TemplateResult {
  const option = (own: string, label = own): TemplateResult =>
    html`<option value=${own} .selected=${live(own === value)}>${label}</option>`;
  return html`<select part="input" name=${field.name} autocomplete=${autocompleteOf(field) ?? nothing}
    ?required=${field.required} aria-describedby=${about} aria-invalid=${!!problem}
    @input=${(event: Event) => onInput(targetOf(event).value)}
  >${option('', text.get('choose'))}${field.options?.map((own) => option(own))}</select>`;
}

function textBox({ field, value, problem, onInput }: FieldContent, about: string): TemplateResult {
  const isText = field.type === 'text';
  return html`<input part="input" type=${['email', 'tel'].find((type) => type === field.type) ?? 'text'} name=${field.name}
    autocomplete=${autocompleteOf(field) ?? nothing} dir=${isText ? 'auto' : 'ltr'} spellcheck="false"
    maxlength=${MAX_VALUE_LENGTH} ?required=${field.required} aria-describedby=${about} aria-invalid=${!!problem}
    value=${value} @input=${(event: Event) => onInput(targetOf(event).value)} />`;
}

/** `index` tells it from the form's other fields. */
export function renderField(content: FieldContent, index: number): TemplateResult {
  const { text, field, problem } = content;
  const { name, type, label, required } = field;
  const about = `problem-${index}`;
  const words = html`<bdi>${label ?? (LABELS[type] ? text.get(LABELS[type]) : name)}</bdi>`;
  const optional = required ? '' : html` <small>${text.get('optional')}</small>`;
  const control =
    type === 'consent'
      ? html`<label class="consent">${checkBox(content, about)}<span>${words}${optional}</span></label>`
      : html`<label><span>${words}${optional}</span>${(type === 'select' ? select : textBox)(content, about)}</label>`;
  return html`<div class="field" part="field">
    ${control}<p class="problem" id=${about} role="alert">${problem && text.get(problem)}</p>
  </div>`;
}
